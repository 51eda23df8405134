export default {
  title: 'Recibos',
  save: 'Salvar recibo',
  saved: 'Salvo.',
  withoutProof: 'Não foi possível obter a prova do sorteio, então o arquivo ficou sem ela.',
  checkAgain: 'Conferir o recibo de novo',
  noReceipt: 'O servidor não tem recibo deste sorteio para a sua conta.',
  status: {
    logged: 'O recibo está assinado e consta no registro público.',
    signed:
      'O recibo está assinado, mas ainda não consta no registro público. Isso leva um ou dois minutos: salve-o de novo depois.',
    uncompared:
      'O recibo está assinado e tem uma posição assinada no registro. Não foi possível ler o registro agora para confirmá-la.',
    absent:
      'O recibo está assinado e tem uma posição assinada no registro, mas não consta no registro que este navegador acompanha. Uma restauração o desfez, ou o histórico foi reescrito.',
    unchecked: 'Não foi possível conferir o recibo.',
    bad: 'O recibo não confere.',
  },
  flaw: {
    malformed: 'Não é um arquivo de recibo.',
    signature: 'Ele não foi assinado pela chave que este navegador fixou.',
    inclusion: 'A posição dele no registro não confere.',
    proof: 'A prova que veio com ele é de outro sorteio.',
    draws: 'O sorteio da prova não decorre das sementes.',
    commitment: 'O compromisso não foi assinado pela chave fixada, ou não é deste sorteio.',
    mismatch:
      'Ele está assinado, mas o lançamento, o jogador ou as sementes não são os que este navegador viu.',
  },
  warning: {
    fork: 'O registro público foi reescrito.',
    shrunk: 'O registro público perdeu lançamentos.',
    unsigned: 'O registro público não está devidamente assinado.',
    keyChanged: 'A chave de assinatura do servidor mudou.',
    restored: 'O servidor foi restaurado de um backup.',
    badReceipt: 'O servidor enviou um recibo inválido.',
  },
  meaning: {
    fork: 'O servidor assinou um histórico que não continua o que ele havia assinado antes.',
    shrunk:
      'Ele está menor do que um registro que o servidor já assinou, e nenhuma restauração foi declarada.',
    unsigned: 'O estado mais recente dele não traz a assinatura da chave do próprio servidor.',
    keyChanged:
      'Enquanto você não confiar na nova chave, este navegador não consegue conferir novos recibos. Só confie nela se o operador a anunciou, ou se você mesmo zerou este servidor.',
    restored: 'O registro público continua com um novo nome. Guarde os recibos que você salvou.',
    badReceipt: 'Ele não passou na conferência deste navegador.',
  },
  undone_zero: 'Nenhum lançamento foi desfeito.',
  undone_one: '{{count, number}} lançamento foi desfeito, entre todos os jogadores.',
  undone_other: '{{count, number}} lançamentos foram desfeitos, entre todos os jogadores.',
  advice: 'Pare de apostar, salve as evidências e envie-as ao suporte.',
  newKey: 'Nova chave:',
  saveEvidence: 'Salvar as evidências',
  dismiss: 'Dispensar',
  accept: { restored: 'Entendi', keyChanged: 'Confiar na nova chave' },
  file: {
    title: 'Conferir um recibo salvo',
    label: 'Arquivo do recibo',
    hint: 'Ele é conferido com a chave fixada e não é enviado a lugar nenhum.',
    invalid: 'Este arquivo não é um recibo válido.',
    unlogged:
      'O recibo está assinado, mas ainda não constava no registro público quando foi salvo. Salve-o de novo pelo extrato para incluir a posição.',
    entry: 'Lançamento',
    player: 'Jogador',
    sequence: 'Número no extrato',
    time: 'Data',
    index: 'Posição no registro',
    proof: 'Prova do sorteio',
    commitment: 'Compromisso assinado',
    matches: 'Confere',
    draws: {
      valid: 'Refeita e válida',
      unsupported: 'Nova demais para refazer',
      none: 'Não está no arquivo',
    },
  },
  log: {
    title: 'O registro público',
    about:
      'O servidor assina um recibo para cada lançamento do extrato e o inclui em um registro que qualquer pessoa pode acompanhar. Este navegador guarda a primeira chave que encontrou e avisa se o registro fizer algo além de crescer.',
    key: 'Chave fixada. Compare-a com a que o operador publica.',
    copyKey: 'Copiar a chave',
    origin: 'Nome do registro',
    size: 'Lançamentos acompanhados até agora',
    unreachable: 'Não foi possível ler o registro agora.',
  },
} satisfies Texts['receipts'];
