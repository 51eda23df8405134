export default {
  title: 'Saques',
  lead: 'Receba seus créditos na sua chave Pix.',
  request: 'Novo saque',
  balance: 'Seus créditos',
  amount: 'Valor (R$)',
  amountHint: 'No mínimo R$ 1,00, ou todo o seu saldo.',
  pixKey: 'Chave Pix',
  pixKeyHint: 'CPF, CNPJ, e-mail, celular como (11) 98765-4321 ou chave aleatória.',
  all: 'Todo o saldo',
  action: 'Sacar',
  warning:
    '{{amount}} sai do seu saldo agora, e nossa equipe envia o valor para {{key}}. Confira a chave: um Pix não pode ser desfeito.',
  confirm: 'Confirmar',
  done: 'Seu saque foi solicitado.',
  list: 'Seus saques',
  empty: 'Você ainda não pediu nenhum saque.',
  rejectedFor: 'Motivo: {{reason}}',
  receipt: 'Comprovante',
  status: {
    requested: 'Aguardando',
    claimed: 'Em pagamento',
    paid: 'Pago',
    rejected: 'Recusado e devolvido',
    cancelled: 'Cancelado e devolvido',
  },
  invalid: {
    pixKey:
      'Isto não é uma chave Pix. Confira os dígitos do CPF ou CNPJ, e escreva o celular como (11) 98765-4321 ou com +55.',
  },
  cancelled: 'O saque foi cancelado, e os créditos voltaram.',
} satisfies Texts['cashouts'];
