export const id=7538,ids=[7538],modules={36769:((d,c,t)=>{t.d(c,{runAction:()=>r});var a=t(81729),s=t(17614);async function r(e){const n=(0,a.K)();if(!/^observe$/i.test(String(n.raw.mode)))return(0,s.
B)(e,n);const{startObserving:i}=await t.e(7374).then(t.bind(t,17374));await i(e,n)}}),1282:((d,c,t)=>{t.d(c,{Ee:()=>u,Tm:()=>r,gn:()=>s,jg:()=>n,kc:()=>e});var a=t(34692);const s="teardowns",r="proof",
e="main_process",n="observed_job",i="check comment upload token job-matrix job-index job-total job-status job-container".split(" "),E=new Set([...[...a.Qh.filter(o=>o!=="base"),...i].map(o=>`INPUT_${o}`),
...[s,r,e,n].map(o=>`STATE_${o}`)].map(o=>o.toUpperCase()));function u(o){return Object.fromEntries(Object.entries(o).filter(([O])=>!E.has(O.toUpperCase())))}}),34692:((d,c,t)=>{t.d(c,{FN:()=>a,Qh:()=>s,
UP:()=>n,Zk:()=>e,sM:()=>r});const a=["run","report","plan","merge","audit","observe"],s=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install","concurrency",
"retries","fail-fast","history","affected","timeout","coverage-target","reports","needs","allowed-skips","baseline","prove","burn-in","base","name","output-directory"],r=["all","changed"],e=["off","wa\
rn","fail"],n=["junit","ctrf","html"]})};
