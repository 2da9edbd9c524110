meanings:
  OwnIntent: 执行你自定义的意图
  CoreSentence: 把你自定义的句子交给 Home Assistant
  Taught: 照你教的意思去做
# What may stand around the user's own sentences, beside the fillers of common.yaml.
asides: [现在, 你好, 给我, 一下, 呀, 哦, 嘿, 叮, 叮咚, 快, 赶紧, 杰里米, 小爱同学, 天猫精灵, 小度, 小艺, siri]
hesitations: [嗯, 呃]
before_reason: [因为, 免得, 省得, 不然]
after_reason: [了, 所以]
# These could take the sentence back, or make it somebody else's.
not_asides: [等等, 停, 取消, 撤销, 算了, 错, 忘, 记, 提醒, 为了, 去了, 答应, 已经]
replies:
  done: 好了。
  guest: 访客模式下不能这样做。
  down: 连不上 Home Assistant，所以没有执行。
  token: Home Assistant 不接受我的令牌，所以没有执行。
  unsure: Home Assistant 没有确认，我不知道是否已经执行。
  failed: Home Assistant 没能完成这个操作。
  gone: Home Assistant 里已经没有这句话了。
  same_words: 这两句话是一样的。请换一种说法来解释它的意思。
  is_a_call_for_help: 这句话是求救，不能改成别的意思。
  meaning_unknown: 这个说法我也听不懂，或者做不到。请用一句单独说就能用的话，并说出设备或房间的名字。
