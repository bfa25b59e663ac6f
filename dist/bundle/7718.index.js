export const id=7718,ids=[7718],modules={1282:((h,c,t)=>{t.d(c,{Ee:()=>s,Tm:()=>i,gn:()=>d,kc:()=>l});var a=t(34692);const d="teardowns",i="proof",l="main_process",m=["check","comment","token","job-ma\
trix","job-index","job-total"],E=new Set([...[...a.Qh.filter(n=>n!=="base"),...m].map(n=>`INPUT_${n}`),...[d,i,l].map(n=>`STATE_${n}`)].map(n=>n.toUpperCase()));function s(n){return Object.fromEntries(
Object.entries(n).filter(([e])=>!E.has(e.toUpperCase())))}}),27718:((h,c,t)=>{t.d(c,{runPost:()=>E});var a=t(1282);const d=1e4;async function i(){const[s,n]=(process.env[`STATE_${a.kc}`]??"").split(" ").
map(Number);if(!s||!n)return;const{endProcess:e}=await t.e(8943).then(t.bind(t,98943));await e(s,n,d)}async function l(s){const{JobLog:n}=await Promise.all([t.e(1955),t.e(3838),t.e(6898)]).then(t.bind(
t,16898)),{annotateInLog:e,remark:r}=await Promise.all([t.e(1955),t.e(3838),t.e(8199)]).then(t.bind(t,98199)),{finishTeardowns:P}=await Promise.all([t.e(546),t.e(5453),t.e(8400),t.e(0),t.e(3566)]).then(
t.bind(t,9826)),f=new n;f.begin("Unfinished teardowns");const o=await P(s,{env:(0,a.Ee)(process.env),output:T=>f.output(T)});f.end(o.length>0?"A teardown failed.":"No teardown is left to do.",o.length===
0),e(o.map(T=>r("error",T))),o.length>0&&(process.exitCode=1)}async function m(s){const{annotateInLog:n,remark:e}=await Promise.all([t.e(1955),t.e(3838),t.e(8199)]).then(t.bind(t,98199)),{undoInterruptedProof:r}=await Promise.
all([t.e(5453),t.e(9282)]).then(t.bind(t,89282)),{Problem:P,messageOf:f}=await t.e(8734).then(t.bind(t,28734));try{const o=r(s);o&&n([e("warning",o)])}catch(o){const T=o instanceof P?`${o.blocker.cause}\
 ${o.blocker.remedy}`:f(o);n([e("error",T)]),process.exitCode=1}}async function E(){const{[`STATE_${a.gn}`]:s,[`STATE_${a.Tm}`]:n}=process.env;await i(),s&&await l(s),n&&await m(n)}}),34692:((h,c,t)=>{
t.d(c,{FN:()=>a,Qh:()=>d,UP:()=>m,Zk:()=>l,sM:()=>i});const a=["run","report","plan","merge","audit"],d=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install",
"concurrency","retries","fail-fast","history","affected","timeout","coverage-target","reports","baseline","prove","burn-in","base","name","output-directory"],i=["all","changed"],l=["off","warn","fail"],
m=["junit","ctrf","html"]})};
