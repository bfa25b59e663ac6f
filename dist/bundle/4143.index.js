"use strict";exports.id=4143,exports.ids=[4143],exports.modules={91915:((W,T,s)=>{s.d(T,{RI:()=>v,iM:()=>m,r$:()=>S});var r=s(31421),g=s.n(r),d=s(4461);const v="tiergate-record";function S(_){return new RegExp(`^${v}\
-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(_)}function A(_){return _.includes("GHES")?"GitHub Enterprise Server does not have this artifact service":_.includes("Unable to get the ACTIONS_")?"this job ha\
s no artifact service":(0,d.TM)(_).replace(/\?\S*|\.$/g,"")}function m(_,{env:p,launcher:I,cancel:a},l){return new Promise(c=>{const O=[],D=(0,r.spawn)(process.execPath,[I,JSON.stringify(_)],{env:p,stdio:[
"ignore","ignore","ignore","ipc"],signal:a,killSignal:"SIGKILL"});let h;const j=setTimeout(()=>{h===void 0&&(h="the artifact service did not answer in time"),D.kill("SIGKILL")},l);D.on("message",P=>{"\
fault"in P?h=P.fault&&A(P.fault):O.push(P),j.refresh()}),D.on("error",({message:P})=>h=a.aborted?"the run was cancelled":P),D.on("close",()=>{clearTimeout(j),c({transferred:O,fault:h===void 0?"the tra\
nsfer ended early":h})})})}}),44143:((W,T,s)=>{s.r(T),s.d(T,{downloadRecords:()=>C,uploadRun:()=>x});var r=s(77598),g=s.n(r),d=s(73024),v=s.n(d),S=s(48161),A=s.n(S),m=s(76760),_=s.n(m),p=s(40515),I=s(
99768),a=s(45461),l=s(91915);const c=2e4,O=1e3,D=45e3,h=80;function j({env:u}){return(0,d.mkdtempSync)((0,m.join)(u.RUNNER_TEMP||(0,S.tmpdir)(),"tiergate-artifacts-"))}function P({name:u,job:y}){return`${(u.
match(/\w[\w.]*/g)??[]).join("-").slice(0,h)}-attempt-${y?.attempt??1}-${(0,r.randomBytes)(4).toString("hex")}`}async function x({run:u},y,E){const $=P(u),U=j(E);try{const M=(0,m.join)(U,`tiergate-rep\
ort-${$}.html`);(0,d.copyFileSync)((0,m.join)(y,p.Jb.html),M);const K=u.mode==="merge"?"tiergate-merged":l.RI,B=[{path:(0,m.join)(y,p.yG),zipAs:`${K}-${$}`},{path:M}],N=c+Math.max(...B.map(({path:i})=>(0,d.
statSync)(i).size))/O,{transferred:G,fault:J}=await(0,l.iM)({upload:B},E,N),[F,t]=G,n=(0,a.Vp)(E.env);if(t)return n?{pageUrl:`${n}/artifacts/${t.id}`}:{};const e=F?p.Jb.html:"the record",o=F||u.mode===
"merge"?"":", but a merge will not find this record";return{warning:`Tiergate could not upload ${e}: ${J}. The verdict stands${o}.`}}finally{(0,I.hW)(U)}}async function C(u){const y=j(u),{transferred:E,
fault:$}=await(0,l.iM)({downloadTo:y},u,D);return{files:E.map(({name:M})=>M).sort().map(M=>({name:M,path:(0,m.join)(y,M,p.yG)})),fault:$}}}),40515:((W,T,s)=>{s.d(T,{Jb:()=>E,Uq:()=>y,yG:()=>u,um:()=>J,
N0:()=>K,Gw:()=>$,ak:()=>F});var r=s(73024),g=s(76760),d=s(24325);function v({test_name:t}){const n=t.split(" > ");return{name:n.pop()||"unnamed",suite:n}}function S({verdict:t,reasons:n,test_results:e}){
if(t==="green"||e.some(d.N6))return[];const o={duration_ms:null,stack_trace:null,expected_result:null,actual_result:null,file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verd\
ict",status:"ERROR",error_message:n.join(`
`),...o}]}function A(t,n){function*e(){yield*n(),yield S(t)}const o=(0,d.Vl)();for(const i of e())i.forEach(f=>(0,d.kX)(o,f));return{record:t,counts:o,rows:e}}const m={PASS:"passed",FAIL:"failed",ERROR:"\
failed",SKIP:"skipped"};function _(t){const{suite:n,name:e}=v(t);return{name:e,status:m[t.status],duration:Math.round(t.duration_ms??0),suite:n.length>0?n:void 0,rawStatus:t.status,message:t.error_message??
void 0,trace:t.stack_trace??void 0,filePath:t.file??void 0,line:t.line??void 0,flaky:t.flaky}}function*p({record:t,counts:n,rows:e}){const{run:o}=t,i={name:"tiergate",version:o.tiergate_version},f={tests:n.
total_tests,passed:n.passed,failed:n.failed+n.errors,skipped:n.skipped,pending:0,other:0,flaky:n.flaky,start:Date.parse(o.started_at),stop:Date.parse(o.finished_at)};yield`{"reportFormat":"CTRF","spec\
Version":"0.0.0","results":{"tool":${JSON.stringify(i)},`,yield`"summary":${JSON.stringify(f)},"tests":[`;let R="";for(const L of e())L.length!==0&&(yield R+L.map(X=>`
${JSON.stringify(_(X))}`).join(","),R=",");yield`]}}
`}var I=s(4461);const a={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function l(t,n=/[&<>"\n]/g){return(0,I.wh)(t).replace(/[\ufffe\uffff]/g,"").replace(n,e=>a[e]??"")}function c(t){return Object.
entries(t).map(([n,e])=>e===null?"":` ${n}="${l(String(e))}"`).join("")}function O(t){return(t/1e3).toFixed(3)}function D({status:t,flaky:n,error_message:e,stack_trace:o,file:i,line:f}){if(t==="SKIP")
return`<skipped${c({message:e})}/>`;if(t==="PASS")return n?`<flakyFailure${c({message:e,type:"flaky"})}/>`:"";const R=t==="FAIL"?"failure":"error",L=[o,i&&f?`    at ${i}:${f}:1`:null].filter(Boolean).
join(`
`);return`<${R}${c({message:e})}>${l(L,/[&<>]/g)}</${R}>`}function h(t){const{suite:n,name:e}=v(t),o=[t.file??t.step,...n].filter(Boolean).join(" > ")||null,i=t.duration_ms===null?null:O(t.duration_ms);
return`    <testcase${c({name:e,classname:o,time:i})}>${D(t)}</testcase>
`}function*j({record:t,counts:n,rows:e}){const{total_tests:o,failed:i,errors:f,skipped:R}=n,L={name:t.run.name,tests:o,failures:i,errors:f,time:O(t.execution_summary.duration_ms)};yield`<?xml version=\
"1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${c(L)}>
`,yield`  <testsuite${c({...L,skipped:R,timestamp:t.run.started_at.slice(0,19)})}>
`;for(const X of e())yield X.map(h).join("");yield`  </testsuite>
</testsuites>
`}var P=s(5672),x=s(31650),C=s(99768);const u="results.json",y="test-report.md",E={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function $(t){return[u,y,...t.map(n=>E[n])]}const U={[E.junit]:/<!-- Written by Tiergate -->/,
[E.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[E.html]:/<title>Tiergate<\/title>/};function M(t,n=[]){for(const[e,o]of Object.entries(U)){const i=(0,g.join)(t,e);!n.some(f=>f.endsWith(e))&&o.test((0,x.
on)(i,2048,"start"))&&(0,C.nM)(i)}}function K(t,n){for(const e of $(n))(0,C.nM)((0,g.join)(t,e));M(t)}function B(t,n){const e=(0,r.openSync)(t,"w");try{for(const o of n)(0,r.writeFileSync)(e,o)}finally{
(0,r.closeSync)(e)}}function*N(t,n){yield`${JSON.stringify({...t,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*n.rows.spool.bytes(),yield`],
  "deviations": [`,yield*n.deviations.spool.bytes(),yield`]
}
`}async function G(t,n){if(t==="html"){const{htmlPage:o}=await s.e(9017).then(s.bind(s,19017));return(i,f,R)=>o(R,{record:i,tests:f,...n})}const e=t==="junit"?j:p;return(o,i)=>e(A(o,()=>i.batches()))}
async function J(t,n){return new Map(await Promise.all(t.map(async e=>[e,await G(e,n)])))}function F(t,{record:n,tests:e,exports:o}){(0,r.mkdirSync)(t,{recursive:!0}),M(t,n.reports.map(({file:i})=>i)),
B((0,g.join)(t,u),N(n,e)),(0,r.writeFileSync)((0,g.join)(t,y),(0,P.B)(n,{}));for(const[i,f]of o)B((0,g.join)(t,E[i]),f(n,e,t))}}),99768:((W,T,s)=>{s.d(T,{b$:()=>p,hW:()=>m,mo:()=>S,nM:()=>A,uP:()=>I});
var r=s(73024),g=s.n(r),d=s(76760),v=s.n(d);function S(a,l){(0,r.mkdirSync)(l,{recursive:!0});for(const c of(0,r.readdirSync)(a,{withFileTypes:!0}))(c.isDirectory()?S:r.copyFileSync)((0,d.join)(a,c.name),
(0,d.join)(l,c.name))}function A(a){try{(0,r.unlinkSync)(a)}catch(l){if(l.code!=="ENOENT")throw l}}function m(a){try{if(!(0,r.lstatSync)(a).isDirectory())return(0,r.unlinkSync)(a);for(const l of(0,r.readdirSync)(
a))m((0,d.join)(a,l));(0,r.rmdirSync)(a)}catch{}}const _=1024*1024;function p(a){return["ENOSPC","EDQUOT"].includes(a?.code??"")}function I(a){try{const{blocks:l,bavail:c,bsize:O}=(0,r.statfsSync)(a);
return l>0&&c*O<_}catch{return!1}}})};
