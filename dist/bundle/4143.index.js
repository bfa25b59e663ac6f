export const id=4143,ids=[4143],modules={91915:((x,v,e)=>{e.d(v,{RI:()=>L,iM:()=>c,r$:()=>R});var u=e(31421),I=e.n(u),l=e(4461);const L="tiergate-record";function R(p){return new RegExp(`^${L}-[\\w.-]*\
-attempt-\\d+-[\\da-f]+$`).test(p)}function U(p){return p.includes("GHES")?"GitHub Enterprise Server does not have this artifact service":p.includes("Unable to get the ACTIONS_")?"this job has no arti\
fact service":(0,l.TM)(p).replace(/\?\S*|\.$/g,"")}function c(p,{env:h,launcher:A,cancel:j},_){return new Promise(y=>{const S=[],M=(0,u.spawn)(process.execPath,[A,JSON.stringify(p)],{env:h,stdio:["ign\
ore","ignore","ignore","ipc"],signal:j,killSignal:"SIGKILL"});let O;const T=setTimeout(()=>{O===void 0&&(O="the artifact service did not answer in time"),M.kill("SIGKILL")},_);M.on("message",P=>{"faul\
t"in P?O=P.fault&&U(P.fault):S.push(P),T.refresh()}),M.on("error",({message:P})=>O=j.aborted?"the run was cancelled":P),M.on("close",()=>{clearTimeout(T),y({transferred:S,fault:O===void 0?"the transfe\
r ended early":O})})})}}),44143:((x,v,e)=>{e.r(v),e.d(v,{downloadRecords:()=>d,uploadRun:()=>r});var u=e(77598),I=e.n(u),l=e(73024),L=e.n(l),R=e(48161),U=e.n(R),c=e(76760),p=e.n(c),h=e(40515),A=e(99768),
j=e(45461),_=e(91915);const y=2e4,S=1e3,M=45e3,O=80;function T({env:o}){return(0,l.mkdtempSync)((0,c.join)(o.RUNNER_TEMP||(0,R.tmpdir)(),"tiergate-artifacts-"))}function P({name:o,job:f}){return`${(o.
match(/\w[\w.]*/g)??[]).join("-").slice(0,O)}-attempt-${f?.attempt??1}-${(0,u.randomBytes)(4).toString("hex")}`}async function r({run:o},f,m){const $=P(o),B=T(m);try{const D=(0,c.join)(B,`tiergate-rep\
ort-${$}.html`);(0,l.copyFileSync)((0,c.join)(f,h.Jb.html),D);const F=o.mode==="merge"?"tiergate-merged":_.RI,K=[{path:(0,c.join)(f,h.yG),zipAs:`${F}-${$}`},{path:D}],N=y+Math.max(...K.map(({path:a})=>(0,l.
statSync)(a).size))/S,{transferred:G,fault:J}=await(0,_.iM)({upload:K},m,N),[W,t]=G,n=(0,j.Vp)(m.env);if(t)return n?{pageUrl:`${n}/artifacts/${t.id}`}:{};const s=W?h.Jb.html:"the record",i=W||o.mode===
"merge"?"":", but a merge will not find this record";return{warning:`Tiergate could not upload ${s}: ${J}. The verdict stands${i}.`}}finally{(0,A.hW)(B)}}async function d(o){const f=T(o),{transferred:m,
fault:$}=await(0,_.iM)({downloadTo:f},o,M);return{files:m.map(({name:D})=>D).sort().map(D=>({name:D,path:(0,c.join)(f,D,h.yG)})),fault:$}}}),40515:((x,v,e)=>{e.d(v,{Jb:()=>m,Uq:()=>f,yG:()=>o,um:()=>J,
N0:()=>F,Gw:()=>$,ak:()=>W});var u=e(73024),I=e(76760),l=e(24325);function L({test_name:t}){const n=t.split(" > ");return{name:n.pop()||"unnamed",suite:n}}function R({verdict:t,reasons:n,test_results:s}){
if(t==="green"||s.some(l.N6))return[];const i={duration_ms:null,stack_trace:null,expected_result:null,actual_result:null,file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verd\
ict",status:"ERROR",error_message:n.join(`
`),...i}]}function U(t,n){function*s(){yield*n(),yield R(t)}const i=(0,l.Vl)();for(const a of s())a.forEach(E=>(0,l.kX)(i,E));return{record:t,counts:i,rows:s}}const c={PASS:"passed",FAIL:"failed",ERROR:"\
failed",SKIP:"skipped"};function p(t){const{suite:n,name:s}=L(t);return{name:s,status:c[t.status],duration:Math.round(t.duration_ms??0),suite:n.length>0?n:void 0,rawStatus:t.status,message:t.error_message??
void 0,trace:t.stack_trace??void 0,filePath:t.file??void 0,line:t.line??void 0,flaky:t.flaky}}function*h({record:t,counts:n,rows:s}){const{run:i}=t,a={name:"tiergate",version:i.tiergate_version},E={tests:n.
total_tests,passed:n.passed,failed:n.failed+n.errors,skipped:n.skipped,pending:0,other:0,flaky:n.flaky,start:Date.parse(i.started_at),stop:Date.parse(i.finished_at)};yield`{"reportFormat":"CTRF","spec\
Version":"0.0.0","results":{"tool":${JSON.stringify(a)},`,yield`"summary":${JSON.stringify(E)},"tests":[`;let g="";for(const C of s())C.length!==0&&(yield g+C.map(X=>`
${JSON.stringify(p(X))}`).join(","),g=",");yield`]}}
`}var A=e(4461);const j={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function _(t,n=/[&<>"\n]/g){return(0,A.wh)(t).replace(/[\ufffe\uffff]/g,"").replace(n,s=>j[s]??"")}function y(t){return Object.
entries(t).map(([n,s])=>s===null?"":` ${n}="${_(String(s))}"`).join("")}function S(t){return(t/1e3).toFixed(3)}function M({status:t,flaky:n,error_message:s,stack_trace:i,file:a,line:E}){if(t==="SKIP")
return`<skipped${y({message:s})}/>`;if(t==="PASS")return n?`<flakyFailure${y({message:s,type:"flaky"})}/>`:"";const g=t==="FAIL"?"failure":"error",C=[i,a&&E?`    at ${a}:${E}:1`:null].filter(Boolean).
join(`
`);return`<${g}${y({message:s})}>${_(C,/[&<>]/g)}</${g}>`}function O(t){const{suite:n,name:s}=L(t),i=[t.file??t.step,...n].filter(Boolean).join(" > ")||null,a=t.duration_ms===null?null:S(t.duration_ms);
return`    <testcase${y({name:s,classname:i,time:a})}>${M(t)}</testcase>
`}function*T({record:t,counts:n,rows:s}){const{total_tests:i,failed:a,errors:E,skipped:g}=n,C={name:t.run.name,tests:i,failures:a,errors:E,time:S(t.execution_summary.duration_ms)};yield`<?xml version=\
"1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${y(C)}>
`,yield`  <testsuite${y({...C,skipped:g,timestamp:t.run.started_at.slice(0,19)})}>
`;for(const X of s())yield X.map(O).join("");yield`  </testsuite>
</testsuites>
`}var P=e(5672),r=e(31650),d=e(99768);const o="results.json",f="test-report.md",m={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function $(t){return[o,f,...t.map(n=>m[n])]}const B={[m.junit]:/<!-- Written by Tiergate -->/,
[m.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[m.html]:/<title>Tiergate<\/title>/};function D(t,n=[]){for(const[s,i]of Object.entries(B)){const a=(0,I.join)(t,s);!n.some(E=>E.endsWith(s))&&i.test((0,r.
on)(a,2048,"start"))&&(0,d.nM)(a)}}function F(t,n){for(const s of $(n))(0,d.nM)((0,I.join)(t,s));D(t)}function K(t,n){const s=(0,u.openSync)(t,"w");try{for(const i of n)(0,u.writeFileSync)(s,i)}finally{
(0,u.closeSync)(s)}}function*N(t,n){yield`${JSON.stringify({...t,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*n.rows.spool.bytes(),yield`],
  "deviations": [`,yield*n.deviations.spool.bytes(),yield`]
}
`}async function G(t,n){if(t==="html"){const{htmlPage:i}=await e.e(9017).then(e.bind(e,19017));return(a,E,g)=>i(g,{record:a,tests:E,...n})}const s=t==="junit"?T:h;return(i,a)=>s(U(i,()=>a.batches()))}
async function J(t,n){return new Map(await Promise.all(t.map(async s=>[s,await G(s,n)])))}function W(t,{record:n,tests:s,exports:i}){(0,u.mkdirSync)(t,{recursive:!0}),D(t,n.reports.map(({file:a})=>a)),
K((0,I.join)(t,o),N(n,s)),(0,u.writeFileSync)((0,I.join)(t,f),(0,P.B)(n,{}));for(const[a,E]of i)K((0,I.join)(t,m[a]),E(n,s,t))}}),99768:((x,v,e)=>{e.d(v,{b$:()=>S,hW:()=>_,kP:()=>P,mo:()=>A,nM:()=>j,rw:()=>T,
uP:()=>M});var u=e(77598),I=e.n(u),l=e(73024),L=e.n(l),R=e(48161),U=e.n(R),c=e(76760),p=e.n(c),h=e(31650);function A(r,d){(0,l.mkdirSync)(d,{recursive:!0});for(const o of(0,l.readdirSync)(r,{withFileTypes:!0}))
(o.isDirectory()?A:l.copyFileSync)((0,c.join)(r,o.name),(0,c.join)(d,o.name))}function j(r){try{(0,l.unlinkSync)(r)}catch(d){if(d.code!=="ENOENT")throw d}}function _(r){try{if(!(0,l.lstatSync)(r).isDirectory())
return(0,l.unlinkSync)(r);for(const d of(0,l.readdirSync)(r))_((0,c.join)(r,d));(0,l.rmdirSync)(r)}catch{}}const y=1024*1024;function S(r){return["ENOSPC","EDQUOT"].includes(r?.code??"")}function M(r){
try{const{blocks:d,bavail:o,bsize:f}=(0,l.statfsSync)(r);return d>0&&o*f<y}catch{return!1}}const O=720*60*60*1e3;function T(r,d,o){const f=o.XDG_CACHE_HOME||o.LOCALAPPDATA||(0,c.join)((0,R.homedir)(),
".cache");return(0,c.join)(f,"tiergate",r,(0,u.createHash)("sha256").update(d).digest("hex").slice(0,16))}function P(r){for(const d of(0,h.wX)((0,c.dirname)(r)).map(o=>(0,c.join)((0,c.dirname)(r),o))){
const{mtimeMs:o=1/0}=(0,l.statSync)(d,{throwIfNoEntry:!1})??{};o<Date.now()-O&&_(d)}}})};
