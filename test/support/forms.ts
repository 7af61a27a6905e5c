// Model-written documents on one office's form, whose boilerplate is most of their text.
const onForm = (title, body) =>
  [
    '云岭市青禾实业有限公司 内部事项呈批单',
    '地址：云岭市北岸区杏林路18号　电话：0000-1234567',
    `事项：${title}`,
    body,
    '本单一式三份，申请人、所在部门和综合办公室各存一份。请用黑色签字笔填写，字迹工整，涂改无效。',
    '部门负责人应在收到后三个工作日内签署意见，再报分管领导审批。未经批准，不得先行办理。',
    '申请人签字：　部门负责人签字：　分管领导签字：',
    '日期：2024年3月5日',
  ].join('\n');

export const PURCHASE = onForm('采购申请', '因现有设备老化，申请购买激光打印机两台，预算六千元。');
export const RESIGNATION = onForm('辞职申请', '本人因家庭原因提出辞职，将做好工作交接，望予批准。');
