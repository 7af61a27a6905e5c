/** Function words, which say nothing of a topic. The list is model-written; a model keeps its own copy. */
export const STOP_WORDS = `
的 地 得 之 了 着 过 所 等 等等 们 啊 呀 吧 吗 呢 嘛 哦 啦 么 是 有 没有 为 不 没 不是 就是 也是 还是
我 你 您 他 她 它 我们 你们 他们 她们 它们 咱们 自己 大家 其 其中 其他 其它 其余 该 此 本 某 各 每 另 另外
这 那 这个 那个 这些 那些 这样 那样 这种 那种 这里 那里 这么 那么 什么 怎么 怎样 如何 为什么 哪 哪些 哪里 谁
一 个 一个 一些 一种 一样 一切 些 有些 有的 许多 很多 任何 所有 各种
在 于 从 自 到 至 向 往 对 把 被 让 给 以 由 用 按 比 将 使 对于 关于 由于 根据 按照 通过 为了 除了 随着 作为
和 与 及 或 同 跟 并 而 且 但 则 即 以及 或者 并且 而且 但是 可是 然而 不过 虽然 尽管 如果 假如 只要 只有
因 因为 所以 因此 因而 于是 从而 不但 不仅 无论 不管 即使 然后 同时 此外 总之 例如 比如 如
也 都 就 才 又 再 还 却 只 仅 很 更 最 太 较 已 曾 正 便 已经 曾经 正在 仍 仍然 非常 十分 比较 甚至 只是
能 会 要 可 应 可以 能够 可能 应该 上 下 中 里 内 前 后 时 来 去 说 以上 以下 之间 之后 之前 以后 以前 以来
a an the this that these those some any each every all both either neither no not other such same own
i me my we us our you your he him his she her it its they them their who whom whose which what
am is are was were be been being have has had having do does did doing will would shall should can could may might must
of in on at to from by with without for as into onto about over under between through during before after above below
up down out off and or but nor so yet if then than because while although though when where why how
there here also too very just only more most again once s t d ll m re ve
`
  .trim()
  .split(/\s+/);
