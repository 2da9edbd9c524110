# What memory's word index needs to know about Chinese.
# Taken out before characters are paired, so that no pair spans one.
stop_words: 为什么 什么时候 什么 怎么样 怎么 哪里 哪儿 哪个 哪些 多少 是不是 有没有 请问 我们 你们 他们 她们 一下 这个 那个 的 了 吗 呢 吧 啊 呀 哪 谁 啥 我 你 他 她 它
# Too common to count alone, but part of many words.
weak_characters: 是在有和与把被给就都也很还要会个这那一不着过得地么
irregular: ""
first_person: [我]
articles: []
name_suffixes: [市, 省, 县]
asks_when: [什么时候, 哪天, 几号, 几月, 哪年, 多久, 几点, 星期几, 周几]
asks_past: [以前, 之前, 原来, 原先, 从前]
tells_when: [昨天, 今天, 明天, 前天, 后天, 上周, 下周, 上个月, 下个月, 去年, 明年, 星期, 周末]
asks_several: [哪些, 几个, 所有, 都有]
asks_place: [在哪, 去哪, 哪里, 哪儿, 地方, 城市]
asks_person: [谁, 名字]
filing: 笔记 我的笔记 记忆 备忘 备忘录 未命名 其他 杂项 信息 基本信息 概述 事实 偏好 喜好 人物 联系人 家人 朋友 家 家里 日记 注意 提示
