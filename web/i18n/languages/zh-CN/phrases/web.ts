/** The faults that arise outside the core. */
export default {
  'bad-square': '{name} 必须是这个棋盘上的格子，例如 b1 c3，不能是 {value}',
  'old-browser': '此浏览器版本过旧。请使用 Chrome 111、Firefox 115、Safari 16.4 或更新的版本。',
  'no-simd': '此浏览器不支持求解器所需的 WebAssembly SIMD，请更新浏览器。',
  'load-failed': '程序的一部分未能加载：{detail}',
  'worker-died': '求解器意外停止，请重试。',
};
