"use strict";exports.id=7718,exports.ids=[7718],exports.modules={1282:((g,T,n)=>{n.d(T,{Ee:()=>o,Tm:()=>i,gn:()=>e,jg:()=>f,kc:()=>m});var d=n(34692);const e="teardowns",i="proof",m="main_process",f="observed_job",
h="check comment upload token job-matrix job-index job-total job-status job-container".split(" "),a=new Set([...[...d.Qh.filter(t=>t!=="base"),...h].map(t=>`INPUT_${t}`),...[e,i,m,f].map(t=>`STATE_${t}`)].
map(t=>t.toUpperCase()));function o(t){return Object.fromEntries(Object.entries(t).filter(([l])=>!a.has(l.toUpperCase())))}}),27718:((g,T,n)=>{n.d(T,{runPost:()=>h});var d=n(1282);const e=1e4;async function i(){
const[a,o]=(process.env[`STATE_${d.kc}`]??"").split(" ").map(Number);if(!a||!o)return;const{endProcess:t}=await n.e(8943).then(n.bind(n,98943));await t(a,o,e)}async function m(a){const{JobLog:o}=await Promise.
all([n.e(1955),n.e(3838),n.e(6898)]).then(n.bind(n,16898)),{annotateInLog:t,remark:l}=await Promise.all([n.e(1955),n.e(3838),n.e(8199)]).then(n.bind(n,98199)),{finishTeardowns:P}=await Promise.all([n.
e(546),n.e(5453),n.e(8881),n.e(7421),n.e(2901)]).then(n.bind(n,9826)),c=new o;c.begin("Unfinished teardowns");const s=await P(a,{env:(0,d.Ee)(process.env),output:E=>c.output(E)});c.end(s.length>0?"A t\
eardown failed.":"All teardowns have already run.",s.length===0),t(s.map(E=>l("error",E))),s.length>0&&(process.exitCode=1)}async function f(a){const{annotateInLog:o,remark:t}=await Promise.all([n.e(1955),
n.e(3838),n.e(8199)]).then(n.bind(n,98199)),{undoInterruptedProof:l}=await Promise.all([n.e(5453),n.e(9282)]).then(n.bind(n,89282)),{Problem:P,messageOf:c}=await n.e(8734).then(n.bind(n,28734));try{const s=l(
a);s&&o([t("warning",s)])}catch(s){const E=s instanceof P?`${s.blocker.cause} ${s.blocker.remedy}`:c(s);o([t("error",E)]),process.exitCode=1}}async function h(a){const o=process.env[`STATE_${d.jg}`];if(o)
return(await Promise.all([n.e(5453),n.e(1955),n.e(3838),n.e(1018),n.e(9761),n.e(7041),n.e(7374)]).then(n.bind(n,17374))).finishObserving(a,o);const{[`STATE_${d.gn}`]:t,[`STATE_${d.Tm}`]:l}=process.env;
await i(),t&&await m(t),l&&await f(l)}}),34692:((g,T,n)=>{n.d(T,{FN:()=>d,Qh:()=>e,UP:()=>f,Zk:()=>m,sM:()=>i});const d=["run","report","plan","merge","audit","observe"],e=["mode","working-directory",
"config","command","tiers","skip","projects","checks","leg","install","concurrency","retries","fail-fast","history","affected","timeout","coverage-target","reports","needs","allowed-skips","baseline",
"prove","burn-in","base","name","output-directory"],i=["all","changed"],m=["off","warn","fail"],f=["junit","ctrf","html"]})};
