export const id=7052,ids=[7052],modules={7052:((B,d,n)=>{n.r(d),n.d(d,{openBase:()=>e});var l=n(98614),h=n(7801),E=n(37830);async function e(g,t){const{mode:a}=t.settings.inputs,{changedLines:o}=t.settings.
config.coverage,s=await(0,h.Y)(g,t);if("why"in s){const i=(0,l.c0)({ref:g,why:s.why,gatesChangedLines:a!=="plan"&&!!o});return{part:a==="report"&&o===null?{}:i}}return{part:{change:{base:s.mergeBase,lines:(0,E.
HM)(s.files),coverage_target:o}},change:s,guard:a==="report"?void 0:await(await Promise.all([n.e(8815),n.e(8081),n.e(546),n.e(244),n.e(4204),n.e(9593),n.e(513),n.e(9532)]).then(n.bind(n,99532))).startGuard(
s,t)}}})};
