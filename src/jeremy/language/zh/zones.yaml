# Places that neither the time zone database nor CLDR names, and countries with one main zone.
zones:
  here: [这里, 这儿, 这边, 本地, 当地, 家里]
  UTC: [格林威治, 格林尼治, 世界时]
  Asia/Shanghai: [中国, 国内, 北京, 天津, 重庆, 广州, 深圳, 杭州, 南京, 苏州, 成都, 武汉, 西安, 长沙, 郑州, 济南, 青岛, 沈阳, 大连,
    哈尔滨, 长春, 合肥, 福州, 厦门, 南昌, 昆明, 贵阳, 南宁, 海口, 三亚, 兰州, 西宁, 银川, 太原, 石家庄, 呼和浩特, 拉萨, 宁波, 无锡,
    广东, 浙江, 江苏, 四川, 山东, 河南, 河北, 湖南, 湖北, 福建, 云南, 海南, 西藏, 新疆]
  Asia/Hong_Kong: [香港]
  Asia/Macau: [澳门]
  Asia/Tokyo: [大阪, 京都]
  Asia/Kolkata: [新德里, 德里, 孟买, 班加罗尔, 加尔各答]
  Asia/Bangkok: [河内, 清迈]
  Asia/Makassar: [巴厘岛]
  Asia/Dubai: [阿联酋]
  Europe/London: [英格兰, 苏格兰, 曼彻斯特, 爱丁堡]
  Europe/Berlin: [中欧, 慕尼黑, 法兰克福]
  Europe/Madrid: [西班牙, 巴塞罗那]
  Europe/Lisbon: [葡萄牙]
  Europe/Rome: [米兰]
  Europe/Zurich: [日内瓦]
  America/New_York: [东部, 美东, 东海岸, 华盛顿, 波士顿, 费城, 迈阿密, 亚特兰大, 佛罗里达, 弗吉尼亚]
  America/Chicago: [中部, 休斯顿, 达拉斯, 德州, 得克萨斯, 德克萨斯]
  America/Denver: [山地, 山区]
  America/Los_Angeles: [太平洋, 美西, 西部, 西海岸, 旧金山, 西雅图, 加州, 加利福尼亚, 硅谷, 拉斯维加斯]
  America/Toronto: [渥太华, 蒙特利尔]
  Pacific/Honolulu: [夏威夷]
  Australia/Sydney: [堪培拉]
  Pacific/Auckland: [新西兰, 惠灵顿]
countries: {AU: [澳洲]}
