"use strict";exports.id=7538,exports.ids=[7538],exports.modules={36769:((d,a,t)=>{t.d(a,{runAction:()=>r});var c=t(81729),n=t(17614);async function r(e){const s=(0,c.K)();if(!/^observe$/i.test(String(s.raw.mode)))
return(0,n.B)(e,s);const{startObserving:i}=await t.e(7374).then(t.bind(t,17374));await i(e,s)}}),1282:((d,a,t)=>{t.d(a,{Ee:()=>u,Tm:()=>r,gn:()=>n,jg:()=>s,kc:()=>e});var c=t(34692);const n="teardowns",
r="proof",e="main_process",s="observed_job",i="check comment upload token job-matrix job-index job-total job-status job-container".split(" "),E=new Set([...[...c.Qh.filter(o=>o!=="base"),...i].map(o=>`\
INPUT_${o}`),...[n,r,e,s].map(o=>`STATE_${o}`)].map(o=>o.toUpperCase()));function u(o){return Object.fromEntries(Object.entries(o).filter(([O])=>!E.has(O.toUpperCase())))}}),34692:((d,a,t)=>{t.d(a,{FN:()=>c,
Qh:()=>n,UP:()=>s,Zk:()=>e,sM:()=>r});const c=["run","report","plan","merge","audit","observe"],n=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install","con\
currency","retries","fail-fast","history","affected","timeout","coverage-target","reports","needs","allowed-skips","baseline","prove","burn-in","base","name","output-directory"],r=["all","changed"],e=[
"off","warn","fail"],s=["junit","ctrf","html"]})};
