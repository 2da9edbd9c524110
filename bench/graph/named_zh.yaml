# Model-written and model-labelled. None of these is among the tagger's examples.
- text: "合唱团的蔡玉珍答应在我们去普吉岛的时候帮忙浇花。"
  people: [蔡玉珍]
  places: [合唱团, 普吉岛]
- text: "人字梯借给老葛了"
  people: [老葛]
  things: [人字梯]
- text: "我干儿子童童考上了厦门大学。"
  people: [干儿子, 童童]
  places: [厦门大学]
- text: "我们换了牙医，现在找微笑口腔的翟医生。"
  people: [翟医生]
  places: [微笑口腔]
- text: "鲍磊不能吃虾，一吃就肿。"
  people: [鲍磊]
  things: [虾]
- text: "佩珊现在住在南宁"
  people: [佩珊]
  places: [南宁]
- text: "热水袋在脚凳里面。"
  places: [脚凳]
  things: [热水袋]
- text: "福贵叔三号到咸阳机场。"
  people: [福贵叔]
  places: [咸阳机场]
- text: "我答应给庞阿姨带一罐辣椒酱。"
  people: [庞阿姨]
  things: [辣椒酱]
- text: "我们家园丁叫老岳"
  people: [园丁, 老岳]
- text: "琳琳的中提琴课改到周四了。"
  people: [琳琳]
  events: [中提琴课]
- text: "灭火器挂在设备间。"
  places: [设备间]
  things: [灭火器]
- text: "戴维和裴蓓要在大理结婚。"
  people: [戴维, 裴蓓]
  places: [大理]
- text: "妈妈的药都是在同仁堂拿的。"
  people: [妈妈]
  places: [同仁堂]
  things: [药]
- text: "昨天我跟聂倩在三里屯喝了咖啡"
  people: [聂倩]
  places: [三里屯]
  things: [咖啡]
- text: "郝鹏在交通银行升职了。"
  people: [郝鹏]
  places: [交通银行]
- text: "割草机送到五金店去修了。"
  places: [五金店]
  things: [割草机]
- text: "柯明是我老婆的弟弟。"
  people: [柯明, 老婆, 弟弟]
- text: "我侄子小泽在林荫路小学上学"
  people: [侄子, 小泽]
  places: [林荫路小学]
- text: "爷爷把拐杖落在出租车上了。"
  people: [爷爷]
  places: [出租车]
  things: [拐杖]
- text: "我们元旦去长白山滑雪。"
  places: [长白山]
  events: [元旦]
- text: "翠花每周五来熨衣服。"
  people: [翠花]
- text: "蓝色行李箱在赫赫的床底下。"
  people: [赫赫]
  places: [床]
  things: [蓝色行李箱]
- text: "邢涛还欠网球俱乐部三百块。"
  people: [邢涛]
  places: [网球俱乐部]
- text: "安琪拉对蜂蜜过敏"
  people: [安琪拉]
  things: [蜂蜜]
- text: "我昨晚把围巾忘在万达影城了。"
  places: [万达影城]
  things: [围巾]
- text: "我们家乌龟慢慢在地下室冬眠。"
  people: [乌龟, 慢慢]
  places: [地下室]
- text: "任教练让米多九点到东湖公园。"
  people: [任教练, 米多]
  places: [东湖公园]
- text: "报税单在书房的灰色文件盒里。"
  places: [书房, 灰色文件盒]
  things: [报税单]
- text: "尤兰春天从银川搬到了西宁。"
  people: [尤兰]
  places: [银川, 西宁]
- text: "兽医说肉松该减肥了"
  people: [兽医, 肉松]
- text: "毕胜在湘雅医院上夜班。"
  people: [毕胜]
  places: [湘雅医院]
- text: "我嫂子欧丽是齐齐哈尔人。"
  people: [嫂子, 欧丽]
  places: [齐齐哈尔]
- text: "运河街的仓库里有个备胎。"
  places: [运河街, 仓库]
  things: [备胎]
- text: "桃桃的百日宴五月在锦江饭店办。"
  people: [桃桃]
  places: [锦江饭店]
  events: [百日宴]
- text: "费强推荐了一个瓦工叫胡长顺。"
  people: [费强, 瓦工, 胡长顺]
- text: "护照都收在前厅的写字台里"
  places: [前厅, 写字台]
  things: [护照]
- text: "桂花婶只喝茉莉花茶。"
  people: [桂花婶]
  things: [茉莉花茶]
- text: "学校音乐会周三在体育馆举行。"
  places: [体育馆]
  events: [学校音乐会]
- text: "俊峰去廊坊的顺丰上班了。"
  people: [俊峰]
  places: [廊坊, 顺丰]
- text: "黛西去跆拳道馆接孩子。"
  people: [黛西, 孩子]
  places: [跆拳道馆]
- text: "这块地毯是在喀什买的。"
  places: [喀什]
  things: [地毯]
- text: "傅大夫给爸爸开了华法林"
  people: [傅大夫, 爸爸]
  things: [华法林]
- text: "隔壁老殷有侧门钥匙。"
  people: [老殷]
  things: [侧门钥匙]
- text: "婴儿监视器在妈咪包里。"
  places: [妈咪包]
  things: [婴儿监视器]
- text: "韦奶奶周日满九十岁。"
  people: [韦奶奶]
- text: "我在同济大学的导师是凌教授。"
  people: [导师, 凌教授]
  places: [同济大学]
- text: "谭敏和德胜在惠州买了房。"
  people: [谭敏, 德胜]
  places: [惠州]
- text: "鲁平又把电锯借走了"
  people: [鲁平]
  things: [电锯]
- text: "我们去内蒙路上总在张家口歇一晚。"
  places: [内蒙, 张家口]
- text: "安森讨厌胡萝卜，喜欢山药。"
  people: [安森]
  things: [胡萝卜, 山药]
- text: "外婆每周二去仁济医院做理疗。"
  people: [外婆]
  places: [仁济医院]
  events: [理疗]
- text: "艾护士每周二来看奶奶。"
  people: [艾护士, 奶奶]
- text: "我领导是何丽萍她住在闵行"
  people: [领导, 何丽萍]
  places: [闵行]
- text: "奇奇的足球鞋晾在门廊。"
  people: [奇奇]
  places: [门廊]
  things: [足球鞋]
- text: "明天我去宝岛眼镜配眼镜。"
  places: [宝岛眼镜]
  things: [眼镜]
- text: "洛桑今年在荷兰读书。"
  people: [洛桑]
  places: [荷兰]
- text: "信号放大器插在二楼过道。"
  places: [二楼过道]
  things: [信号放大器]
- text: "山本老师周六上午教艾希日语。"
  people: [山本老师, 艾希]
- text: "我和贝妮十月去济州岛"
  people: [贝妮]
  places: [济州岛]
- text: "郁文静接手了我们隔壁的菜园。"
  people: [郁文静]
  places: [菜园]
- text: "帮我们看狗的是小翁，她住在双井。"
  people: [小翁]
  places: [双井]
- text: "我又把修枝剪落在花房了。"
  places: [花房]
  things: [修枝剪]
- text: "柏宇九月要去南京大学报到。"
  people: [柏宇]
  places: [南京大学]
- text: "我大舅从佳木斯过来喝满月酒。"
  people: [大舅]
  places: [佳木斯]
  events: [满月酒]
- text: "我们家的牛肉都在马记肉铺买"
  places: [马记肉铺]
  things: [牛肉]
- text: "芮芮一口茄子都不吃。"
  people: [芮芮]
  things: [茄子]
- text: "缴费单贴在冰箱门上。"
  places: [冰箱门]
  things: [缴费单]
- text: "奶奶的主治医生是阜外医院的滕大夫。"
  people: [奶奶, 主治医生, 滕大夫]
  places: [阜外医院]
- text: "小麦和阿哲周末要去长隆。"
  people: [小麦, 阿哲]
  places: [长隆]
- text: "符志伟搬回湛江跟父母住了。"
  people: [符志伟, 父母]
  places: [湛江]
- text: "我老婆把邮票放在手提包里。"
  people: [老婆]
  places: [手提包]
  things: [邮票]
- text: "穆教练说浩浩八点要到工人体育场。"
  people: [穆教练, 浩浩]
  places: [工人体育场]
- text: "防滑链在车库的架子上。"
  places: [车库, 架子]
  things: [防滑链]
- text: "蓉蓉开始在无锡的欧尚上班了"
  people: [蓉蓉]
  places: [无锡, 欧尚]
- text: "我们是在涠洲岛认识安妮和老皮的。"
  people: [安妮, 老皮]
  places: [涠洲岛]
- text: "战友聚会十一月在锦江饭店办。"
  places: [锦江饭店]
  events: [战友聚会]
- text: "我们的租客小骆每月一号交钱。"
  people: [租客, 小骆]
- text: "紫萱把长笛借给了向东。"
  people: [紫萱, 向东]
  things: [长笛]
- text: "爸爸每周五跟老解去棋牌室。"
  people: [爸爸, 老解]
  places: [棋牌室]
- text: "我把购物卡夹在菜谱里了。"
  places: [菜谱]
  things: [购物卡]
- text: "靳老师说朵儿在育红小学表现很好。"
  people: [靳老师, 朵儿]
  places: [育红小学]
- text: "我们领导要在吉隆坡待到三月。"
  people: [领导]
  places: [吉隆坡]
- text: "我家小狗墩布特别怕鞭炮。"
  people: [小狗, 墩布]
  things: [鞭炮]
- text: "三姑的追悼会在八宝山举行。"
  people: [三姑]
  places: [八宝山]
  events: [追悼会]
- text: "跟你说啊小满特别爱吃荔枝"
  people: [小满]
  things: [荔枝]
- text: "上次来开锁的是平安锁行的老巩。"
  people: [老巩]
  places: [平安锁行]
- text: "英子几乎每天早上都去游泳馆。"
  people: [英子]
  places: [游泳馆]
- text: "我外甥刚在珠海买了房子。"
  people: [外甥]
  places: [珠海]
  things: [房子]
- text: "幕布在活动室，凌峰拿过去的。"
  people: [凌峰]
  places: [活动室]
  things: [幕布]
- text: "热依拉从兰州调到了天水。"
  people: [热依拉]
  places: [兰州, 天水]
- text: "多米的牙医在学院路。"
  people: [多米, 牙医]
  places: [学院路]
- text: "爷爷年轻的时候在大庆当过工人。"
  people: [爷爷]
  places: [大庆]
- text: "我和霍达报名了厦门马拉松。"
  people: [霍达]
  events: [厦门马拉松]
- text: "转换插头在红色背包里。"
  places: [红色背包]
  things: [转换插头]
- text: "美玲推荐了一个按摩师叫阿德。"
  people: [美玲, 按摩师, 阿德]
- text: "我儿媳妇何欢是在宜宾长大的。"
  people: [儿媳妇, 何欢]
  places: [宜宾]
- text: "帅帅对蜂蜜过敏，书包里一直带着药。"
  people: [帅帅]
  places: [书包]
  things: [蜂蜜, 药]
- text: "谢师宴二十八号在望湖楼。"
  places: [望湖楼]
  events: [谢师宴]
- text: "咪宝钻进储物间以后就没出来。"
  people: [咪宝]
  places: [储物间]
