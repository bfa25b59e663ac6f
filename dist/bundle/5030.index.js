export const id=5030,ids=[5030,8734],modules={6644:((H,y,s)=>{s.d(y,{$z:()=>g,XN:()=>r,c1:()=>n,dM:()=>E,pD:()=>d});function d(o,t=f=>f){const f=new Map;for(const m of o){const a=t(m);f.has(a)||f.set(
a,m)}return[...f.values()]}function E(o){return[...new Set(o)].filter(t=>t!==null)}function g(o,t){const f=new Map;for(const m of o){const a=t(m),p=f.get(a);p?p.push(m):f.set(a,[m])}return f}function n(o,t){
return[...g(o,t).values()]}function r(o,t){return o.reduce((f,m)=>f+(t(m)??0),0)}}),24325:((H,y,s)=>{s.d(y,{N6:()=>o,Vl:()=>g,W_:()=>r,kX:()=>n});var d=s(6644);const E={PASS:"passed",FAIL:"failed",ERROR:"\
errors",SKIP:"skipped"};function g(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function n(t,f,m=1){t.total_tests+=m,t[E[f.status]]+=m,f.flaky&&(t.flaky+=m)}function r(t){const f=t.
filter(a=>a!==null);if(f.length===0)return null;const m=g();for(const a of Object.keys(m))m[a]=(0,d.XN)(f,p=>p[a]);return m}function o({status:t}){return t==="FAIL"||t==="ERROR"}}),31628:((H,y,s)=>{s.
d(y,{B:()=>E,i:()=>d});function d(g,n){const r=Math.min(g.length,n.length);let[o,t]=[0,0];for(;o<r&&g[o]===n[o];)o++;for(/[\ud800-\udbff]/.test(g.charAt(o-1))&&o--;t<r-o&&g[g.length-1-t]===n[n.length-
1-t];)t++;return/[\udc00-\udfff]/.test(g.charAt(g.length-t))&&t--,{start:o,end:t}}function E(g){const n=[];let r=[];for(const o of g)o.sign==="-"?r.push(o):o.sign!=="+"?r=[]:n.push(...r.splice(0,1).map(
t=>[t,o]));return n}}),38005:((H,y,s)=>{s.d(y,{K:()=>d,O:()=>E});function d(g){return g.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function E(g){return d(g).replaceAll("/","\\/")}}),24307:((H,y,s)=>{s.d(y,
{RZ:()=>E,ZU:()=>g,y3:()=>d});function d(n){const r=new Map;return o=>{let t=r.get(o);return t===void 0&&!r.has(o)&&r.set(o,t=n(o)),t}}function E(n){const r=d(n);return()=>r(void 0)}function g(n,r=2e4){
const o=new Map;return t=>{const f=o.get(t);if(f!==void 0)return f;o.size>=r&&o.clear();const m=n(t);return o.set(Buffer.from(t).toString(),m),m}}}),91933:((H,y,s)=>{s.d(y,{EK:()=>f,UO:()=>o,bV:()=>r,
iZ:()=>t,jt:()=>n,uJ:()=>g});var d=s(76760),E=s.n(d);function g(...m){return d.posix.join(...m).replace(/(.)\/$/,"$1")}function n(m){const a=m.lastIndexOf("/");return a<0?".":m.slice(0,a)}function r(m){
return m.slice(m.lastIndexOf("/")+1)}function o(m,a){return m==="."||a.startsWith(m)&&(a[m.length]??"/")==="/"}function t(m,a){return d.posix.relative(`/${m}`,`/${a}`)||"."}function f(m,a){return o(m,
a)||o(a,m)}}),4461:((H,y,s)=>{s.d(y,{CQ:()=>f,S5:()=>o,TM:()=>n,fL:()=>t,hS:()=>r,wh:()=>g});const d=/[\x00-\x08\x0b-\x1f\x7f]/,E=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function g(m){return d.test(m)?m.replace(E,"").replace(/\r\n?/g,`
`):m}function n(m){return m.trimStart().split(`
`,1)[0]??""}function r(m,a,p=`${a}s`){return`${String(m).replace(/\B(?=(\d{3})+$)/g,",")} ${m===1?a:p}`}function o(m){if(m<999.5)return`${Math.round(m)} ms`;if(m<59950)return`${Number((m/1e3).toFixed(
1))} s`;const a=Math.round(m/1e3);return`${Math.floor(a/60)} min${a%60?` ${a%60} s`:""}`}function t(m){return`${Math.floor(m*100+1e-9)/100}%`}function f({commit:m,uncommitted:a}){return m===null?"in a\
n earlier run":`on ${m.slice(0,7)}${a?" with uncommitted changes":""}`}}),28734:((H,y,s)=>{s.d(y,{Problem:()=>g,RS:()=>E,Uu:()=>d,messageOf:()=>r,ny:()=>n});const d=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function E(o){return{cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class g extends Error{blocker;constructor(t){
super(`${t.cause} ${t.remedy}`),this.blocker=t}}class n extends g{constructor(t,f,m={}){super({cause:t,remedy:f,category:"VALIDATION_ERROR",...m})}}function r(o){return typeof o=="object"&&o!==null&&"\
message"in o?String(o.message):String(o)}}),9812:((H,y,s)=>{s.d(y,{$N:()=>E,BE:()=>g,KH:()=>n,rl:()=>d});function d({leg:r,step:o,text:t}){return`${r?`[${r}] `:""}${o?`${o}: `:""}${t}`}function E(r){return r.
remedy?`${d(r)} ${r.remedy}`:d(r)}function g({category:r}){return r!==void 0}function n(r,o){return o.step===(r.planned_id??r.id)&&(o.leg??r.leg)===r.leg}}),23803:((H,y,s)=>{s.d(y,{As:()=>f,Mj:()=>t,PJ:()=>n,
Sx:()=>r,We:()=>g,c1:()=>o,v3:()=>m});var d=s(6644),E=s(91933);function g(a){return a.filter(({unreached:p})=>p.length>0).map(({unreached:p})=>`No step runs the test ${p.length===1?"file":"files"} ${p.
join(", ")}.`).sort()}function n(a){return a.left_out.filter(({status:p})=>p==="unaffected")}function r(a){return[...a.steps,...n(a).map(p=>({...p,reasons:[]}))]}function o(a){const p=(0,d.$z)([...a].
sort(),E.jt);return Object.fromEntries([...p].map(([u,$])=>[u,$.map(E.bV)]))}function t({test_files:a={}}){return Object.entries(a).flatMap(([p,u])=>u.map($=>(0,E.uJ)(p,$)))}function f({counts:a,exit_code:p,
timed_out:u,cached:$,narrowed:l}){return a!==null&&a.errors===0&&p!==null&&!u&&!$&&!l}function m({unaffected_files:a=[]}){return a.flatMap(({files:p})=>t({test_files:p}))}}),43228:((H,y,s)=>{s.d(y,{BZ:()=>E,
iB:()=>d,lG:()=>g});const d=["typecheck","unit","integration","e2e","coverage","lint","mutation"],E=["unit","integration","e2e"];function g(n){return E.includes(n)}}),20194:((H,y,s)=>{s.d(y,{A6:()=>o,
Sp:()=>r,f:()=>g,zk:()=>n});var d=s(4461);const E={coverage:{name:"coverage target",clean:"Every project meets its coverage target.",work:"raise coverage"},mutation:{name:"mutation",clean:"The tests n\
oticed every mutant.",work:"kill the mutants"},functions:{name:"functions",clean:"Every function ran.",work:"call the functions"},branches:{name:"branches",clean:"Every branch of the code that ran was\
 taken.",work:"take the branches"},"skipped-tests":{name:"skipped tests",clean:"No test was skipped.",work:"run or delete the skipped tests"}},g="The audit did not run.";function n({dimensions:t}){const f=t.
filter(({status:a})=>a==="clean").map(({name:a})=>E[a].clean),m=t.filter(({status:a})=>a==="not-measured").map(({name:a})=>E[a].name);return[...f.length>0?f:["None."],...m.length>0?[`Not measured, so \
there may be more findings: ${m.join(", ")}.`]:[]]}function r({dimensions:t,findings:f}){return`${t.map(m=>E[m].work).join(", ")} (${(0,d.hS)(f.length,"finding")})`}function o({tiers:t},f){const m=t.find(
({name:a})=>a===f)?.status;return m==="unavailable"?`UNAVAILABLE: no ${f} command is configured.`:m==="not-selected"?"Not measured: it was not selected.":m==="failed"||m==="blocked"?"Not measured: it \
did not finish.":"Not measured: it gave no figures."}}),35854:((H,y,s)=>{s.d(y,{D:()=>E});var d=s(83112);function E({preparations:g,steps:n}){const r=g.filter(t=>!t.passed).map(({kind:t,directory:f,command:m,
exit_code:a,output_tail:p,log:u})=>({label:(0,d.oR)([t,f!=="."&&f]),directory:f,command:m,ending:a===null?"did not finish":`exit ${a}`,output:p??"",log:u})),o=n.map(t=>({label:(0,d.vO)(t),directory:t.
directory,command:t.command,ending:(0,d.pG)(t),output:t.output_tail??"",log:t.log}));return[...r,...o].filter(({output:t})=>t.trim()!=="")}}),33542:((H,y,s)=>{s.d(y,{NI:()=>en,tE:()=>un,NK:()=>hn,Gh:()=>B,
ex:()=>z,vs:()=>tn,ue:()=>q,jO:()=>G});var d=s(4461),E=s(61318),g=s(75367),n=s(31628),r=s(24307);const o=3,t=100,f=30,m=300,a=24,p=/(?![\n\t])\p{Cc}/gu,u={" ":"\xB7","	":"\\t","\r":"\\r"},$={sign:"\u2026",
text:""},l=/^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;function h(w,x){return x.map(C=>({sign:w,text:C}))}function T(w){const x=l.
exec(w);if(!x)return null;const[{length:C},W=""]=x,k=x[0].includes("+++")?1:2,F=w.slice(x.index+C).split(`
`),Y=F.findIndex(ln=>ln!==""&&!(ln.startsWith(W)&&/^[-+ @]/.test(ln.slice(W.length)))),J=(Y<0?F:F.slice(0,Y)).map(ln=>{const mn=ln.slice(W.length);return mn.startsWith("@@")?$:{sign:mn[0]==="-"||mn[0]===
"+"?mn[0]:" ",text:mn.slice(k)}}),fn=[w.slice(0,x.index),...Y<0?[]:F.slice(Y)].join(`
`);return J.some(R)?{lines:J,rest:fn}:null}function I(w,x){const[C,W]=[w.split(`
`),x.split(`
`)],k=(0,E.E)(C,W,{maxEditLength:m});if(k)return k.flatMap(({added:J,removed:fn,value:ln})=>h(J?"+":fn?"-":" ",ln));const F=C.findIndex((J,fn)=>J!==W[fn]),Y=F<0?C.length:F;return[...h(" ",C.slice(0,Y)),
...h("-",C.slice(Y)),...h("+",W.slice(Y))]}function R({sign:w}){return w==="-"||w==="+"}function S(w,x){const{start:C,end:W}=(0,n.i)(w,x),[k,F]=[w.slice(C,w.length-W),x.slice(C,x.length-W)],Y=(0,g.pR)(
k,F,{maxEditLength:m})??[{value:k,added:!1,removed:!0},{value:F,added:!0,removed:!1}],J=(ln,mn,Mn)=>ln.length>mn+Mn+1?`${ln.slice(0,mn)}\u2026${ln.slice(ln.length-Mn)}`.replace(/\p{Surrogate}/gu,""):ln,
fn=ln=>[J(w.slice(0,C),0,f),...Y.filter(mn=>!mn[ln]).map(({value:mn,added:Mn,removed:En})=>Mn||En?mn:J(mn,f,f)),J(w.slice(w.length-W),f,0)].join("");return[fn("added"),fn("removed")]}function v(w){return w.
normalize().replace(/\p{Cf}/gu,"").replace(/\s+/g," ").trim()}function M(w){const x=(w.codePointAt(0)??0).toString(16).padStart(4,"0");return u[w]??`\\u{${x}}`}function P(w,x){const{start:C,end:W}=(0,n.
i)(w,x),k=F=>F.slice(0,C)+F.slice(C,F.length-W).replace(/[^!-~]/gu,M)+F.slice(F.length-W);return[k(w),k(x)]}function c(w,x){const C=[(0,d.wh)(w),(0,d.wh)(x)];return C[0].trim()!==C[1].trim()?C:[w.replace(
p,M),x.replace(p,M)]}function j(w){const x=w.map(C=>({...C}));for(const[C,W]of(0,n.B)(x).slice(0,a))Math.max(C.text.length,W.text.length)>t&&([C.text,W.text]=S(C.text,W.text)),v(C.text)===v(W.text)&&([
C.text,W.text]=P(C.text,W.text));return x}function N(w){const x=F=>w.slice(Math.max(0,F-o),F+o+1).some(R),C=[];let W=[];const k=()=>{W.length>0&&C.push(...W.length===1?W:[$]),W=[]};for(const[F,Y]of w.
entries())x(F)&&Y.sign!=="\u2026"?(k(),C.push(Y)):W.push(Y);for(k();C.at(-1)?.sign===" "&&!C.at(-1)?.text.trim();)C.pop();return C}function X(w){const{expected_result:x,actual_result:C}=w,W=(0,d.wh)(w.
error_message??""),k=x!==null&&C!==null&&x!==C,F=T(W)??(k&&{lines:I(...c(x,C)),rest:W});return F?{...F,lines:j(N(F.lines))}:null}const sn=(0,r.y3)(X);var nn=s(13629),rn=s(81475),dn=s(83112);const gn=/\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|Expected value to [\w ]+:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i,
Sn=/ ?(?:==> )?expected: ?<[^]*/,$n=/^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/,On=/^\s*Messages: +\t(.*)/m,vn={lines:4,width:160},pn={words:100,value:50},D=5,b=24,V=["- expected","+\
 received"];function B(w){const x=w.error_message?.trim()??"",C=w.stack_trace?.trimEnd()??"",W=x.includes(C.trim())?x:(0,dn.oR)([!C.includes(x)&&x,(0,rn.J)(C)],`

`);return(0,dn.oR)([W,...(w.later_errors??[]).filter(k=>!W.includes(k))],`

`)}function z(w,x,C){const W=J=>!x.includes(J),k=(0,rn.M)(w?.stack_trace??"").filter(W),F=w?.later_errors?.filter(W)??[],Y=J=>fn=>(0,nn.$Q)(`${J}: ${(0,nn.TN)(fn)}`,C);return[...(0,nn.Dt)(k,D,Y("Cause\
d by")),...(0,nn.Dt)(F,D,Y("Also failed"))]}function G(w,x){return w?.output?`Output of the test:
${(0,nn.w$)(w.output,x).replace(/^/gm,"  ")}`:""}function q({finding:w,test:x}){const C=x&&sn(x),k=(0,d.wh)(C?.rest??x?.error_message??w?.message??"").replace($n,"").trim().replace(/\n\s*\n/g,`
`);if(!C)return{message:k,diff:[]};const[F=""]=k.replace(Sn,"").split(gn,1),Y=F.split(`
`).map(fn=>(0,nn.$Q)(fn.trimEnd(),vn.width)),J=Y.length>vn.lines?Y.slice(0,1):Y;return{message:(0,dn.oR)([...J,On.exec(k)?.[1]],`
`),diff:C.lines}}function tn({message:w,diff:x}){const[C="",W=""]=["-","+"].map(Y=>(0,nn.$Q)(x.find(J=>J.sign===Y)?.text.trim().replace(/,$/,"")??"",pn.value)),k=(0,d.TM)(w);if(k.includes(C)&&k.includes(
W))return(0,nn.$Q)(k,pn.words+pn.value);const F=(0,dn.oR)([C&&`expected ${C}`,W&&`received ${W}`],", ");return(0,dn.oR)([(0,nn.$Q)(k,pn.words).replace(/[:.]$/,""),F],": ")}function en(w,{lines:x,width:C}){
const[W,k]=w;if(!W)return[];if(w.length===2&&W.sign==="-"&&k?.sign==="+")return[W,k].map(({text:Y},J)=>(0,nn.$Q)(`${V[J]}: ${Y}`,C));const F=on(w,Math.min(x,b));return[...V,"",...F.map(({sign:Y,text:J})=>(0,nn.
$Q)(`${Y} ${J}`.trimEnd(),C))]}function on(w,x){if(w.length<=x)return w;const C=Math.ceil(x/3),W=Y=>({sign:"\u2026",text:(0,d.hS)(Y,"more line")}),k=[];let F=0;for(;F<w.length&&k.length<x;){let Y=F+1;
for(;w[Y]&&w[Y]?.sign===w[F]?.sign;)Y++;k.push(...w.slice(F,Math.min(Y,F+C))),Y-F>C&&k.push(W(Y-F-C)),F=Y}return F<w.length?[...k,W(w.length-F)]:k}function un({excerpt:w,line:x},C){if(!w)return[];const{
first_line:W}=w,k=w.lines.map(J=>(0,d.wh)(J).replace(/\t/g,"  ")),F=String(W+k.length-1).length,Y=Math.min(...k.filter(J=>J.trim()).map(J=>J.search(/\S/)));return k.map((J,fn)=>{const ln=W+fn;return(0,nn.
$Q)(`${ln===x?">":" "} ${String(ln).padStart(F)} | ${J.slice(Y)}`.trimEnd(),C)})}function hn({title:w,message:x}){return x.includes(w)?x:w.includes(x)?w:(0,dn.oR)([w.replace(/\.$/,""),x],": ")}}),84354:((H,y,s)=>{
s.d(y,{g:()=>$});var d=s(6644),E=s(4461),g=s(23803),n=s(43228),r=s(32156),o=s(66849),t=s(83112);function f({groups:l}){return(0,d.c1)(l,h=>h.kind).filter(([{kind:h}])=>h!=="test").map(h=>(0,r.B2)(h[0].
kind,(0,d.XN)(h,T=>T.count)))}function m({steps:l},{groups:h}){const T=new Set(h.map(S=>S.step?.tier)),I=l.filter(S=>(0,t.iI)(S.status)&&!T.has(S.tier)&&!S.counts?.failed&&!(0,t.Oz)(S,l)),R=S=>S.timed_out?
"timed out":S.status;return(0,d.c1)(I,R).map(S=>`${(0,d.dM)(S.map(M=>M.tier)).join(", ").replace(/, (\w+)$/," and $1")} ${R(S[0])}`)}function a(l,h){if(l.run.cancelled)return"the run was cancelled";if((0,o.
xx)(l))return"Tiergate could not run";const{failed:T,errors:I}=l.execution_summary,R=[(0,t.GK)(T,"test failed","tests failed"),(0,t.GK)(I,"test error","test errors"),...f(h),...m(l,h),(0,t.GK)(l.reports.
filter(({error:v})=>v!==null).length,"file unreadable","files unreadable"),l.findings.some(({kind:v,level:M})=>v==="guard"&&M==="error")&&"the change weakens the gate",l.findings.some(({kind:v,level:M})=>v===
"proof"&&M==="error")&&"the change is unproven",(0,t.GK)(l.remarks.reasons.filter(({code:v})=>v==="needed-job").length,"job did not pass","jobs did not pass")];return l.remarks.reasons.some(({code:v})=>v===
"step-failed"||v==="job-failed")&&!(0,t.oR)(R)?"a step of the job failed":(0,t.oR)(R,", ")||(l.completion.error===null?"":"the run could not be completed")}function p(l){if(l.matrix)return`${(0,E.hS)(
l.matrix.include.length,"matrix job")} planned, nothing run yet`;if(l.remarks.risks.some(({code:v})=>v==="no-records"))return"no job failed";if(l.run.mode==="audit")return"the audit ran";if(l.run.selection.
failed&&l.steps.length===0)return"nothing to rerun, so nothing ran";const{passed:h,skipped:T,flaky:I}=l.execution_summary,R=l.tiers.filter(({name:v,status:M})=>M==="passed"||M==="partial"&&(v!=="mutat\
ion"||l.mutation)),S=[h?(0,E.hS)(h,"test passed","tests passed"):(0,t.GK)(R.length,"tier passed","tiers passed"),(0,t.GK)(I,"flaky"),(0,t.GK)(T,"skipped"),(0,t.GK)((0,g.PJ)(l).length,"step unaffected",
"steps unaffected"),(0,t.GK)(new Set(l.steps.flatMap(g.v3)).size,"test file unaffected","test files unaffected"),l.coverage&&`${(0,t.OP)(l.coverage)} covered`];return(0,t.oR)(S,", ")}function u({run:l,
steps:h}){return l.selection.failed&&h.length>0?"Only the earlier failures ran":h.some(T=>T.narrowed&&(0,n.lG)(T.tier))?"Only some of the tests ran":""}function $(l,h){const T=l.verdict==="green"?["Gr\
een",p(l)]:["Red",a(l,h)];return(0,t.oR)([(0,t.oR)(T,": "),u(l)],". ")}}),32156:((H,y,s)=>{s.d(y,{B2:()=>f,SZ:()=>t,dJ:()=>m,o8:()=>l,rl:()=>a});var d=s(6644),E=s(4461),g=s(81475);const n=3,r=/^\s+at .*$/gm,
o={type:"type error",test:"test failure",lint:"lint problem",format:"format problem"};function t({kind:h,step:T,count:I},{groups:R}){const v=R.filter(M=>M.kind===h).length===1?o[h].replace(/^./,M=>M.toUpperCase())+
(I>1?"s":""):f(h,I);return h==="test"&&T?`${v} \xB7 ${T.tier}`:v}function f(h,T){return(0,E.hS)(T,o[h])}function m(h){const T=new Map(h.steps.map(R=>[R.id,R])),I=new Map(h.test_results.map(R=>[R.tc_id,
R]));return h.findings.map(R=>({finding:R,test:I.get(R.tc_id??""),step:T.get(R.step??""),inChangedFile:Object.hasOwn(h.change?.lines??{},R.file??"")}))}function a({finding:h,test:T}){if(!T)return`${h.
rule}
${h.message}`;const I=T.error_message?.replace(r,"").trim(),R=(0,g.M)(T.stack_trace??"");return I?[I,T.expected_result,T.actual_result,...R].join(`
`):h.id}function p(h,T){const I=({test:R})=>+(R?.baseline==="already-failing");return Number(T.inChangedFile)-Number(h.inChangedFile)||I(h)-I(T)}function u(h){const T=(0,d.c1)(h,a).filter(S=>S.length>=
n),I=new Set(T.flat()),R=h.filter(S=>!I.has(S)).map(S=>[S]);return[...T.sort((S,v)=>v.length-S.length),...R].sort(([S],[v])=>p(S,v))}function $({finding:h}){return h.kind==="test"?"test":h.category??"\
lint"}function l(h){const T=m(h).filter(({finding:M})=>M.kind==="test"||M.kind==="diagnostic"),I=new Set(T.filter(({finding:M})=>M.level==="error").map(({step:M})=>M)),R=({finding:M,step:P})=>M.kind===
"test"||!P?M.level==="error":P.status==="failed"&&(M.level==="error"||!I.has(P)),S=(0,d.c1)(T.filter(R).sort(p),M=>`${$(M)} ${M.step?.tier} ${M.step?.project}`),v=([M])=>Object.keys(o).indexOf($(M));return S.
sort((M,P)=>p(M[0],P[0])||v(M)-v(P)),{groups:S.map(M=>({kind:$(M[0]),step:M[0].step,count:M.length,causes:u(M)})),failedSteps:[...new Set(S.flat().map(({step:M})=>M))],warnings:T.filter(M=>M.finding.kind===
"diagnostic"&&!R(M)).map(M=>M.finding)}}}),14869:((H,y,s)=>{s.d(y,{Lx:()=>g,Pb:()=>n,cC:()=>E});var d=s(24307);function E(r){return!/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(r)}const g=(0,d.
ZU)(r=>Buffer.from(r).toString().split("/").map(encodeURIComponent).join("/").replaceAll("(","%28").replaceAll(")","%29"));function n({run:r},{file:o,line:t,end_line:f}){if(!r.commit?.blob_url||!o||!E(
o))return null;const m=/\.(md|markdown|rst|adoc)$/i.test(o)?"?plain=1":"",a=t===null?"":`${m}#L${t}${f!==void 0&&f>t?`-L${f}`:""}`;return`${r.commit.blob_url}/${g(o)}${a}`}}),42495:((H,y,s)=>{s.d(y,{Bv:()=>h,
CS:()=>$,EU:()=>l,Qq:()=>u,TM:()=>I,aY:()=>f,e5:()=>R,tp:()=>S,uW:()=>T});var d=s(4461),E=s(13629);const g=/@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i,n=/[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
r=/^(?:[#>+=[-]|\d+[.)](?= |$))/,o={"<":"&lt;","&":"&amp;"};function t(v,M){const P=v.match(/`+/g)??[];return"`".repeat(P.reduce((c,j)=>Math.max(c,j.length+1),M))}function f(v){const M=(0,E.TN)(v),P=t(
M,1),c=P.length>1?" ":"";return M&&P+c+M+c+P}function m(v){return v.replace(n,M=>o[M]??`\\${M}`)}function a(v){return g.test(v)?v.replace(/\S+/g,M=>g.test(M)?/[.,]$/.test(M)?f(M.slice(0,-1))+M.slice(-1):
f(M):m(M)):m(v)}function p(v){return v.replace(r,M=>`${M.slice(0,-1)}\\${M.slice(-1)}`)}function u(v){return p(a((0,E.TN)(v)))}function $(v){const P=(0,E.TN)(v).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/).map(
(c,j)=>j%2?f(c):a(c));return p(P.reduce((c,j)=>c+(c.endsWith("`")&&j.startsWith("`")?" ":"")+j))}function l(v,M="text"){const P=(0,d.wh)(v),c=t(P,3);return`${c}${M}
${P}
${c}`}function h(...v){return v.flat().filter(Boolean).join(`

`)}function T(v,...M){const P=h(...M);return P&&`### ${v}

${P}`}function I(v,...M){const P=h(...M);return P&&`<details><summary>${v}</summary>

${P}

</details>`}function R(v){return v.map(M=>`- ${M}`).join(`
`)}function S(v,M){if(M.length===0)return"";const P=[...v.keys()].filter(N=>M.some(X=>X[N])),c=N=>`| ${P.map(X=>N[X]?.replaceAll("|","\\|")).join(" | ")} |`,j=v.map(N=>N.endsWith(":")?"--:":":--");return[
v.map(N=>N.replace(/:$/,"")),j,...M].map(c).join(`
`)}}),87288:((H,y,s)=>{s.d(y,{C:()=>E});const d={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function E(g){return(n,r)=>g&&r?`\x1B[${d[n]}m${r}\x1B[0m`:r}}),76538:((H,y,s)=>{s.d(y,{Q:()=>g});var d=s(
4461);const E=[["PASS","passes","pass"],["ERROR","cannot load","cannot load"],["SKIP","does not run","do not run"]];function g({status:n,reason:r,tests:o,kept_files:[t]=[]}){if(n==="not-applicable")return`\
not applicable: ${r}`;const f=$=>o.filter(({on_base:l})=>l===$).length,m=(0,d.hS)(o.length,o.some($=>$.tc_id!==null)?"new test":"new test file"),a=`${f("FAIL")} of ${m} ${f("FAIL")===1||o.length===1?"\
fails":"fail"} without this change`,p=E.filter(([$])=>f($)>0).map(([$,l,h])=>`${f($)} ${f($)===1?l:h}`),u=[a,p.join(" and ")].filter(Boolean).join(", ");return n!=="weak"?u:`weak: ${u}${t?` (the edit \
of ${t} stayed in place)`:""}`}}),66849:((H,y,s)=>{s.d(y,{QA:()=>m,WA:()=>p,ZQ:()=>o,vW:()=>a,xx:()=>r});var d=s(6644),E=s(9812);const g=20,n=300;function r({steps:u,preparations:$,reports:l,tiers:h,verdict:T}){
const I=u.length+$.length+l.length;return T==="red"&&I===0&&h.every(({status:R})=>R==="blocked")}function o(u){return u.run.mode!=="plan"&&u.run.mode!=="report"&&!r(u)}function t(u,{failedSteps:$}){return u.
code==="shared-run-failed"?!0:u.summary_only?$.some(l=>l?(0,E.KH)(l,u):u.step===void 0):!1}function f(u,{steps:$}){return(0,d.c1)(u,l=>(0,E.$N)({...l,step:l.step&&"*"})).map(l=>{const h=l.flatMap(({step:R})=>R??
[]),T=h.length>1&&$.every(({id:R})=>h.includes(R)),I=h.length>g?` and ${h.length-g} more`:"";return(0,E.$N)({...l[0],step:T?void 0:h.slice(0,g).join(", ")+I})})}function m(u,$){return f(u.remarks.reasons.
filter(l=>!t(l,$)),u)}function a(u){const $=o(u)?"tiers-unavailable":null;return f(u.remarks.risks.filter(({code:l})=>l!==$),u)}function p(u){if(u.length<=n)return{start:u,rest:""};const $=u.slice(0,n-
2),l=$.replace(/`[^`]*`?/g,T=>"x".repeat(T.length)),h=/^.*[,;:.](?= )/s.exec(l)?.[0].length??$.length;return{start:`${u.slice(0,h)} \u2026`,rest:u.slice(h).trim()}}}),5672:((H,y,s)=>{s.d(y,{B:()=>bn});
var d=s(6644),E=s(4461),g=s(20194),n=s(42495),r=s(13629),o=s(83112),t=s(95772);const f=10;function m(e,i,_){const{label:O,gist:A,body:L}=_,{run:K,steps:Q}=e;return K.mode==="report"||Q.some(cn=>cn.tier===
i&&(0,o.iI)(cn.status)&&!(0,o.Oz)(cn,Q))?(0,n.Bv)(`### ${O}`,L):(0,n.TM)(Q.some(cn=>cn.tier===i)?A:O,L)}function a(e){const{percent:i,covered:_,total:O}=e;return[`${(0,n.aY)((0,o.M0)(i))} ${(0,o.OP)(e)}`,
O===null?"":`${_} of ${O}`]}function p(e,{projects:i}){const _=i.map(O=>{const{directory:A,metric:L,percent:K,target:Q}=O,U=Q&&`${t.I[K<Q?"failed":"passed"]} ${Q}%`;return[(0,n.aY)((0,o.j1)(A)),...a(O),
L,U||""]});return(0,t.c8)(e,["Project","Coverage","Covered:","Metric","Target"],_)}function u(e,{files:i}){const _=i.filter(O=>O.covered<O.total).slice(0,f).map(O=>[(0,t.aE)(e,{file:O.file,line:null}),
...a(O)]);return(0,t.c8)(e,["Least covered files","Coverage","Covered:"],_)}function $(e){const{record:i}=e,_=(0,o.gv)(i);if(!_)return"";const O=_.changed_lines,A=i.findings.filter(L=>L.kind==="covera\
ge"&&L.file!==null);return m(i,"coverage",{label:(0,o.oR)([`Coverage <code>${(0,o.M0)(_.percent)}</code> ${(0,o._)(_)}`,O&&(0,o.vp)(O)]),gist:"What is not covered",body:(0,n.Bv)((0,t.QQ)(e,A),_.projects.
length>1&&p(e,_),u(e,_))})}function l(e){const{record:i}=e;if(!i.mutation)return"";const _=i.findings.filter(O=>O.kind==="mutant");return m(i,"mutation",{label:`Mutation ${(0,o.VY)(i.mutation)}`,gist:"\
Surviving mutants",body:_.length>0?(0,n.Bv)(`${(0,E.hS)(_.length,"mutant")} that no test caught:`,(0,t.QQ)(e,_)):""})}function h(e){const{record:i}=e,{audit:_,coverage:O,mutation:A}=i;return(0,n.Bv)((0,n.
uW)("Coverage",O?[`Tests ran ${(0,o._)(O)}.`,p(e,O),u(e,O)]:(0,g.A6)(i,"coverage")),(0,n.uW)("Mutation",A?`Mutation ${(0,o.VY)(A)}.`:(0,g.A6)(i,"mutation")),(0,n.uW)("Findings by severity",_?I(e,_)||"\
None.":g.f),(0,n.uW)("Clean dimensions",_?(0,n.e5)((0,g.zk)(_)):g.f),(0,n.uW)("Recommended buckets",_?R(e,_)||"None.":g.f))}function T(e,i=null,_=null){return i===null?"suite":(0,t.aE)(e,{file:i,line:_})}
function I(e,i){const _=A=>(0,n.Qq)((0,r.$Q)(A,e.detail.width)),O=({id:A,file:L,line:K,title:Q,evidence:U,fix:cn})=>[(0,n.aY)(A),T(e,L,K),`**${_(Q)}**<br>${_(U)}`,cn];return(0,n.Bv)([...new Set(i.findings.
map(({severity:A})=>A))].flatMap(A=>{const L=i.findings.filter(K=>K.severity===A).map(O);return[`#### ${A}: ${(0,E.hS)(L.length,"finding")}`,(0,t.c8)(e,["Id","Where","Finding","Fix"],L)]}))}function R(e,i){
const _=i.buckets.map((O,A)=>[`${A+1}`,T(e,O.file),O.severity,(0,g.Sp)(O)]);return(0,t.c8)(e,["Order:","Where","Severity","Work"],_)}var S=s(32156),v=s(66849),M=s(69057);const P={listener:"the runner \
itself",report:"a report file",console:"the console output"};function c(e,i){return i&&(0,n.Bv)(`**${e}**`,i)}function j({detail:e},i){return(0,r.$Q)(i,e.width).trim().split(`
`).map(n.aY).join("<br>")}function N(e){const{preparations:i,steps:_,run:O}=e.record,A=U=>O.job?[]:[U],L=i.map(U=>[`${t.I[U.passed?"passed":"failed"]} ${U.kind}`,j(e,U.command),(0,n.aY)(U.directory),U.
exit_code===null?"did not finish":`exit ${U.exit_code}`,(0,E.S5)(U.duration_ms),...A((0,n.aY)(U.log))]),K=_.map(U=>[`${t.I[U.status]} ${(0,n.Qq)((0,o.oR)([(0,o.vO)(U),U.leg]))}`,j(e,U.command),(0,n.aY)(
U.directory),U.served_by===null?(0,o.pG)(U):`shares the run of ${(0,n.aY)(U.served_by)}`,U.duration_ms===null?"":(0,E.S5)(U.duration_ms),...A((0,n.aY)(U.log??""))]),Q=["Step","Command","Directory","Ou\
tcome","Time:",...A("Log")];return c("Commands",(0,t.c8)(e,Q,[...L,...K]))}function X(e,i){const _=L=>(0,n.CS)((0,r.$Q)(L,e.detail.width)),O=[...i.evidence.map(L=>(0,o.oR)([(0,t.aE)(e,L),_(L.what)]," ")),
...i.results_from?[`Results come from ${P[i.results_from]}.`]:[],...i.reasons.map(_)];return[(0,o.oR)([`**${(0,n.Qq)((0,o.vO)(i))}**`,i.framework&&(0,n.Qq)(i.framework),i.declared?"declared":"detected"]),
...O.map(L=>`  - ${L}`)].join(`
`)}function sn({tiers:e,skip:i,projects:_}){return(0,o.oR)([e?`the tiers ${e.join(", ")}`:"all configured tiers",i.length>0&&`without ${i.join(", ")}`,_&&`in ${_.map(n.aY).join(", ")}`],", ")}function nn({
record:{run:e,environment:i,execution_summary:_}}){const O=Object.entries(i.dependencies).map(([L,K])=>(0,n.aY)(`${L} ${K}`)),A={Time:`${e.started_at} to ${e.finished_at} (UTC), ${(0,E.S5)(_.duration_ms)}`,
Host:(0,n.Qq)(`${i.host} (${i.os}, ${i.arch})`),Runtime:i.runtime_version&&(0,n.aY)(i.runtime_version),Tools:O.join(", "),Selection:e.mode!=="report"&&sn(e.selection),"Working directory":(0,n.aY)(e.working_directory),
Config:e.config_file&&(0,n.aY)(e.config_file),Commit:e.commit&&(0,n.aY)(e.commit.sha),Tiergate:`${(0,n.Qq)(e.tiergate_version)}, mode ${e.mode}`};return c("Environment",(0,n.e5)(Object.entries(A).flatMap(
([L,K])=>K?`${L}: ${K}`:[])))}function rn(e){const{record:i,detail:_}=e;if(!_.appendix||(0,v.xx)(i))return"";const O=(0,r.Dt)([...i.steps,...i.left_out],_.rows,A=>X(e,A));return(0,n.TM)("Commands, det\
ection and environment",N(e),c("What was detected, and why",(0,n.e5)(O)),nn(e))}function dn(e){const i=(0,t.Y4)(e,(0,v.vW)(e.record),_=>{const{start:O,rest:A}=(0,v.WA)(_),L=(0,n.TM)("The rest",(0,n.CS)(
(0,r.$Q)(A,e.detail.width)));return(0,o.oR)([(0,n.CS)(O),L.replace(/^(?=.)/gm,"  ")],`
`)});return(0,n.uW)("Residual risks",i)}function gn(e){return(0,n.uW)("Unaffected, so not run",(0,t.MT)(e,(0,M.WA)(e.record)))}function Sn(e){const{flakiest:i=[],slowest:_=[],slower:O=[]}=e.record.trends??
{},A=({test_name:Q})=>(0,n.aY)((0,r.$Q)(Q,e.detail.width)),L=i.map(Q=>[A(Q),...[Q.flaky,Q.failures,Q.runs].map(String)]),K=_.map(Q=>[A(Q),(0,E.S5)(Q.duration_ms)]);return(0,n.Bv)((0,n.uW)("Much slower\
 than usual",(0,t.MT)(e,O.map(o.uw))),(0,n.TM)("Flakiest tests of recent runs",(0,t.c8)(e,["Test","Flaky:","Failed:","Runs:"],L)),e.record.verdict==="green"&&(0,n.TM)("Slowest tests",(0,t.c8)(e,["Test",
"Time:"],K)))}function $n(e){const i=e.record.findings.filter(_=>_.kind==="guard");return(0,n.Bv)((0,n.uW)("This change weakens the gate",(0,t.QQ)(e,i.filter(({level:_})=>_==="error"))),(0,n.uW)("Chan\
ges to the tests, for review",(0,t.QQ)(e,i.filter(({level:_})=>_!=="error"))))}function On({detail:e},i,{count:_,names:O}){const A=O.slice(0,e.rows).map(K=>(0,n.aY)((0,r.$Q)(K,e.width))),L=_>A.length?
[`\u2026 and ${(0,o.GK)(_-A.length,"more")}`]:[];return _>0?(0,n.Bv)(`**${i}**`,(0,n.e5)([...A,...L])):""}function vn(e){const{comparison:i}=e.record;return i?(0,n.TM)("Tests that differ from the base\
line",On(e,"Removed",i.removed),On(e,"Newly skipped",i.newly_skipped),On(e,"Added",i.added)):""}var pn=s(35854),D=s(33542);const b={lines:6,width:240},V={new:"**new**","already-failing":"_already fail\
ing on the base_"};function B({detail:e},{finding:i,test:_}){return(0,n.aY)((0,r.$Q)(_?.test_name??i.title,e.width))||"A test with no name"}function z({detail:e},{finding:i,test:_}){return(0,n.Qq)((0,r.
$Q)((0,E.TM)(_?.error_message??i.message),Math.min(b.width,e.width)))}function G(e,{finding:i,test:_,step:O}){return(0,o.oR)([(0,t.aE)(e,i),i.raised_at?.[0]&&`raised at ${(0,t.aE)(e,i.raised_at[0])}`,
O?.leg&&(0,n.Qq)(O.leg),_?.baseline&&V[_.baseline],_&&(0,o.u_)(_)])}function q({detail:e},i){const{finding:_,test:O}=i,A=Math.min(b.width,e.width),L=(0,D.ue)(i),K=(0,r.UV)(L.message,{...b,width:A}),Q=(0,D.
NI)(L.diff,{lines:e.lines,width:A}).join(`
`),U=(0,D.tE)(_,A).join(`
`),cn=O?(0,D.Gh)(O):"",Z=wn=>Q?wn.replace(/^(?=.)/gm,"  "):wn,an=(0,D.ex)(O,K,A).join(`
`),_n=(0,o.oR)([Z(K),Q,Z(an),Z(U)],`

`),Tn=O?.reproduce&&O.reproduce.length<=e.width&&`Reproduce: ${(0,n.aY)(O.reproduce)}`,Rn=cn!==K&&cn&&(0,n.EU)((0,r.UV)(cn,e)),Dn=`${O?.stack_trace?"Stack":"Whole message"}${Tn?", and how to reproduce\
 it":""}`;return(0,n.Bv)(_n&&(0,n.EU)(_n,Q?"diff":"text"),Rn?(0,n.TM)(Dn,Tn,Rn):Tn,O?.output&&(0,n.TM)("Output of the test",(0,n.EU)((0,r.w$)(O.output,e))))}function tn(e,i){const[_]=i,O=i.length>1&&`\
and ${(0,E.hS)(i.length-1,"more test")}`;return(0,o.oR)([B(e,_),G(e,_),O,z(e,_)])}function en(e,i){const[_]=i,O=L=>`${t.I.failed} **${L}**`;if(i.length===1)return(0,n.Bv)((0,o.oR)([O(B(e,_)),G(e,_)]),
q(e,_));const A=(0,r.Dt)(i,e.detail.rows,L=>(0,o.oR)([B(e,L),G(e,L)]));return(0,n.Bv)(`${O(`${(0,E.hS)(i.length,"test")} with the same error`)}, such as ${A[0]}`,q(e,_),(0,n.TM)(`The other ${(0,E.hS)(
i.length-1,"test")}`,(0,n.e5)(A.slice(1))))}function on(e,i){const{width:_}=e.detail,O=i.error_message&&(0,n.Qq)((0,r.$Q)((0,E.TM)(i.error_message),Math.min(b.width,_)));return(0,o.oR)([(0,n.aY)((0,r.
$Q)(i.test_name,_)),(0,t.aE)(e,i),O])}const un=3,hn=4,w=3;function x({detail:e},{message:i,rule:_}){return(0,o.oR)([(0,n.CS)((0,r.$Q)((0,E.TM)(i),e.width)),_&&(0,n.aY)((0,r.$Q)(_,e.width))]," ")}function C(e,i){
return(0,o.oR)([(0,t.aE)(e,i),x(e,i)]," ")}function W(e,i){const[{finding:_}]=i;if(i.length===1)return C(e,_);const O=(0,r.Dt)(i,e.detail.rows,K=>(0,t.aE)(e,K.finding)).filter(Boolean),A=(0,n.TM)((0,E.
hS)(i.length-w,"more place"),O.slice(w).join(", ")),L=`**${(0,E.hS)(i.length,"time")}:** ${x(e,_)}`;return(0,o.oR)([(0,o.oR)([L,O.slice(0,w).join(", ")]),A.replace(/^(?=.)/gm,"  ")],`
`)}function k(e,i){const{failures:_,rows:O}=e.detail,A=i.slice(0,_).map(U=>en(e,U)),L=(0,r.Dt)(i.slice(_),O,U=>tn(e,U)),K=Math.min(Math.ceil(un/e.inventory.groups.length),_),Q=(0,d.XN)(i.slice(K),U=>U.
length);return(0,n.Bv)(A.slice(0,K),(0,n.TM)((0,E.hS)(Q,"more failure"),A.slice(K),(0,n.e5)(L)))}function F(e,i){const{kind:_,step:O,causes:A}=i,L=O&&O.project!=="."&&(0,n.aY)(O.project),K=_==="test"?
k(e,A):(0,t.Y4)(e,A,Q=>W(e,Q));return e.inventory.groups.length===1&&!L&&(0,v.QA)(e.record,e.inventory).length===0?K:(0,n.uW)((0,o.oR)([(0,S.SZ)(i,e.inventory),L]),K)}function Y(e){const{detail:i,inventory:_}=e,
O=U=>Math.ceil(U/_.groups.length),A={...e,detail:{...i,failures:O(i.failures),rows:O(i.rows)}},L=(0,r.Dt)(_.groups,i.rows,U=>F(A,U)),K=L.length>hn+1?hn:L.length,Q=(0,d.XN)(_.groups.slice(K),({count:U})=>U);
return(0,n.Bv)(L.slice(0,K),(0,n.TM)(`${(0,E.hS)(Q,"more failure")} in other steps`,L.slice(K)))}function J({record:e,detail:i}){const _=A=>e.run.job?"the whole output is in the job's log":`the full l\
og is ${(0,n.aY)(A)}`,O=(0,r.Dt)((0,pn.D)(e),i.failures,({label:A,command:L,ending:K,output:Q,log:U})=>(0,n.uW)(`Last output of ${(0,n.Qq)(A)}`,(0,o.oR)([(0,n.aY)((0,r.$Q)(L,i.width)),K,U&&_(U)]),(0,n.
EU)((0,r.w$)(Q,i))));return(0,n.Bv)(O)}function fn(e){const i=e.record.test_results.filter(_=>_.flaky);return(0,n.uW)(`${(0,E.hS)(i.length,"flaky test")}: both passed and failed`,(0,t.Y4)(e,i,_=>on(e,
_)))}function ln(e){const i=e.inventory.warnings,_=(0,r.Dt)(i,e.detail.rows,O=>C(e,O));return(0,n.TM)(`${(0,E.hS)(i.length,"warning")} from linters and compilers`,(0,n.e5)(_))}function mn({state:e,exit_code:i,
signal:_}){return e==="ended"?_?`ended by ${_}`:`exit ${i}`:{unfinished:"did not finish",skipped:"skipped","not-observed":"not observed"}[e]}function Mn(e){const i=e.record.job_steps??[],_=i.map(O=>[(0,n.
Qq)((0,r.$Q)(O.name,e.detail.width)),O.tiers.join(", "),mn(O),O.duration_ms===null?"":(0,E.S5)(O.duration_ms),(0,t.aE)(e,O)]);return(0,n.TM)(`The job's ${(0,E.hS)(i.length,"step")}`,(0,t.c8)(e,["Step",
"Tier","Outcome","Time:","Where"],_))}var En=s(84036),yn=s(24325),An=s(43228);const Cn=["failed","blocked","partial","passed","not-selected"];function jn(e){const i=Cn.find(A=>e.some(L=>L.status===A));
if(!i)return"";const _=(0,yn.W_)(e.map(A=>A.counts)),O=_&&((0,o.iI)(i)?(0,o.GK)(_.failed+_.errors,"failed"):(0,o.GK)(_.passed,"passed"));return`${t.I[i]} ${O||o.ly[i]}`}function xn(e){const{steps:i}=e.
record,_=Z=>Number(Z.some(an=>(0,o.iI)(an.status))),O=(0,d.c1)(i,Z=>`${Z.project}
${Z.leg}`).sort((Z,an)=>_(an)-_(Z));if(O.length<2)return"";const A=An.iB.filter(Z=>i.some(an=>an.tier===Z)),L=O.map(Z=>{const[{project:an,leg:_n}]=Z;return[(0,o.oR)([(0,n.aY)((0,o.j1)(an)),_n!==an&&_n&&
(0,n.Qq)(_n)]),...A.map(Rn=>jn(Z.filter(Dn=>Dn.tier===Rn)))]}),K=Z=>(0,t.c8)(e,["Project",...A],Z),Q=i.some(Z=>Z.leg)?"job":"project",U=(0,E.hS)(O.length,Q),cn=O.filter(_).length;return cn===0?(0,n.TM)(
U,K(L)):(0,n.uW)(U,K(L.slice(0,cn)),(0,n.TM)((0,E.hS)(O.length-cn,`green ${Q}`),K(L.slice(cn))))}function Pn(e){return["failed","missing","unfinished"].includes(e)}function Ln(e){const{record:i,detail:_}=e,
O=i.steps.flatMap(Z=>Z.lifecycle?{step:Z,...Z.lifecycle}:[]),A=Z=>{const an=Z.replace("-"," ");return Pn(Z)?`**${an}**`:an},L=O.map(({step:Z,run_id:an,setup:_n,test:Tn,evidence:Rn,teardown:Dn})=>[`${t.
I[Z.status]} ${(0,n.Qq)((0,o.vO)(Z))}`,...[_n,Tn,Rn,Dn].map(A),(0,n.aY)(an)]),K=O.flatMap(({step:Z,kept_folder:an})=>an===null?[]:`${(0,n.Qq)((0,o.vO)(Z))} keeps its folder for the clean-up: ${(0,n.aY)(
an)}`),Q=O.flatMap(Z=>Z.evidence_files),U=(0,n.Bv)((0,t.c8)(e,["Suite","Set-up","Test","Evidence","Teardown","Run id"],L),(0,n.e5)((0,r.Dt)(K,_.rows,String)),(0,n.TM)((0,E.hS)(Q.length,"evidence file"),
(0,n.e5)((0,r.Dt)(Q,_.rows,n.aY))));return(O.some(({setup:Z,evidence:an,teardown:_n})=>[Z,an,_n].some(Pn))?n.uW:n.TM)("Set-up, evidence and teardown",U)}const Wn=60,Bn=[En.WJ,({pageUrl:e})=>e?`[Open t\
he full report](${e})`:"",Y,J,$n,({detail:e})=>In(e.cut),En.M0,({record:e})=>(0,n.Bv)((0,En.Ow)(e)),Mn,fn,xn,gn,Ln,e=>e.record.run.mode==="audit"?h(e):(0,n.Bv)($(e),l(e)),dn,e=>(e.record.verdict==="gr\
een"?n.TM:n.uW)("Notes",(0,t.MT)(e,e.record.notes)),ln,vn,Sn,En.CG,rn,En.wc];function In(e){return e===null?"":`> Cut to fit the size limit: ${e}. The full report is \`test-report.md\`, in the folder gi\
ven by the \`output-directory\` output.`}function bn(e,{maxBytes:i=1/0,pageUrl:_}={}){const O=(0,S.o8)(e),A=(0,d.XN)(O.groups,K=>K.causes.length),L=K=>Math.min(K.failures,A)*Wn<=i;for(const K of t.Dl.
filter(L)){const Q=`${(0,n.Bv)(Bn.map(U=>U({record:e,inventory:O,detail:K,pageUrl:_})))}
`;if(Buffer.byteLength(Q)<=i)return Q}return(0,r.Wp)(`${(0,n.Bv)((0,En.DD)({record:e,inventory:O}),In("all but the verdict"))}
`,i)}}),13629:((H,y,s)=>{s.d(y,{$Q:()=>g,Dt:()=>m,TN:()=>r,UV:()=>t,Wp:()=>n,w$:()=>f});var d=s(4461);const E="\u2026";function g(a,p){return a.length<=p?a:a.slice(0,p-1).replace(/[\ud800-\udbff]$/,"")+
E}function n(a,p){if(Buffer.byteLength(a)<=p)return a;const u=new Uint8Array(Math.max(0,p-Buffer.byteLength(E)));return a.slice(0,new TextEncoder().encodeInto(a,u).read)+E}function r(a){return(0,d.wh)(
a).replace(/[^\S ]\s*/g," ").trim()}function o(a){return(0,d.wh)(a).replace(/^\n+/,"").trimEnd().split(`
`)}function t(a,{lines:p,width:u}){const $=o(a),l=$.slice(0,p).map(h=>g(h,u));return $.length>p&&l.push(`${E} ${(0,d.hS)($.length-p,"more line")}`),l.join(`
`)}function f(a,{lines:p,width:u}){const $=o(a),l=$.slice(-p).map(h=>g(h,u));return $.length>p&&l.unshift(`${E} ${(0,d.hS)($.length-p,"earlier line")}`),l.join(`
`)}function m(a,p,u){const $=a.slice(0,p).map(l=>u(l));return a.length>p&&$.push(`${E} and ${(0,d.hS)(a.length-p,"more","more")}`),$}}),81475:((H,y,s)=>{s.d(y,{J:()=>t,M:()=>m});var d=s(6644),E=s(4461);
const g=/(?:^[ \t]+at .*(?:\n|$))+/gm,n=/[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\)|^\s+at (?:\S*\/)?(?:java|jdk|sun|kotlin|scala|org\.(?:junit|opentest4j|testng|gradle|assertj|hamcrest|mockito|apache\.maven)|System|Xunit|NUnit\.Framework|Microsoft\.VisualStudio)\./,
r=/^[ \t]{0,40}(?:Caused by:|\[cause\]:) *(.+)/gm,o=/^(?:The above exception was the|During handling of the above).*/m;function t(a){return a.replace(g,p=>{const u=p.trimEnd().split(`
`),$=u.filter(T=>!n.test(T));if($.length===0||$.length===u.length)return p;const l=$.every((T,I)=>T===u[I])?"the runner":"dependencies and the runner",h=`    \u2026 ${(0,E.hS)(u.length-$.length,"frame")}\
 of ${l}`;return[...$,h].join(`
`)+(p.endsWith(`
`)?`
`:"")})}function f(a){return a.split(o).slice(0,-1).reverse().map(u=>/^E +(.+)/m.exec(u)?.[1]??u.trim().split(`
`).at(-1)??"")}function m(a){const p=[...a.matchAll(r)].map(([,u=""])=>u);return(0,d.pD)([...p,...f(a)].filter(Boolean))}}),84036:((H,y,s)=>{s.d(y,{CG:()=>T,DD:()=>R,M0:()=>h,Ow:()=>v,WJ:()=>S,wc:()=>M});
var d=s(4461),E=s(35854),g=s(84354),n=s(42495),r=s(76538),o=s(66849),t=s(13629),f=s(45886),m=s(83112),a=s(95772);const p=7;function u({record:P,detail:c}){const j=(0,f.Z)(P).map(({tier:N,status:X,result:sn,
tools:nn,time:rn})=>[(0,m.iI)(X)?`**${N}**`:N,(0,a.fo)(X),(0,n.Qq)((0,t.$Q)(sn,c.width)),(0,n.Qq)((0,t.$Q)(nn,c.width)),rn.replaceAll(" ","\xA0")]);return(0,n.tp)(["Tier","Status","Result","Tools","Ti\
me:"],j)}function $(P){const{reports:c}=P.record,N=c.toSorted((sn,nn)=>+(sn.error===null)-+(nn.error===null)).map(({file:sn,format:nn,error:rn})=>[(0,n.aY)(sn),rn===null?(0,n.Qq)(nn??""):`${a.I.failed}\
 ${(0,n.CS)((0,t.$Q)(rn,P.detail.width))}`]),X=(0,a.c8)(P,["File","Read as"],N);return c.length>p?(0,n.TM)((0,d.hS)(c.length,"file"),X):X}function l(P){const c=(P.record.matrix?.include??[]).map(j=>[(0,n.
aY)(j.leg),(0,n.Qq)(j.name),(0,n.aY)(j.directory)]);return(0,a.c8)(P,["`leg`","Name","Directory"],c)}function h(P){const{record:c,inventory:j}=P,{run:N,execution_summary:X}=c;if((0,o.xx)(c))return"";const sn=j.
groups.length+(0,E.D)(c).length>0||c.findings.some(({kind:rn})=>rn==="guard"),nn=(rn,dn)=>sn?(0,n.uW)(rn,dn):dn;return N.mode==="plan"?nn("Matrix jobs",l(P)):N.mode!=="report"?nn("Tiers",u(P)):nn("Rep\
orts",(0,n.Bv)(X.total_tests!==null&&`**Tests:** ${(0,m.WN)(X)}`,$(P)))}function T(P){const{run:c,reports:j}=P.record,N=j.map(({file:X,error:sn})=>[(0,n.aY)(X),sn===null?"read":(0,n.CS)(sn)]);return c.
mode==="merge"?(0,n.TM)("Merged records",(0,a.c8)(P,["File","Outcome"],N)):""}const I=120;function R({record:P,inventory:c}){return`## ${a.I[P.verdict==="green"?"passed":"failed"]} ${(0,g.g)(P,c)}`}function S(P){
const c=(0,o.QA)(P.record,P.inventory),[j=""]=c;return(0,n.Bv)(R(P),c.length===1?(0,n.CS)((0,t.$Q)(j,P.detail.width)):(0,a.MT)(P,c))}function v(P){const c=(0,m.gv)(P)?.changed_lines;return[c?.total?`*\
*Coverage of this change:** ${(0,m.vp)(c)}`:null,P.proof&&`**Proof:** ${(0,r.Q)(P.proof)}`,P.comparison&&`**Compared with the baseline:** ${(0,m.VF)(P.comparison,P)}`].flatMap(N=>N??[])}function M({record:P}){
return`<sub>Tiergate / ${(0,n.Qq)((0,t.$Q)(P.run.name,I))} \xB7 ${(0,d.S5)(P.execution_summary.duration_ms)}</sub>`}}),95772:((H,y,s)=>{s.d(y,{Dl:()=>a,I:()=>p,MT:()=>T,QQ:()=>I,Y4:()=>h,aE:()=>l,c8:()=>R,
fo:()=>$});var d=s(4461),E=s(33542),g=s(14869),n=s(42495),r=s(13629),o=s(83112);const t="the ends of long stacks and messages",f=`${t}, the details of later failures and the ends of long lists`,m=`the\
 commands, the environment, ${f}`,a=[{failures:1/0,rows:1/0,lines:1/0,width:1/0,appendix:!0,cut:null},{failures:1/0,rows:1/0,lines:20,width:1e3,appendix:!0,cut:t},{failures:100,rows:4e3,lines:20,width:500,
appendix:!0,cut:f},{failures:50,rows:1e3,lines:20,width:300,appendix:!0,cut:f},{failures:20,rows:300,lines:15,width:300,appendix:!0,cut:f},{failures:10,rows:100,lines:10,width:200,appendix:!1,cut:m},{
failures:5,rows:30,lines:10,width:200,appendix:!1,cut:m},{failures:1,rows:7,lines:5,width:120,appendix:!1,cut:m}],p={passed:"\u2705",partial:"\u26A0\uFE0F",failed:"\u274C",blocked:"\u26D4",unavailable:"\
\u2796","not-selected":"\u23ED\uFE0F",unaffected:"\u2611\uFE0F"},u=8;function $(S){const v=o.ly[S].replace(" ","&nbsp;");return`${p[S]}&nbsp;${(0,o.iI)(S)?`**${v}**`:v}`}function l({record:S},v){const M=(0,n.
aY)((0,o.Z9)(v)),P=(0,g.Pb)(S,v);return P===null?M:`[${M}](${P})`}function h({detail:S},v,M){const P=(0,r.Dt)(v,S.rows,M);if(P.length<=u+1)return(0,n.e5)(P);const c=(0,d.hS)(v.length-u,"more","more");
return(0,n.Bv)((0,n.e5)(P.slice(0,u)),(0,n.TM)(c,(0,n.e5)(P.slice(u))))}function T(S,v){return h(S,v,M=>(0,n.CS)((0,r.$Q)(M,S.detail.width)))}function I(S,v){return h(S,v,M=>(0,o.oR)([l(S,M),(0,n.CS)(
(0,r.$Q)((0,E.NK)(M),S.detail.width))]," "))}function R({detail:S},v,M){const P=M.length-S.rows;return(0,n.Bv)((0,n.tp)(v,M.slice(0,S.rows)),P>0&&`\u2026 and ${(0,d.hS)(P,"more row")}`)}}),95037:((H,y,s)=>{
s.d(y,{b:()=>pn});var d=s(4461),E=s(20194),g=s(13629),n=s(30423),r=s(83112);const o=20;function t(D,b,V){const{coverage:B,mutation:z}=b,G=(en,on)=>(0,n.FY)(D("bold",en),on.length>0?on:["None."]),q=(0,g.
Dt)(V.findings,o,({severity:en,file:on,line:un,title:hn,evidence:w})=>{const x=D("cyan",(0,n.n8)(on?`${on}:${un}`:"suite"));return`${en.padEnd(6)}  ${x}  ${(0,n.n8)(`${hn}. ${w}`)}`}),tn=(0,g.Dt)(V.buckets,
o,en=>`${D("cyan",(0,n.n8)(en.file??"suite"))}  ${(0,E.Sp)(en)}`);return[G("Coverage",[B?(0,r._)(B):(0,E.A6)(b,"coverage")]),G("Mutation",[z?(0,r.VY)(z):(0,E.A6)(b,"mutation")]),G("Findings by severit\
y",q),G("Clean dimensions",(0,E.zk)(V)),G("Recommended buckets",tn)]}var f=s(33542),m=s(84354),a=s(32156),p=s(87288),u=s(76538),$=s(66849),l=s(6644),h=s(35854);const T={groups:10,tests:10,diagnostics:20,
members:3,commands:5},I={lines:4,width:200},R={lines:16,width:200},S={"-":"green","+":"red","\u2026":"dim"},v={lines:5,width:200},M={lines:15,width:200};function P(D,{finding:b,test:V}){const B=D("bol\
d",(0,n.n8)(V?.test_name??b.title));return(0,r.oR)([B,D("cyan",(0,n.n8)((0,r.Z9)(b))),V?.baseline&&`(${V.baseline.replace("-"," ")})`,V&&D("yellow",(0,r.u_)(V))],"  ")}function c(D,b,V){const[B]=b,{finding:z,
test:G}=B,{message:q,diff:tn}=(0,f.ue)(B),en=[(0,g.UV)(q,I),...(0,f.NI)(tn,R).map(un=>{const hn=S[un.charAt(0)];return hn?D(hn,un):un}),...(0,f.ex)(G,(0,g.UV)(q,I),I.width),...(V?(0,f.tE)(z,I.width):[]).
map(un=>un.startsWith(">")?un:D("dim",un)),z.raised_at?.[0]&&`Raised at ${D("cyan",(0,n.n8)((0,r.Z9)(z.raised_at[0])))}`,(0,f.jO)(G,v),...b.length>1?(0,g.Dt)(b,T.members,un=>P(D,un)):[],G?.reproduce&&
D("dim",`$ ${(0,n.n8)(G.reproduce,1/0)}`)],on=b.length>1?D("bold",`${(0,d.hS)(b.length,"test")} with the same error`):P(D,B);return(0,r.oR)([`${D("red","\u2717")} ${on}`,(0,n.gu)((0,r.oR)(en,`
`))],`
`)}function j(D,b){const[{finding:V}]=b,B=b.length>1&&`(and ${(0,d.hS)(b.length-1,"more place")})`,z=[D("cyan",(0,n.n8)((0,r.Z9)(V))),(0,n.n8)((0,d.TM)(V.message)),D("dim",(0,n.n8)(V.rule??"")),B];return(0,r.
oR)(z,"  ")}function N(D,b,V){const{kind:B,step:z,causes:G}=b,q=(0,r.oR)([(0,a.SZ)(b,V),z?.project!=="."&&z?.project]),tn=(0,l.pD)(G,([{finding:on}])=>(0,r.Z9)(on)),en=B==="test"?(0,g.Dt)(G,T.tests,on=>c(
D,on,tn.includes(on))):(0,g.Dt)(G,T.diagnostics,on=>j(D,on));return(0,n.FY)(D("bold",(0,n.n8)(q)),en)}function X(D,b,V){return[...(0,g.Dt)(V.groups,T.groups,B=>N(D,B,V)),...(0,g.Dt)((0,h.D)(b),T.commands,
({label:B,command:z,ending:G,output:q})=>(0,n.FY)(D("bold",`Last output of ${(0,n.n8)(B)}`),[D("dim",`$ ${(0,n.n8)(z)}  (${G})`),(0,g.w$)(q,M)]))]}var sn=s(45886),nn=s(69057);const rn=15,dn={passed:["\
green","\u2713"],partial:["yellow","!"],failed:["red","\u2717"],blocked:["red","\u2717"],unavailable:["dim","-"],"not-selected":["dim","-"],unaffected:["green","="]};function gn(D){return(0,g.Dt)(D,rn,
b=>`- ${(0,n.n8)(b,1e3)}`)}function Sn(D,b){if(b.run.mode==="plan"){const G=(b.matrix?.include??[]).map(({leg:q,name:tn})=>[(0,n.n8)(q),tn===q?"":(0,n.n8)(tn)]);return(0,n.FY)(D("bold","Matrix jobs"),
(0,n.YB)(G))}if(b.run.mode==="report"){const G=(0,g.Dt)(b.reports,rn,({file:tn,format:en,error:on})=>r.oR([(0,n.n8)(tn),on===null?D("dim",en??""):D("red","unreadable")],"  ")),q=b.execution_summary;return r.
oR([(0,n.FY)(D("bold","Files"),G),q.total_tests!==null&&`Tests: ${r.WN(q)}`],`

`)}const V=(0,sn.Z)(b),B=V.filter(({status:G})=>dn[G][0]==="dim").map(({tier:G,status:q,result:tn})=>D("dim",`- ${r.ly[q]}: ${G}${tn&&` (${tn})`}`)),z=V.filter(({status:G})=>dn[G][0]!=="dim").map(({tier:G,
status:q,result:tn,tools:en,time:on})=>{const[un,hn]=dn[q],w=D(un,r.ly[q]);return[`${D(un,hn)} ${G}`,w,(0,n.n8)(tn),D("dim",(0,n.n8)(en)),D("dim",on)]});return(0,n.gu)([...(0,n.YB)(z),...B].join(`
`))}function $n(D,b,V){const B=b.findings.filter(z=>z.kind===V&&(V==="guard"||z.file));return(0,g.Dt)(B,rn,z=>r.oR([D("cyan",(0,n.n8)(r.Z9(z))),(0,n.n8)((0,f.NK)(z))],"  "))}function On(D,b){const{mutation:V}=b,
B=r.gv(b),z=(tn,en)=>(0,n.FY)(D("bold",tn),en)||D("bold",tn),G=(B&&B.projects.length>1?B.projects:[]).map(tn=>[(0,n.n8)(tn.directory),r.M0(tn.percent,20),r.OP(tn)]),q=B?.changed_lines&&r.vp(B.changed_lines);
return[B?z(r.oR([`Coverage: ${r._(B)}`,q]),[...(0,n.YB)(G),...$n(D,b,"coverage")]):"",V?z(`Mutation ${r.VY(V)}`,$n(D,b,"mutant")):""]}function vn(D,b,V){const[B,z]=dn[b.verdict==="green"?"passed":"fai\
led"],G=D("bold",D(B,`${z} ${(0,m.g)(b,V)}`)),q=D("dim",`(${(0,d.S5)(b.execution_summary.duration_ms)})`),tn=gn((0,$.QA)(b,V));return[`${G} ${q}`,...tn.map(n.gu)].join(`
`)}function pn(D,{colour:b,quiet:V}){const B=(0,p.C)(b);if((0,$.xx)(D)){const en=[...D.reasons,...D.notes].map(d.wh);return`${B("red","\u2717")} ${en.join(`
`)}
`}const z=(0,a.o8)(D),G=D.test_results.filter(en=>en.flaky),q=[...X(B,D,z),(0,n.FY)(B("bold","Changes to the gate and the tests"),$n(B,D,"guard"))];if(V){const en=D.risks.length>0&&B("dim",`The full r\
eport names ${(0,d.hS)(D.risks.length,"residual risk")}.`);return`${r.oR([...q,r.oR([vn(B,D,z),en],`
`)],`

`)}
`}const tn=[...q,(0,n.FY)(B("yellow","Flaky: both passed and failed"),(0,g.Dt)(G,rn,en=>(0,n.n8)(en.test_name))),...D.audit?t(B,D,D.audit):On(B,D),D.proof&&`Proof: ${(0,u.Q)(D.proof)}`,D.comparison&&`\
Compared with the baseline: ${r.VF(D.comparison,D)}`,(0,n.FY)(B("bold","Unaffected, so not run"),gn((0,nn.WA)(D))),(0,n.FY)(B("yellow","Much slower than usual"),gn((D.trends?.slower??[]).map(r.uw))),(0,n.
FY)(B("yellow","Residual risks"),gn((0,$.vW)(D))),(0,n.FY)(B("bold","Notes"),gn(D.notes)),Sn(B,D),vn(B,D,z)];return`${r.oR(tn,`

`)}
`}}),30423:((H,y,s)=>{s.d(y,{FY:()=>r,YB:()=>o,gu:()=>n,n8:()=>g});var d=s(4461),E=s(13629);function g(t,f=300){return(0,E.$Q)((0,E.TN)(t),f)}function n(t){return t.replace(/^(?=.)/gm,"  ")}function r(t,f){
return f.length>0?`${t}
${n(f.join(`
`))}`:""}function o(t){const f=(p="")=>(0,d.wh)(p).length,m=(t[0]??[]).map((p,u)=>Math.max(...t.map($=>f($[u])))),a=(p,u)=>m[u]?p+" ".repeat(m[u]-f(p)+2):"";return t.map(p=>p.map(a).join("").trimEnd())}}),
45886:((H,y,s)=>{s.d(y,{Z:()=>$});var d=s(6644),E=s(24325),g=s(4461),n=s(23803),r=s(43228),o=s(69057),t=s(83112);const f=["not-selected","unavailable"];function m(l,h){const T=new Set(h.map(S=>S.id)),
I=l.findings.filter(S=>S.kind==="diagnostic"&&T.has(S.step)),R=I.filter(S=>S.level==="error").length;return(0,t.oR)([(0,t.GK)(R,"error","errors"),(0,t.GK)(I.length-R,"warning","warnings")],", ")}function a(l,h,T){
const I=h==="coverage"&&(0,t.gv)(l);if(h==="coverage")return I?(0,t._)(I):"";if(h==="mutation")return l.mutation?(0,t.VY)(l.mutation):"";if(!(0,r.lG)(h))return m(l,T);const R=(0,E.W_)(T.map(v=>v.counts)),
S=T.filter(v=>!v.counts&&!(0,t.iI)(v.status)).length;return R?(0,t.oR)([(0,t.WN)(R),S>0&&`${(0,g.hS)(S,"step")} unmeasured`]):S?"counts unmeasured":""}function p(l){const h=(0,d.dM)(l.map(R=>R.project));
if(h.length<2)return"";const T=(0,d.dM)(l.filter(R=>(0,t.iI)(R.status)).map(R=>R.project)),[I]=T;return I===void 0?(0,g.hS)(h.length,"project"):`red in ${T.length===1?(0,t.j1)(I):`${T.length} of ${h.length}\
 projects`}`}function u(l,h,T){if(T.length===0)return"";const I=T.filter(v=>(0,t.iI)(v.status)),R=a(l,h,T);if(I.length>0&&I.every(v=>(0,t.Oz)(v,l.steps)))return(0,t.oR)([R,"its tests are red"]);const S=R?
I.filter(v=>v.timed_out):I.filter(v=>v.status!=="blocked");return(0,t.oR)([R,(0,d.dM)(S.map(t.pG)).join(", "),p(T)])}function $(l){const h=l.tiers.map(({name:I,status:R})=>{const S=l.steps.filter(c=>c.
tier===I),v=S.length>0?S:l.left_out.filter(c=>c.tier===I),M=(0,o.x_)((0,n.PJ)(l).filter(c=>c.tier===I),S.length===0),P=(0,d.XN)(S,c=>c.served_by===null?c.duration_ms:null);return{tier:I,status:R,result:R===
"unavailable"?`${l.run.mode==="observe"?"not run by your CI":"not configured"}, which is a residual risk`:(0,t.oR)([u(l,I,S),M]),tools:(0,d.dM)(v.map(c=>c.framework)).join(", "),time:P>0?(0,g.S5)(P):""}}),
T=f.flatMap(I=>{const[R,...S]=h.filter(v=>v.status===I);return R?{...R,tier:[R,...S].map(({tier:v})=>v).join(", "),tools:""}:[]});return[...h.filter(({status:I})=>!f.includes(I)),...T]}}),69057:((H,y,s)=>{
s.d(y,{WA:()=>m,cX:()=>t,x_:()=>o});var d=s(6644),E=s(4461),g=s(23803),n=s(13629);const r=20;function o(a,p){if(a.length===0)return"";const u=(0,d.dM)(a.map(({passed_on:l})=>l&&(0,E.CQ)(l))),$=u.length===
1?`passed ${u[0]}`:u.length>1?"passed on earlier commits":"its command selected no test";return p?$:`${(0,E.hS)(a.length,"step")} unaffected`}function t(a={}){return(0,d.c1)(Object.entries(a),([,p])=>p).
map(p=>`${(0,n.Dt)(p,r,([$])=>$).join(", ")}: ${p[0][1]??"Unaffected, so not run."}`)}function f({id:a,unaffected_files:p=[]}){return p.map(({passed_on:u,files:$})=>{const l=(0,n.Dt)((0,g.Mj)({test_files:$}),
r,h=>h).join(", ");return`${a}: ${l} passed ${(0,E.CQ)(u)}, on the same inputs.`})}function m(a){return[...(0,d.c1)((0,g.PJ)(a),({reasons:u})=>u[0]).map(u=>{const[{passed_on:$,reasons:l}]=u,h=(0,n.Dt)(
u,r,({id:T})=>T).join(", ");return $?`${h} passed ${(0,E.CQ)($)}, on the same inputs.`:`${h}: ${l.join(" ")}`}),...a.steps.flatMap(f)]}}),83112:((H,y,s)=>{s.d(y,{GK:()=>f,M0:()=>v,OP:()=>l,Oz:()=>r,VF:()=>S,
VY:()=>I,WN:()=>m,Z9:()=>a,_:()=>h,gv:()=>R,iI:()=>n,j1:()=>o,ly:()=>g,oR:()=>t,pG:()=>$,u_:()=>M,uw:()=>P,vO:()=>u,vp:()=>T});var d=s(4461);const E=1e3,g={passed:"passed",partial:"partial",failed:"fa\
iled",blocked:"blocked",unavailable:"UNAVAILABLE","not-selected":"not selected",unaffected:"unaffected"};function n(c){return c==="failed"||c==="blocked"}function r(c,j){return j.some(({id:N,status:X})=>N===
c.served_by&&n(X))}function o(c){return c==="."?"(root)":c}function t(c,j=" \xB7 "){return c.filter(Boolean).join(j)}function f(c,j,N=j){return c?(0,d.hS)(c,j,N):""}function m(c){const j=[f(c.failed,"\
failed"),f(c.errors,"error","errors"),f(c.passed,"passed")+(c.flaky?` (${f(c.flaky,"flaky")})`:""),f(c.skipped,"skipped")];return t(j,", ")||"no tests"}function a({file:c,line:j,end_line:N}){return c===
null||j===null?c??"":N!==void 0&&N>j?`${c}:${j}-${N}`:`${c}:${j}`}function p(c){const j=c.shard&&`shard ${c.shard.index}/${c.shard.total}`;return t([c.check,c.project!=="."&&c.project,j],", ")}function u(c){
return t([c.tier,p(c)])}function $(c){return c.timed_out?"timed out":c.signal?`ended by ${c.signal}`:c.exit_code===null?"did not run":`exit ${c.exit_code}`}function l({percent:c,at_least:j}){return`${j?
"at least ":""}${(0,d.fL)(c)}`}function h(c){return`${l(c)} of ${c.metric}${c.target?` (target ${c.target}%)`:""}`}function T({covered:c,total:j,percent:N}){return N===null?"no executable line changed":
`${(0,d.fL)(N)} of changed lines (${c} of ${j})`}function I(c){const j=[(0,d.hS)(c.killed,"killed","killed"),(0,d.hS)(c.survived,"survived","survived"),f(c.no_coverage,"uncovered"),f(c.timeout,"timed \
out")];return t([c.score!==null&&`score ${(0,d.fL)(c.score)}`,t(j,", ")],": ")}function R({coverage:c,steps:j,run:N}){if(!c||N.mode==="merge"||!j.some(({shard:sn})=>sn))return c;const X=c.projects.map(
sn=>({...sn,target:null}));return{...c,target:null,changed_lines:null,projects:X}}function S(c,{trends:j}){const{coverage_change:N,duration_change_ms:X}=c,sn=X!==null&&Math.abs(X)>Math.max(j?.spread_ms??
1/0,E),nn=Number(N?.toFixed(2)),rn=[f(c.new_failures,"new failure","new failures"),f(c.already_failing,"already failing"),f(c.added.count,"test added","tests added"),f(c.removed.count,"test removed","\
tests removed"),f(c.newly_skipped.count,"newly skipped")];return t([t(rn)||"no change in the tests",N!==null&&(nn?`coverage ${nn>0?"+":""}${nn} points`:"coverage unchanged"),sn?`${(0,d.S5)(Math.abs(X))}\
 ${X>0?"slower":"faster"}`:""])}function v(c,j=10){const N=Math.min(j,Math.max(0,Math.floor(c*j/100)));return"\u2588".repeat(N)+"\u2591".repeat(j-N)}function M({history:c}){if(!c||c.runs<2)return"";const{
runs:j,failures:N,flaky:X}=c;return N===1&&X===0?`first failure in the last ${j} runs`:`${X>0?"flaky: ":""}failed in ${N} of the last ${j} runs`}function P({step:c,duration_ms:j,usual_ms:N}){return`${c}\
 took ${(0,d.S5)(j)}. It usually takes ${(0,d.S5)(N)}.`}}),31650:((H,y,s)=>{s.d(y,{EW:()=>r,gZ:()=>n,on:()=>t,wX:()=>o});var d=s(73024),E=s.n(d),g=s(36290);const n=8*1024*1024;function r(f){try{const m=(0,d.
statSync)(f,{throwIfNoEntry:!1});return m?.isFile()&&m.size<=n?(0,g.g7)((0,d.readFileSync)(f)):null}catch{return null}}function o(f){try{return(0,d.readdirSync)(f)}catch{return[]}}function t(f,m,a){const p=(0,d.
statSync)(f,{throwIfNoEntry:!1});if(!p?.isFile())return"";const[u,$]=[Buffer.alloc(m),(0,d.openSync)(f,"r")];try{const l=a==="start"?0:Math.max(0,p.size-m);return u.toString("utf8",0,(0,d.readSync)($,
u,{position:l}))}finally{(0,d.closeSync)($)}}}),69757:((H,y,s)=>{s.d(y,{Qo:()=>l,_K:()=>u,bd:()=>f,rf:()=>a,s0:()=>$});var d=s(31421),E=s.n(d),g=s(73024),n=s.n(g),r=s(76760),o=s.n(r),t=s(41228);const f=[
"-c","core.quotePath=false","-c","core.fsmonitor=false"],m=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function a(h){if((0,g.existsSync)((0,r.join)(h,".git")))return h;const T=(0,r.dirname)(h);
return T===h?null:a(T)}function p(h){const{GITHUB_ACTIONS:T,GITHUB_WORKSPACE:I=""}=process.env;if(T!=="true"||!(0,g.existsSync)(I)||!(0,g.existsSync)(h))return{};const R=a((0,g.realpathSync)(h));return R===
null||(0,t.R)((0,g.realpathSync)(I),R)===null?{}:{GIT_DIR:(0,r.join)(R,".git"),GIT_WORK_TREE:R}}function u(h){const T={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[I,R]of Object.entries(process.
env))R!==void 0&&!m.test(I)&&(T[I]=R);return{...T,...p(h)}}function $(h,T,I={}){const{status:R,stdout:S}=(0,d.spawnSync)("git",[...f,...T],{cwd:h,env:{...u(h),...I.env},input:I.input??"",maxBuffer:1/0,
windowsHide:!0});return R===0?S:null}function l(h){const T=String($(h,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[I=""]=T.split(`

`,1),R=/^(\w+) commit /.exec(I)?.[1],S=I.match(/(?<=^parent )\w+$/gm)??[];return R?{sha:R,parents:S,hasFirstParent:!T.endsWith(`HEAD^ missing
`)}:null}}),16123:((H,y,s)=>{s.d(y,{$6:()=>r,Zd:()=>t,af:()=>g,b6:()=>a,bI:()=>d,c3:()=>f,fK:()=>E,gT:()=>n,i1:()=>o,rl:()=>p,tI:()=>m});function d(u){return typeof u=="object"&&u!==null&&!Array.isArray(
u)}function E(u,...$){return $.reduce((l,h)=>typeof l=="object"&&l!==null&&Object.hasOwn(l,h)?l[h]:void 0,u)}function g(u,...$){const l=E(u,...$);return d(l)?l:{}}function n(u,...$){const l=E(u,...$);
return Array.isArray(l)?l:l==null?[]:[l]}function r(u,...$){const l=E(u,...$);return typeof l=="number"||typeof l=="boolean"||typeof l=="bigint"?String(l):typeof l=="string"?l:null}function o(u,...$){
return n(u,...$).flatMap(l=>r(l)??[])}function t(u,...$){return Object.fromEntries(Object.entries(g(u,...$)).flatMap(([l,h])=>{const T=r(h);return T===null?[]:[[l,T]]}))}function f(u){return Array.isArray(
u)?u:[]}function m(u){return f(u).filter(d)}function a(u){return typeof u=="string"?u:void 0}function p(u){return typeof u=="number"?u:void 0}}),41228:((H,y,s)=>{s.d(y,{R:()=>g,p:()=>n});var d=s(76760),
E=s.n(d);function g(r,o){const t=(0,d.relative)(r,o).replaceAll(d.sep,"/");return t===".."||t.startsWith("../")||(0,d.isAbsolute)(t)?null:t||"."}function n(r,o){return g(r,o)??o.replaceAll(d.sep,"/")}}),
48999:((H,y,s)=>{s.d(y,{$7:()=>m,GH:()=>a});var d=s(31421),E=s.n(d),g=s(73024),n=s.n(g);function r(p,u){try{return(0,g.readFileSync)(`/proc/${p}/${u}`,"latin1")}catch{return""}}function o(p){const u=r(
p,"stat"),$=u.slice(u.lastIndexOf(")")+2).split(" ");if(!u||$[0]==="Z")return[];const l=h=>r(p,"environ").includes(h);return[{pid:p,parent:Number($[1]),group:Number($[2]),started:Number($[19]),carries:l}]}
function t(p){return[...p.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,$,l,h,T="",I=""])=>({pid:Number($),parent:Number(l),group:Number(h),started:Date.parse(
T),carries:R=>I.includes(R)}))}function f(p){const u=process.platform==="darwin"?"-E":"-e",$=[...p,u,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:l}=(0,d.spawnSync)("/bin/ps",$,{encoding:"\
utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return t(l??"")}function m(){return process.platform!=="linux"?f(["-A"]):(0,g.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(o)}function a(p){
if(process.platform==="win32")return null;const[u]=process.platform==="linux"?o(p):f(["-p",String(p)]);return u?.started??null}}),36290:((H,y,s)=>{s.d(y,{P$:()=>f,cj:()=>a,g7:()=>m});var d=s(73024),E=s.
n(d),g=s(57075),n=s.n(g),r=s(46262),o=s(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function f(p){return(0,r._1)(p,t)}function m(p){const u=(0,o.tA)(p,t);return u.replaceAll(u.includes(`
`)?`\r
`:"\r",`
`)}function a(p){return(0,g.pipeline)((0,d.createReadStream)(p),new o.HI(t),()=>{})}})};
