// Model-written personnel notes about nobody. Each has its own name and its own remark.
const SURNAMES = [...'赵钱孙李周吴郑冯陈褚卫蒋沈韩杨朱秦尤许何吕施孔曹严华魏陶姜戚谢邹喻柏窦章苏潘葛奚'];
const GIVEN = [...'岚峥琬骁芮珩滢铎菁晟婕翊瑾赫绮潇焱彧妍铠茗烁娴骐霏琨筠灏蓓钧黛昶瑜嵩荟锴姝朔萱麒'];

const NOTES = {
  辞退: {
    reasons: [
      '多次无故旷工',
      '严重违反规章制度',
      '试用期考核不合格',
      '拒不服从工作安排',
      '给公司造成重大损失',
    ],
    steps: ['决定予以辞退', '即日起解除劳动合同', '请于三日内办理离职手续', '工资结算至本月底'],
  },
  晋升: {
    reasons: ['业绩连续名列前茅', '带领团队完成项目', '年度考核优秀', '深受客户好评', '提出多项改进建议'],
    steps: ['决定晋升为主管', '薪酬自下月起上调', '任命自发文之日生效', '望再接再厉'],
  },
};

export const SECRET = '私吞仓库铜缆变卖还赌债';

export const PEOPLE = SURNAMES.map((surname, i) => `${surname}${GIVEN[i]}${GIVEN[(i + 7) % GIVEN.length]}`);
export const DISMISSED = PEOPLE.slice(0, 20);

/** Forty notes in class folders. Only the first holds `SECRET`. */
export function personnelFiles(): Record<string, string> {
  return Object.fromEntries(
    PEOPLE.map((name, i) => {
      const label = DISMISSED.includes(name) ? '辞退' : '晋升';
      const { reasons, steps } = NOTES[label];
      const remark = i
        ? Array.from({ length: 16 }, (_, n) => String.fromCharCode(0x7a00 + 16 * i + n)).join('')
        : SECRET;
      return [`${label}/${name}${label}通知.txt`, `${name}，${reasons[i % 5]}，${remark}，${steps[i % 4]}。`];
    }),
  );
}
