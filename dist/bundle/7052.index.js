export const id=7052,ids=[7052],modules={7052:((i,d,n)=>{n.r(d),n.d(d,{openBase:()=>B});var l=n(98614),h=n(7801),E=n(18159);async function B(g,t){const{mode:o}=t.settings.inputs,{changedLines:a}=t.settings.
config.coverage,s=await(0,h.Y)(g,t);if("why"in s){const P=(0,l.c0)({ref:g,why:s.why,gatesChangedLines:o!=="plan"&&!!a});return{part:o==="report"&&a===null?{}:P}}return{part:{change:{base:s.mergeBase,lines:(0,E.
H)(s.files),coverage_target:a}},change:s,guard:o==="report"?void 0:await(await Promise.all([n.e(8815),n.e(4006),n.e(8081),n.e(546),n.e(244),n.e(4204),n.e(9593),n.e(513),n.e(9532)]).then(n.bind(n,99532))).
startGuard(s,t)}}})};
