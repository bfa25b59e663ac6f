"use strict";exports.id=7052,exports.ids=[7052],exports.modules={7052:((P,g,s)=>{s.r(g),s.d(g,{openBase:()=>i});var l=s(98614),h=s(7801),E=s(18159);async function i(o,t){const{mode:a}=t.settings.inputs,{changedLines:d}=t.
settings.config.coverage,n=await(0,h.Y)(o,t);if("why"in n){const B=(0,l.c0)({ref:o,why:n.why,gatesChangedLines:a!=="plan"&&!!d});return{part:a==="report"&&d===null?{}:B}}return{part:{change:{base:n.mergeBase,
lines:(0,E.H)(n.files),coverage_target:d}},change:n,guard:a==="report"?void 0:await(await Promise.all([s.e(8815),s.e(4006),s.e(8081),s.e(546),s.e(244),s.e(4204),s.e(9593),s.e(513),s.e(9532)]).then(s.bind(
s,99532))).startGuard(n,t)}}})};
