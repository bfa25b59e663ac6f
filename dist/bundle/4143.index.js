"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var X=Object.defineProperty;var z=Object.getOwnPropertyDescriptor;var V=Object.getOwnPropertyNames;var H=Object.prototype.hasOwnProperty;var Y=(O,c)=>{for(var e in c)X(O,e,{get:c[e],enumerable:!0})},b=(O,c,e,o)=>{if(c&&typeof c=="object"||typeof c=="function")for(let u of V(c))!H.call(O,u)&&u!==e&&X(O,u,{get:()=>c[u],enumerable:!(o=z(c,
u))||o.enumerable});return O};var Q=O=>b(X({},"__esModule",{value:!0}),O);var tt={};Y(tt,{id:()=>Z,ids:()=>w,modules:()=>q});module.exports=Q(tt);const Z=4143,w=[4143],q={91915:((O,c,e)=>{e.d(c,{RI:()=>I,iM:()=>p,r$:()=>g});var o=e(31421),u=e.n(o),d=e(4461);const I="tiergat\
e-record";function g(E){return new RegExp(`^${I}-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(E)}function j(E){return E.includes("GHES")?"GitHub Enterprise Server does not have this artifact service":E.includes(
"Unable to get the ACTIONS_")?"this job has no artifact service":(0,d.TM)(E).replace(/\?\S*|\.$/g,"")}function p(E,{env:M,launcher:$,cancel:v},i){return new Promise(a=>{const _=[],h=(0,o.spawn)(process.
execPath,[$,JSON.stringify(E)],{env:M,stdio:["ignore","ignore","ignore","ipc"],signal:v,killSignal:"SIGKILL"});let S;const L=setTimeout(()=>{S===void 0&&(S="the artifact service did not answer in time"),
h.kill("SIGKILL")},i);h.on("message",R=>{"fault"in R?S=R.fault&&j(R.fault):_.push(R),L.refresh()}),h.on("error",({message:R})=>S=v.aborted?"the run was cancelled":R),h.on("close",()=>{clearTimeout(L),
a({transferred:_,fault:S===void 0?"the transfer ended early":S})})})}}),44143:((O,c,e)=>{e.r(c),e.d(c,{downloadRecords:()=>B,uploadRun:()=>W});var o=e(77598),u=e.n(o),d=e(73024),I=e.n(d),g=e(48161),j=e.
n(g),p=e(76760),E=e.n(p),M=e(40515),$=e(99768),v=e(45461),i=e(91915);const a=2e4,_=1e3,h=45e3,S=80;function L({env:f}){return(0,d.mkdtempSync)((0,p.join)(f.RUNNER_TEMP||(0,g.tmpdir)(),"tiergate-artifa\
cts-"))}function R({name:f,job:P}){return`${(f.match(/\w[\w.]*/g)??[]).join("-").slice(0,S)}-attempt-${P?.attempt??1}-${(0,o.randomBytes)(4).toString("hex")}`}async function W({run:f},P,y){const A=R(f),
C=L(y);try{const T=(0,p.join)(C,`tiergate-report-${A}.html`);(0,d.copyFileSync)((0,p.join)(P,M.Jb.html),T);const K=f.mode==="merge"?"tiergate-merged":i.RI,x=[{path:(0,p.join)(P,M.yG),zipAs:`${K}-${A}`},
{path:T}],N=a+Math.max(...x.map(({path:l})=>(0,d.statSync)(l).size))/_,{transferred:G,fault:J}=await(0,i.iM)({upload:x},y,N),[F,t]=G,n=(0,v.Vp)(y.env);if(t)return n?{pageUrl:`${n}/artifacts/${t.id}`}:
{};const s=F?M.Jb.html:"the record",r=F||f.mode==="merge"?"":", but a merge will not find this record";return{warning:`Tiergate could not upload ${s}: ${J}. The verdict stands${r}.`}}finally{(0,$.hW)(
C)}}async function B(f){const P=L(f),{transferred:y,fault:A}=await(0,i.iM)({downloadTo:P},f,h);return{files:y.map(({name:T})=>T).sort().map(T=>({name:T,path:(0,p.join)(P,T,M.yG)})),fault:A}}}),40515:((O,c,e)=>{
e.d(c,{Jb:()=>y,Uq:()=>P,yG:()=>f,um:()=>J,N0:()=>K,Gw:()=>A,ak:()=>F});var o=e(73024),u=e(76760),d=e(24325);function I({test_name:t}){const n=t.split(" > ");return{name:n.pop()||"unnamed",suite:n}}function g({
verdict:t,reasons:n,test_results:s}){if(t==="green"||s.some(d.N6))return[];const r={duration_ms:null,stack_trace:null,expected_result:null,actual_result:null,file:null,line:null,step:null};return[{tc_id:"\
verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:n.join(`
`),...r}]}function j(t,n){function*s(){yield*n(),yield g(t)}const r=(0,d.Vl)();for(const l of s())l.forEach(m=>(0,d.kX)(r,m));return{record:t,counts:r,rows:s}}const p={PASS:"passed",FAIL:"failed",ERROR:"\
failed",SKIP:"skipped"};function E(t){const{suite:n,name:s}=I(t);return{name:s,status:p[t.status],duration:Math.round(t.duration_ms??0),suite:n.length>0?n:void 0,rawStatus:t.status,message:t.error_message??
void 0,trace:t.stack_trace??void 0,filePath:t.file??void 0,line:t.line??void 0,flaky:t.flaky}}function*M({record:t,counts:n,rows:s}){const{run:r}=t,l={name:"tiergate",version:r.tiergate_version},m={tests:n.
total_tests,passed:n.passed,failed:n.failed+n.errors,skipped:n.skipped,pending:0,other:0,flaky:n.flaky,start:Date.parse(r.started_at),stop:Date.parse(r.finished_at)};yield`{"reportFormat":"CTRF","spec\
Version":"0.0.0","results":{"tool":${JSON.stringify(l)},`,yield`"summary":${JSON.stringify(m)},"tests":[`;let D="";for(const U of s())U.length!==0&&(yield D+U.map(k=>`
${JSON.stringify(E(k))}`).join(","),D=",");yield`]}}
`}var $=e(4461);const v={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function i(t,n=/[&<>"\n]/g){return(0,$.wh)(t).replace(/[\ufffe\uffff]/g,"").replace(n,s=>v[s]??"")}function a(t){return Object.
entries(t).map(([n,s])=>s===null?"":` ${n}="${i(String(s))}"`).join("")}function _(t){return(t/1e3).toFixed(3)}function h({status:t,flaky:n,error_message:s,stack_trace:r,file:l,line:m}){if(t==="SKIP")
return`<skipped${a({message:s})}/>`;if(t==="PASS")return n?`<flakyFailure${a({message:s,type:"flaky"})}/>`:"";const D=t==="FAIL"?"failure":"error",U=[r,l&&m?`    at ${l}:${m}:1`:null].filter(Boolean).
join(`
`);return`<${D}${a({message:s})}>${i(U,/[&<>]/g)}</${D}>`}function S(t){const{suite:n,name:s}=I(t),r=[t.file??t.step,...n].filter(Boolean).join(" > ")||null,l=t.duration_ms===null?null:_(t.duration_ms);
return`    <testcase${a({name:s,classname:r,time:l})}>${h(t)}</testcase>
`}function*L({record:t,counts:n,rows:s}){const{total_tests:r,failed:l,errors:m,skipped:D}=n,U={name:t.run.name,tests:r,failures:l,errors:m,time:_(t.execution_summary.duration_ms)};yield`<?xml version=\
"1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${a(U)}>
`,yield`  <testsuite${a({...U,skipped:D,timestamp:t.run.started_at.slice(0,19)})}>
`;for(const k of s())yield k.map(S).join("");yield`  </testsuite>
</testsuites>
`}var R=e(5672),W=e(31650),B=e(99768);const f="results.json",P="test-report.md",y={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function A(t){return[f,P,...t.map(n=>y[n])]}const C={[y.junit]:/<!-- Written by Tiergate -->/,
[y.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[y.html]:/<title>Tiergate<\/title>/};function T(t,n=[]){for(const[s,r]of Object.entries(C)){const l=(0,u.join)(t,s);!n.some(m=>m.endsWith(s))&&r.test((0,W.
on)(l,2048,"start"))&&(0,B.nM)(l)}}function K(t,n){for(const s of A(n))(0,B.nM)((0,u.join)(t,s));T(t)}function x(t,n){const s=(0,o.openSync)(t,"w");try{for(const r of n)(0,o.writeFileSync)(s,r)}finally{
(0,o.closeSync)(s)}}function*N(t,n){yield`${JSON.stringify({...t,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*n.rows.spool.bytes(),yield`],
  "deviations": [`,yield*n.deviations.spool.bytes(),yield`]
}
`}async function G(t,n){if(t==="html"){const{htmlPage:r}=await e.e(9017).then(e.bind(e,19017));return(l,m,D)=>r(D,{record:l,tests:m,...n})}const s=t==="junit"?L:M;return(r,l)=>s(j(r,()=>l.batches()))}
async function J(t,n){return new Map(await Promise.all(t.map(async s=>[s,await G(s,n)])))}function F(t,{record:n,tests:s,exports:r}){(0,o.mkdirSync)(t,{recursive:!0}),T(t,n.reports.map(({file:l})=>l)),
x((0,u.join)(t,f),N(n,s)),(0,o.writeFileSync)((0,u.join)(t,P),(0,R.B)(n,{}));for(const[l,m]of r)x((0,u.join)(t,y[l]),m(n,s,t))}}),99768:((O,c,e)=>{e.d(c,{b$:()=>$,bx:()=>j,hW:()=>E,nM:()=>p,uP:()=>v});
var o=e(73024),u=e.n(o),d=e(76760),I=e.n(d);function g(i,a){try{(0,o.linkSync)(i,a)}catch{(0,o.copyFileSync)(i,a)}}function j(i,a){(0,o.mkdirSync)(a,{recursive:!0});for(const _ of(0,o.readdirSync)(i,{
withFileTypes:!0}))(_.isDirectory()?j:g)((0,d.join)(i,_.name),(0,d.join)(a,_.name))}function p(i){try{(0,o.unlinkSync)(i)}catch(a){if(a.code!=="ENOENT")throw a}}function E(i){try{if(!(0,o.lstatSync)(i).
isDirectory())return(0,o.unlinkSync)(i);for(const a of(0,o.readdirSync)(i))E((0,d.join)(i,a));(0,o.rmdirSync)(i)}catch{}}const M=1024*1024;function $(i){return["ENOSPC","EDQUOT"].includes(i?.code??"")}
function v(i){try{const{blocks:a,bavail:_,bsize:h}=(0,o.statfsSync)(i);return a>0&&_*h<M}catch{return!1}}})};
