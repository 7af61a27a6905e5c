export const en = {
  estimates: {
    name: 'Your documents',
    help: 'The share of the documents to be sorted that this model is expected to get right. Compare models by this: reviewing adds hard examples, which lowers the held-out scores even as the model improves.',
    verdict: 'Right on about {n} in 100 of the documents to be sorted',
    basis:
      '{name}, estimated from its confidence in them and from your answers. On held-out examples: {heldOut} in 100.',
    retrained: 'Retrained. Right on about {is} in 100 of yours; it was {was}.',
  },
};

export const zh: typeof en = {
  estimates: {
    name: '待分文档',
    help: '预计这个模型在待分类的文档中能分对多少。比较模型请看这一列：核对会加入难分的样本，模型变好了，留出成绩反而可能下降。',
    verdict: '待分类的文档，每 100 篇约能分对 {n} 篇',
    basis: '{name}，根据它对这些文档的把握和你的核对结果估计。在留出样本上，每 100 篇对 {heldOut} 篇。',
    retrained: '已重新训练。你的文档预计每 100 篇能分对 {is} 篇，之前是 {was} 篇。',
  },
};
