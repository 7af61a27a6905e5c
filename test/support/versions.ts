// Model-written documents that are alike: some are versions of each other, and some only share a form.
export const lease = (tenant = '张伟', rent = 3200, more = '') =>
  [
    '房屋租赁合同',
    '甲方：云岭市青禾实业有限公司',
    `乙方：${tenant}`,
    `甲方与乙方经协商签订本合同，甲方将房屋出租给乙方，乙方每月支付租金${rent}元。`,
    '乙方按约定交付押金，甲方验收房屋后退还。违约方应支付违约金，并赔偿对方因此受到的损失。',
    `因本合同发生争议的，双方协商解决。本合同一式两份，双方盖章后生效。${more}`,
    '签订日期：2024年3月5日',
  ].join('\n');

export const ADDED = '租赁期内的物业费由乙方承担。';

export const quake = (place, size) =>
  `据地震台网正式测定，今日在${place}发生${size}级地震，震源深度10千米。震中附近震感明显，当地已启动应急响应，暂无人员伤亡报告。`;
