export default {
  lead: 'Contas que negociaram entre si longe do preço de mercado ou, na falta dele, do valor de catálogo. As mais recentes vêm primeiro, e cada par fica por 90 dias. Essas vendas ficam fora do histórico de preços e das sugestões. Podem ser uma transferência de dinheiro entre contas ou um simples engano.',
  none: 'Nenhuma venda ficou longe do preço de mercado.',
  tradedWith: 'Negociou com',
  count: 'Vendas assim',
  latest: 'Última',
  seeSales: 'Ver as vendas',
  latestSales: 'Últimas vendas',
  seller: 'Vendedor',
  buyer: 'Comprador',
  price: 'Pago',
  marketPrice: 'Preço de mercado',
} satisfies Texts['admin-market'];
