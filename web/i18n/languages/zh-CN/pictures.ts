import type english from '../en/pictures.ts';

export default {
  start: '起始局面',
  move: (step, move) => `第 ${step} 步：${move}`,

  defaultTitle: '骑士精神',
  picturesTitle: '图片',
  subjects: { position: '局面', solution: '解法' },
  preview: (title) => `预览：${title}`,
  save: (format) => `保存 ${format}`,
  cancelGif: '取消 GIF',
  saved: (file) => `已保存 ${file}。`,
  notSaved: (file) => `无法生成 ${file}。请重试，或改用其他格式。`,
  play: '播放预览',
  pause: '暂停预览',
  showGoal: '显示目标',
  showCoordinates: '显示坐标',
  notSolved: '还没有可播放的解法。',
  solve: '求解',
  noSolution: '没有找到解法，因此没有动画。',
  tooLong: (most) => `动画最多包含 ${most} 步。`,

  snippetsTitle: '代码片段',
  site: '本站地址',
  title: '标题（供屏幕阅读器使用）',
  mode: '模式',
  modes: { solve: '解法', play: '试玩', search: '搜索', graph: '图解', diagram: '静态图示' },
  file: 'Markdown 使用的图片',
  autoplay: '自动播放',
  editable: '允许读者编辑',
  doubts: {
    unreadable: '请输入完整的地址，例如 https://example.org/knights/。',
    local: '这个地址只在本机有效。要公开发布棋盘，请填写公网地址。',
    singleFile: '本页是单文件版本。脚本和 iframe 需要完整的站点，请填写站点的地址。',
  },
  snippets: {
    script: { name: '脚本', help: '用于你自己的网页。', copy: '复制脚本' },
    iframe: { name: 'Iframe', help: '用于不允许脚本的平台。', copy: '复制 iframe' },
    markdown: {
      name: 'Markdown',
      help: '用于 GitHub 和 wiki。请把图片保存在文档旁边。',
      copy: '复制 Markdown',
    },
  },
} satisfies typeof english;
