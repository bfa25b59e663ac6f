"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var z=Object.defineProperty;var V=Object.getOwnPropertyDescriptor;var k=Object.getOwnPropertyNames;var H=Object.prototype.hasOwnProperty;var Y=(O,l)=>{for(var e in l)z(O,e,{get:l[e],enumerable:!0})},Q=(O,l,e,i)=>{if(l&&typeof l=="object"||typeof l=="function")for(let f of k(l))!H.call(O,f)&&f!==e&&z(O,f,{get:()=>l[f],enumerable:!(i=V(l,
f))||i.enumerable});return O};var b=O=>Q(z({},"__esModule",{value:!0}),O);var tt={};Y(tt,{id:()=>Z,ids:()=>w,modules:()=>q});module.exports=b(tt);const Z=4143,w=[4143],q={91915:((O,l,e)=>{e.d(l,{RI:()=>I,iM:()=>_,r$:()=>g});var i=e(31421),f=e.n(i),u=e(4461);const I="tiergat\
e-record";function g(p){return new RegExp(`^${I}-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(p)}function U(p){return p.includes("GHES")?"GitHub Enterprise Server does not have this artifact service":p.includes(
"Unable to get the ACTIONS_")?"this job has no artifact service":(0,u.TM)(p).replace(/\?\S*|\.$/g,"")}function _(p,{env:P,launcher:j,cancel:a},c){return new Promise(d=>{const M=[],v=(0,i.spawn)(process.
execPath,[j,JSON.stringify(p)],{env:P,stdio:["ignore","ignore","ignore","ipc"],signal:a,killSignal:"SIGKILL"});let S;const $=setTimeout(()=>{S===void 0&&(S="the artifact service did not answer in time"),
v.kill("SIGKILL")},c);v.on("message",R=>{"fault"in R?S=R.fault&&U(R.fault):M.push(R),$.refresh()}),v.on("error",({message:R})=>S=a.aborted?"the run was cancelled":R),v.on("close",()=>{clearTimeout($),
d({transferred:M,fault:S===void 0?"the transfer ended early":S})})})}}),44143:((O,l,e)=>{e.r(l),e.d(l,{downloadRecords:()=>F,uploadRun:()=>x});var i=e(77598),f=e.n(i),u=e(73024),I=e.n(u),g=e(48161),U=e.
n(g),_=e(76760),p=e.n(_),P=e(40515),j=e(99768),a=e(45461),c=e(91915);const d=2e4,M=1e3,v=45e3,S=80;function $({env:m}){return(0,u.mkdtempSync)((0,_.join)(m.RUNNER_TEMP||(0,g.tmpdir)(),"tiergate-artifa\
cts-"))}function R({name:m,job:h}){return`${(m.match(/\w[\w.]*/g)??[]).join("-").slice(0,S)}-attempt-${h?.attempt??1}-${(0,i.randomBytes)(4).toString("hex")}`}async function x({run:m},h,y){const L=R(m),
B=$(y);try{const T=(0,_.join)(B,`tiergate-report-${L}.html`);(0,u.copyFileSync)((0,_.join)(h,P.Jb.html),T);const K=m.mode==="merge"?"tiergate-merged":c.RI,C=[{path:(0,_.join)(h,P.yG),zipAs:`${K}-${L}`},
{path:T}],N=d+Math.max(...C.map(({path:r})=>(0,u.statSync)(r).size))/M,{transferred:G,fault:J}=await(0,c.iM)({upload:C},y,N),[W,t]=G,n=(0,a.Vp)(y.env);if(t)return n?{pageUrl:`${n}/artifacts/${t.id}`}:
{};const s=W?P.Jb.html:"the record",o=W||m.mode==="merge"?"":", but a merge will not find this record";return{warning:`Tiergate could not upload ${s}: ${J}. The verdict stands${o}.`}}finally{(0,j.hW)(
B)}}async function F(m){const h=$(m),{transferred:y,fault:L}=await(0,c.iM)({downloadTo:h},m,v);return{files:y.map(({name:T})=>T).sort().map(T=>({name:T,path:(0,_.join)(h,T,P.yG)})),fault:L}}}),40515:((O,l,e)=>{
e.d(l,{Jb:()=>y,Uq:()=>h,yG:()=>m,um:()=>J,N0:()=>K,Gw:()=>L,ak:()=>W});var i=e(73024),f=e(76760),u=e(24325);function I({test_name:t}){const n=t.split(" > ");return{name:n.pop()||"unnamed",suite:n}}function g({
verdict:t,reasons:n,test_results:s}){if(t==="green"||s.some(u.N6))return[];const o={duration_ms:null,stack_trace:null,expected_result:null,actual_result:null,file:null,line:null,step:null};return[{tc_id:"\
verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:n.join(`
`),...o}]}function U(t,n){function*s(){yield*n(),yield g(t)}const o=(0,u.Vl)();for(const r of s())r.forEach(E=>(0,u.kX)(o,E));return{record:t,counts:o,rows:s}}const _={PASS:"passed",FAIL:"failed",ERROR:"\
failed",SKIP:"skipped"};function p(t){const{suite:n,name:s}=I(t);return{name:s,status:_[t.status],duration:Math.round(t.duration_ms??0),suite:n.length>0?n:void 0,rawStatus:t.status,message:t.error_message??
void 0,trace:t.stack_trace??void 0,filePath:t.file??void 0,line:t.line??void 0,flaky:t.flaky}}function*P({record:t,counts:n,rows:s}){const{run:o}=t,r={name:"tiergate",version:o.tiergate_version},E={tests:n.
total_tests,passed:n.passed,failed:n.failed+n.errors,skipped:n.skipped,pending:0,other:0,flaky:n.flaky,start:Date.parse(o.started_at),stop:Date.parse(o.finished_at)};yield`{"reportFormat":"CTRF","spec\
Version":"0.0.0","results":{"tool":${JSON.stringify(r)},`,yield`"summary":${JSON.stringify(E)},"tests":[`;let D="";for(const A of s())A.length!==0&&(yield D+A.map(X=>`
${JSON.stringify(p(X))}`).join(","),D=",");yield`]}}
`}var j=e(4461);const a={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function c(t,n=/[&<>"\n]/g){return(0,j.wh)(t).replace(/[\ufffe\uffff]/g,"").replace(n,s=>a[s]??"")}function d(t){return Object.
entries(t).map(([n,s])=>s===null?"":` ${n}="${c(String(s))}"`).join("")}function M(t){return(t/1e3).toFixed(3)}function v({status:t,flaky:n,error_message:s,stack_trace:o,file:r,line:E}){if(t==="SKIP")
return`<skipped${d({message:s})}/>`;if(t==="PASS")return n?`<flakyFailure${d({message:s,type:"flaky"})}/>`:"";const D=t==="FAIL"?"failure":"error",A=[o,r&&E?`    at ${r}:${E}:1`:null].filter(Boolean).
join(`
`);return`<${D}${d({message:s})}>${c(A,/[&<>]/g)}</${D}>`}function S(t){const{suite:n,name:s}=I(t),o=[t.file??t.step,...n].filter(Boolean).join(" > ")||null,r=t.duration_ms===null?null:M(t.duration_ms);
return`    <testcase${d({name:s,classname:o,time:r})}>${v(t)}</testcase>
`}function*$({record:t,counts:n,rows:s}){const{total_tests:o,failed:r,errors:E,skipped:D}=n,A={name:t.run.name,tests:o,failures:r,errors:E,time:M(t.execution_summary.duration_ms)};yield`<?xml version=\
"1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${d(A)}>
`,yield`  <testsuite${d({...A,skipped:D,timestamp:t.run.started_at.slice(0,19)})}>
`;for(const X of s())yield X.map(S).join("");yield`  </testsuite>
</testsuites>
`}var R=e(5672),x=e(31650),F=e(99768);const m="results.json",h="test-report.md",y={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function L(t){return[m,h,...t.map(n=>y[n])]}const B={[y.junit]:/<!-- Written by Tiergate -->/,
[y.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[y.html]:/<title>Tiergate<\/title>/};function T(t,n=[]){for(const[s,o]of Object.entries(B)){const r=(0,f.join)(t,s);!n.some(E=>E.endsWith(s))&&o.test((0,x.
on)(r,2048,"start"))&&(0,F.nM)(r)}}function K(t,n){for(const s of L(n))(0,F.nM)((0,f.join)(t,s));T(t)}function C(t,n){const s=(0,i.openSync)(t,"w");try{for(const o of n)(0,i.writeFileSync)(s,o)}finally{
(0,i.closeSync)(s)}}function*N(t,n){yield`${JSON.stringify({...t,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*n.rows.spool.bytes(),yield`],
  "deviations": [`,yield*n.deviations.spool.bytes(),yield`]
}
`}async function G(t,n){if(t==="html"){const{htmlPage:o}=await e.e(9017).then(e.bind(e,19017));return(r,E,D)=>o(D,{record:r,tests:E,...n})}const s=t==="junit"?$:P;return(o,r)=>s(U(o,()=>r.batches()))}
async function J(t,n){return new Map(await Promise.all(t.map(async s=>[s,await G(s,n)])))}function W(t,{record:n,tests:s,exports:o}){(0,i.mkdirSync)(t,{recursive:!0}),T(t,n.reports.map(({file:r})=>r)),
C((0,f.join)(t,m),N(n,s)),(0,i.writeFileSync)((0,f.join)(t,h),(0,R.B)(n,{}));for(const[r,E]of o)C((0,f.join)(t,y[r]),E(n,s,t))}}),99768:((O,l,e)=>{e.d(l,{b$:()=>P,hW:()=>_,mo:()=>g,nM:()=>U,uP:()=>j});
var i=e(73024),f=e.n(i),u=e(76760),I=e.n(u);function g(a,c){(0,i.mkdirSync)(c,{recursive:!0});for(const d of(0,i.readdirSync)(a,{withFileTypes:!0}))(d.isDirectory()?g:i.copyFileSync)((0,u.join)(a,d.name),
(0,u.join)(c,d.name))}function U(a){try{(0,i.unlinkSync)(a)}catch(c){if(c.code!=="ENOENT")throw c}}function _(a){try{if(!(0,i.lstatSync)(a).isDirectory())return(0,i.unlinkSync)(a);for(const c of(0,i.readdirSync)(
a))_((0,u.join)(a,c));(0,i.rmdirSync)(a)}catch{}}const p=1024*1024;function P(a){return["ENOSPC","EDQUOT"].includes(a?.code??"")}function j(a){try{const{blocks:c,bavail:d,bsize:M}=(0,i.statfsSync)(a);
return c>0&&d*M<p}catch{return!1}}})};
