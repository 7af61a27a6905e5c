/** The sample's classes, as a person might tell them. */
export const LISTED = Object.entries({
  合同协议: '甲方、乙方、违约',
  财务报销: '发票、差旅费、金额',
  人事招聘: '简历、面试、岗位',
  会议纪要: '参会人员、议题、决定',
  行政通知: '放假、各部门、安排',
  技术支持: '故障、系统、服务器',
}).map(([name, description]) => ({ name, description }));
