"use strict";exports.id=9761,exports.ids=[9761,8734],exports.modules={83209:((H,C,e)=>{e.d(C,{B:()=>t,W:()=>l});var m=e(76760),O=e.n(m),E=e(69364),n=e(31650),r=e(58707);const o=".github/workflows";function t(c){return(0,n.
wX)((0,m.join)(c,o)).filter(i=>/\.ya?ml$/.test(i)).map(i=>`${o}/${i}`)}async function l(c,i,_){const d=t(i);if(!d.some(g=>/\bsecrets\b|\bgithub\.token\b/i.test(c.read(g)??"")))return[];const{filledSecrets:$,
workflowSecrets:a}=await Promise.all([e.e(8815),e.e(4303)]).then(e.bind(e,64303)),f=a(c,d);return f.assignments.flatMap(({target:g,template:D,job:S})=>{const R=g.startsWith("env.")?(0,E.bv)(_,g.slice(
4)):void 0;if(!R||!f.usesSecret(D))return[];const v=f.assignments.some(h=>h.target===g&&h.template===R),T=_.GITHUB_JOB!==void 0&&(S??_.GITHUB_JOB)===_.GITHUB_JOB;return v||/^(true|false)$/.test(R)?[]:
[R,...$(D,R,f)??[]].filter(h=>T||!(0,r.Cn)(h))})}}),6644:((H,C,e)=>{e.d(C,{$z:()=>E,XN:()=>r,c1:()=>n,dM:()=>O,pD:()=>m});function m(o,t=l=>l){const l=new Map;for(const c of o){const i=t(c);l.has(i)||
l.set(i,c)}return[...l.values()]}function O(o){return[...new Set(o)].filter(t=>t!==null)}function E(o,t){const l=new Map;for(const c of o){const i=t(c),_=l.get(i);_?_.push(c):l.set(i,[c])}return l}function n(o,t){
return[...E(o,t).values()]}function r(o,t){return o.reduce((l,c)=>l+(t(c)??0),0)}}),24325:((H,C,e)=>{e.d(C,{N6:()=>o,Vl:()=>E,W_:()=>r,kX:()=>n});var m=e(6644);const O={PASS:"passed",FAIL:"failed",ERROR:"\
errors",SKIP:"skipped"};function E(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function n(t,l,c=1){t.total_tests+=c,t[O[l.status]]+=c,l.flaky&&(t.flaky+=c)}function r(t){const l=t.
filter(i=>i!==null);if(l.length===0)return null;const c=E();for(const i of Object.keys(c))c[i]=(0,m.XN)(l,_=>_[i]);return c}function o({status:t}){return t==="FAIL"||t==="ERROR"}}),31628:((H,C,e)=>{e.
d(C,{B:()=>O,i:()=>m});function m(E,n){const r=Math.min(E.length,n.length);let[o,t]=[0,0];for(;o<r&&E[o]===n[o];)o++;for(/[\ud800-\udbff]/.test(E.charAt(o-1))&&o--;t<r-o&&E[E.length-1-t]===n[n.length-
1-t];)t++;return/[\udc00-\udfff]/.test(E.charAt(E.length-t))&&t--,{start:o,end:t}}function O(E){const n=[];let r=[];for(const o of E)o.sign==="-"?r.push(o):o.sign!=="+"?r=[]:n.push(...r.splice(0,1).map(
t=>[t,o]));return n}}),38005:((H,C,e)=>{e.d(C,{K:()=>m,O:()=>O});function m(E){return E.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function O(E){return m(E).replaceAll("/","\\/")}}),24307:((H,C,e)=>{e.d(C,
{RZ:()=>O,ZU:()=>E,y3:()=>m});function m(n){const r=new Map;return o=>{let t=r.get(o);return t===void 0&&!r.has(o)&&r.set(o,t=n(o)),t}}function O(n){const r=m(n);return()=>r(void 0)}function E(n,r=2e4){
const o=new Map;return t=>{const l=o.get(t);if(l!==void 0)return l;o.size>=r&&o.clear();const c=n(t);return o.set(Buffer.from(t).toString(),c),c}}}),91933:((H,C,e)=>{e.d(C,{EK:()=>l,UO:()=>o,bV:()=>r,
iZ:()=>t,jt:()=>n,uJ:()=>E});var m=e(76760),O=e.n(m);function E(...c){return m.posix.join(...c).replace(/(.)\/$/,"$1")}function n(c){const i=c.lastIndexOf("/");return i<0?".":c.slice(0,i)}function r(c){
return c.slice(c.lastIndexOf("/")+1)}function o(c,i){return c==="."||i.startsWith(c)&&(i[c.length]??"/")==="/"}function t(c,i){return m.posix.relative(`/${c}`,`/${i}`)||"."}function l(c,i){return o(c,
i)||o(i,c)}}),4461:((H,C,e)=>{e.d(C,{CQ:()=>l,S5:()=>o,TM:()=>n,fL:()=>t,hS:()=>r,wh:()=>E});const m=/[\x00-\x08\x0b-\x1f\x7f]/,O=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function E(c){return m.test(c)?c.replace(O,"").replace(/\r\n?/g,`
`):c}function n(c){return c.trimStart().split(`
`,1)[0]??""}function r(c,i,_=`${i}s`){return`${String(c).replace(/\B(?=(\d{3})+$)/g,",")} ${c===1?i:_}`}function o(c){if(c<999.5)return`${Math.round(c)} ms`;if(c<59950)return`${Number((c/1e3).toFixed(
1))} s`;const i=Math.round(c/1e3);return`${Math.floor(i/60)} min${i%60?` ${i%60} s`:""}`}function t(c){return`${Math.floor(c*100+1e-9)/100}%`}function l({commit:c,uncommitted:i}){return c===null?"in a\
n earlier run":`on ${c.slice(0,7)}${i?" with uncommitted changes":""}`}}),28734:((H,C,e)=>{e.d(C,{Problem:()=>E,RS:()=>O,Uu:()=>m,messageOf:()=>r,ny:()=>n});const m=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function O(o){return{cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class E extends Error{blocker;constructor(t){
super(`${t.cause} ${t.remedy}`),this.blocker=t}}class n extends E{constructor(t,l,c={}){super({cause:t,remedy:l,category:"VALIDATION_ERROR",...c})}}function r(o){return typeof o=="object"&&o!==null&&"\
message"in o?String(o.message):String(o)}}),9812:((H,C,e)=>{e.d(C,{$N:()=>O,BE:()=>E,KH:()=>n,rl:()=>m});function m({leg:r,step:o,text:t}){return`${r?`[${r}] `:""}${o?`${o}: `:""}${t}`}function O(r){return r.
remedy?`${m(r)} ${r.remedy}`:m(r)}function E({category:r}){return r!==void 0}function n(r,o){return o.step===(r.planned_id??r.id)&&(o.leg??r.leg)===r.leg}}),23803:((H,C,e)=>{e.d(C,{As:()=>l,Mj:()=>t,PJ:()=>n,
Sx:()=>r,We:()=>E,c1:()=>o,v3:()=>c});var m=e(6644),O=e(91933);function E(i){return i.filter(({unreached:_})=>_.length>0).map(({unreached:_})=>`No step runs the test ${_.length===1?"file":"files"} ${_.
join(", ")}.`).sort()}function n(i){return i.left_out.filter(({status:_})=>_==="unaffected")}function r(i){return[...i.steps,...n(i).map(_=>({..._,reasons:[]}))]}function o(i){const _=(0,m.$z)([...i].
sort(),O.jt);return Object.fromEntries([..._].map(([d,$])=>[d,$.map(O.bV)]))}function t({test_files:i={}}){return Object.entries(i).flatMap(([_,d])=>d.map($=>(0,O.uJ)(_,$)))}function l({counts:i,exit_code:_,
timed_out:d,cached:$,narrowed:a}){return i!==null&&i.errors===0&&_!==null&&!d&&!$&&!a}function c({unaffected_files:i=[]}){return i.flatMap(({files:_})=>t({test_files:_}))}}),43228:((H,C,e)=>{e.d(C,{BZ:()=>O,
iB:()=>m,lG:()=>E});const m=["typecheck","unit","integration","e2e","coverage","lint","mutation"],O=["unit","integration","e2e"];function E(n){return O.includes(n)}}),20194:((H,C,e)=>{e.d(C,{A6:()=>o,
Sp:()=>r,f:()=>E,zk:()=>n});var m=e(4461);const O={coverage:{name:"coverage target",clean:"Every project meets its coverage target.",work:"raise coverage"},mutation:{name:"mutation",clean:"The tests n\
oticed every mutant.",work:"kill the mutants"},functions:{name:"functions",clean:"Every function ran.",work:"call the functions"},branches:{name:"branches",clean:"Every branch of the code that ran was\
 taken.",work:"take the branches"},"skipped-tests":{name:"skipped tests",clean:"No test was skipped.",work:"run or delete the skipped tests"}},E="The audit did not run.";function n({dimensions:t}){const l=t.
filter(({status:i})=>i==="clean").map(({name:i})=>O[i].clean),c=t.filter(({status:i})=>i==="not-measured").map(({name:i})=>O[i].name);return[...l.length>0?l:["None."],...c.length>0?[`Not measured, so \
there may be more findings: ${c.join(", ")}.`]:[]]}function r({dimensions:t,findings:l}){return`${t.map(c=>O[c].work).join(", ")} (${(0,m.hS)(l.length,"finding")})`}function o({tiers:t},l){const c=t.find(
({name:i})=>i===l)?.status;return c==="unavailable"?`UNAVAILABLE: no ${l} command is configured.`:c==="not-selected"?"Not measured: it was not selected.":c==="failed"||c==="blocked"?"Not measured: it \
did not finish.":"Not measured: it gave no figures."}}),35854:((H,C,e)=>{e.d(C,{D:()=>O});var m=e(83112);function O({preparations:E,steps:n}){const r=E.filter(t=>!t.passed).map(({kind:t,directory:l,command:c,
exit_code:i,output_tail:_,log:d})=>({label:(0,m.oR)([t,l!=="."&&l]),directory:l,command:c,ending:i===null?"did not finish":`exit ${i}`,output:_??"",log:d})),o=n.map(t=>({label:(0,m.vO)(t),directory:t.
directory,command:t.command,ending:(0,m.pG)(t),output:t.output_tail??"",log:t.log}));return[...r,...o].filter(({output:t})=>t.trim()!=="")}}),33542:((H,C,e)=>{e.d(C,{NI:()=>en,tE:()=>un,NK:()=>hn,Gh:()=>B,
ex:()=>z,vs:()=>tn,ue:()=>q,jO:()=>G});var m=e(4461),O=e(61318),E=e(75367),n=e(31628),r=e(24307);const o=3,t=100,l=30,c=300,i=24,_=/(?![\n\t])\p{Cc}/gu,d={" ":"\xB7","	":"\\t","\r":"\\r"},$={sign:"\u2026",
text:""},a=/^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;function f(A,L){return L.map(y=>({sign:A,text:y}))}function g(A){const L=a.
exec(A);if(!L)return null;const[{length:y},x=""]=L,Y=L[0].includes("+++")?1:2,F=A.slice(L.index+y).split(`
`),k=F.findIndex(ln=>ln!==""&&!(ln.startsWith(x)&&/^[-+ @]/.test(ln.slice(x.length)))),X=(k<0?F:F.slice(0,k)).map(ln=>{const mn=ln.slice(x.length);return mn.startsWith("@@")?$:{sign:mn[0]==="-"||mn[0]===
"+"?mn[0]:" ",text:mn.slice(Y)}}),fn=[A.slice(0,L.index),...k<0?[]:F.slice(k)].join(`
`);return X.some(S)?{lines:X,rest:fn}:null}function D(A,L){const[y,x]=[A.split(`
`),L.split(`
`)],Y=(0,O.E)(y,x,{maxEditLength:c});if(Y)return Y.flatMap(({added:X,removed:fn,value:ln})=>f(X?"+":fn?"-":" ",ln));const F=y.findIndex((X,fn)=>X!==x[fn]),k=F<0?y.length:F;return[...f(" ",y.slice(0,k)),
...f("-",y.slice(k)),...f("+",x.slice(k))]}function S({sign:A}){return A==="-"||A==="+"}function R(A,L){const{start:y,end:x}=(0,n.i)(A,L),[Y,F]=[A.slice(y,A.length-x),L.slice(y,L.length-x)],k=(0,E.pR)(
Y,F,{maxEditLength:c})??[{value:Y,added:!1,removed:!0},{value:F,added:!0,removed:!1}],X=(ln,mn,Tn)=>ln.length>mn+Tn+1?`${ln.slice(0,mn)}\u2026${ln.slice(ln.length-Tn)}`.replace(/\p{Surrogate}/gu,""):ln,
fn=ln=>[X(A.slice(0,y),0,l),...k.filter(mn=>!mn[ln]).map(({value:mn,added:Tn,removed:pn})=>Tn||pn?mn:X(mn,l,l)),X(A.slice(A.length-x),l,0)].join("");return[fn("added"),fn("removed")]}function v(A){return A.
normalize().replace(/\p{Cf}/gu,"").replace(/\s+/g," ").trim()}function T(A){const L=(A.codePointAt(0)??0).toString(16).padStart(4,"0");return d[A]??`\\u{${L}}`}function P(A,L){const{start:y,end:x}=(0,n.
i)(A,L),Y=F=>F.slice(0,y)+F.slice(y,F.length-x).replace(/[^!-~]/gu,T)+F.slice(F.length-x);return[Y(A),Y(L)]}function h(A,L){const y=[(0,m.wh)(A),(0,m.wh)(L)];return y[0].trim()!==y[1].trim()?y:[A.replace(
_,T),L.replace(_,T)]}function j(A){const L=A.map(y=>({...y}));for(const[y,x]of(0,n.B)(L).slice(0,i))Math.max(y.text.length,x.text.length)>t&&([y.text,x.text]=R(y.text,x.text)),v(y.text)===v(x.text)&&([
y.text,x.text]=P(y.text,x.text));return L}function b(A){const L=F=>A.slice(Math.max(0,F-o),F+o+1).some(S),y=[];let x=[];const Y=()=>{x.length>0&&y.push(...x.length===1?x:[$]),x=[]};for(const[F,k]of A.
entries())L(F)&&k.sign!=="\u2026"?(Y(),y.push(k)):x.push(k);for(Y();y.at(-1)?.sign===" "&&!y.at(-1)?.text.trim();)y.pop();return y}function J(A){const{expected_result:L,actual_result:y}=A,x=(0,m.wh)(A.
error_message??""),Y=L!==null&&y!==null&&L!==y,F=g(x)??(Y&&{lines:D(...h(L,y)),rest:x});return F?{...F,lines:j(b(F.lines))}:null}const sn=(0,r.y3)(J);var nn=e(13629),rn=e(81475),dn=e(83112);const En=/\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|Expected value to [\w ]+:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i,
Sn=/ ?(?:==> )?expected: ?<[^]*/,On=/^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/,$n=/^\s*Messages: +\t(.*)/m,vn={lines:4,width:160},gn={words:100,value:50},I=5,U=24,V=["- expected","+\
 received"];function B(A){const L=A.error_message?.trim()??"",y=A.stack_trace?.trimEnd()??"",x=L.includes(y.trim())?L:(0,dn.oR)([!y.includes(L)&&L,(0,rn.J)(y)],`

`);return(0,dn.oR)([x,...(A.later_errors??[]).filter(Y=>!x.includes(Y))],`

`)}function z(A,L,y){const x=X=>!L.includes(X),Y=(0,rn.M)(A?.stack_trace??"").filter(x),F=A?.later_errors?.filter(x)??[],k=X=>fn=>(0,nn.$Q)(`${X}: ${(0,nn.TN)(fn)}`,y);return[...(0,nn.Dt)(Y,I,k("Cause\
d by")),...(0,nn.Dt)(F,I,k("Also failed"))]}function G(A,L){return A?.output?`Output of the test:
${(0,nn.w$)(A.output,L).replace(/^/gm,"  ")}`:""}function q({finding:A,test:L}){const y=L&&sn(L),Y=(0,m.wh)(y?.rest??L?.error_message??A?.message??"").replace(On,"").trim().replace(/\n\s*\n/g,`
`);if(!y)return{message:Y,diff:[]};const[F=""]=Y.replace(Sn,"").split(En,1),k=F.split(`
`).map(fn=>(0,nn.$Q)(fn.trimEnd(),vn.width)),X=k.length>vn.lines?k.slice(0,1):k;return{message:(0,dn.oR)([...X,$n.exec(Y)?.[1]],`
`),diff:y.lines}}function tn({message:A,diff:L}){const[y="",x=""]=["-","+"].map(k=>(0,nn.$Q)(L.find(X=>X.sign===k)?.text.trim().replace(/,$/,"")??"",gn.value)),Y=(0,m.TM)(A);if(Y.includes(y)&&Y.includes(
x))return(0,nn.$Q)(Y,gn.words+gn.value);const F=(0,dn.oR)([y&&`expected ${y}`,x&&`received ${x}`],", ");return(0,dn.oR)([(0,nn.$Q)(Y,gn.words).replace(/[:.]$/,""),F],": ")}function en(A,{lines:L,width:y}){
const[x,Y]=A;if(!x)return[];if(A.length===2&&x.sign==="-"&&Y?.sign==="+")return[x,Y].map(({text:k},X)=>(0,nn.$Q)(`${V[X]}: ${k}`,y));const F=on(A,Math.min(L,U));return[...V,"",...F.map(({sign:k,text:X})=>(0,nn.
$Q)(`${k} ${X}`.trimEnd(),y))]}function on(A,L){if(A.length<=L)return A;const y=Math.ceil(L/3),x=k=>({sign:"\u2026",text:(0,m.hS)(k,"more line")}),Y=[];let F=0;for(;F<A.length&&Y.length<L;){let k=F+1;
for(;A[k]&&A[k]?.sign===A[F]?.sign;)k++;Y.push(...A.slice(F,Math.min(k,F+y))),k-F>y&&Y.push(x(k-F-y)),F=k}return F<A.length?[...Y,x(A.length-F)]:Y}function un({excerpt:A,line:L},y){if(!A)return[];const{
first_line:x}=A,Y=A.lines.map(X=>(0,m.wh)(X).replace(/\t/g,"  ")),F=String(x+Y.length-1).length,k=Math.min(...Y.filter(X=>X.trim()).map(X=>X.search(/\S/)));return Y.map((X,fn)=>{const ln=x+fn;return(0,nn.
$Q)(`${ln===L?">":" "} ${String(ln).padStart(F)} | ${X.slice(k)}`.trimEnd(),y)})}function hn({title:A,message:L}){return L.includes(A)?L:A.includes(L)?A:(0,dn.oR)([A.replace(/\.$/,""),L],": ")}}),84354:((H,C,e)=>{
e.d(C,{g:()=>$});var m=e(6644),O=e(4461),E=e(23803),n=e(43228),r=e(32156),o=e(66849),t=e(83112);function l({groups:a}){return(0,m.c1)(a,f=>f.kind).filter(([{kind:f}])=>f!=="test").map(f=>(0,r.B2)(f[0].
kind,(0,m.XN)(f,g=>g.count)))}function c({steps:a},{groups:f}){const g=new Set(f.map(R=>R.step?.tier)),D=a.filter(R=>(0,t.iI)(R.status)&&!g.has(R.tier)&&!R.counts?.failed&&!(0,t.Oz)(R,a)),S=R=>R.timed_out?
"timed out":R.status;return(0,m.c1)(D,S).map(R=>`${(0,m.dM)(R.map(T=>T.tier)).join(", ").replace(/, (\w+)$/," and $1")} ${S(R[0])}`)}function i(a,f){if(a.run.cancelled)return"the run was cancelled";if((0,o.
xx)(a))return"Tiergate could not run";const{failed:g,errors:D}=a.execution_summary,S=[(0,t.GK)(g,"test failed","tests failed"),(0,t.GK)(D,"test error","test errors"),...l(f),...c(a,f),(0,t.GK)(a.reports.
filter(({error:v})=>v!==null).length,"file unreadable","files unreadable"),a.findings.some(({kind:v,level:T})=>v==="guard"&&T==="error")&&"the change weakens the gate",a.findings.some(({kind:v,level:T})=>v===
"proof"&&T==="error")&&"the change is unproven",(0,t.GK)(a.remarks.reasons.filter(({code:v})=>v==="needed-job").length,"job did not pass","jobs did not pass")];return a.remarks.reasons.some(({code:v})=>v===
"step-failed"||v==="job-failed")&&!(0,t.oR)(S)?"a step of the job failed":(0,t.oR)(S,", ")||(a.completion.error===null?"":"the run could not be completed")}function _(a){if(a.matrix)return`${(0,O.hS)(
a.matrix.include.length,"matrix job")} planned, nothing run yet`;if(a.remarks.risks.some(({code:v})=>v==="no-records"))return"no job failed";if(a.run.mode==="audit")return"the audit ran";if(a.run.selection.
failed&&a.steps.length===0)return"nothing to rerun, so nothing ran";const{passed:f,skipped:g,flaky:D}=a.execution_summary,S=a.tiers.filter(({name:v,status:T})=>T==="passed"||T==="partial"&&(v!=="mutat\
ion"||a.mutation)),R=[f?(0,O.hS)(f,"test passed","tests passed"):(0,t.GK)(S.length,"tier passed","tiers passed"),(0,t.GK)(D,"flaky"),(0,t.GK)(g,"skipped"),(0,t.GK)((0,E.PJ)(a).length,"step unaffected",
"steps unaffected"),(0,t.GK)(new Set(a.steps.flatMap(E.v3)).size,"test file unaffected","test files unaffected"),a.coverage&&`${(0,t.OP)(a.coverage)} covered`];return(0,t.oR)(R,", ")}function d({run:a,
steps:f}){return a.selection.failed&&f.length>0?"Only the earlier failures ran":f.some(g=>g.narrowed&&(0,n.lG)(g.tier))?"Only some of the tests ran":""}function $(a,f){const g=a.verdict==="green"?["Gr\
een",_(a)]:["Red",i(a,f)];return(0,t.oR)([(0,t.oR)(g,": "),d(a)],". ")}}),32156:((H,C,e)=>{e.d(C,{B2:()=>l,SZ:()=>t,dJ:()=>c,o8:()=>a,rl:()=>i});var m=e(6644),O=e(4461),E=e(81475);const n=3,r=/^\s+at .*$/gm,
o={type:"type error",test:"test failure",lint:"lint problem",format:"format problem"};function t({kind:f,step:g,count:D},{groups:S}){const v=S.filter(T=>T.kind===f).length===1?o[f].replace(/^./,T=>T.toUpperCase())+
(D>1?"s":""):l(f,D);return f==="test"&&g?`${v} \xB7 ${g.tier}`:v}function l(f,g){return(0,O.hS)(g,o[f])}function c(f){const g=new Map(f.steps.map(S=>[S.id,S])),D=new Map(f.test_results.map(S=>[S.tc_id,
S]));return f.findings.map(S=>({finding:S,test:D.get(S.tc_id??""),step:g.get(S.step??""),inChangedFile:Object.hasOwn(f.change?.lines??{},S.file??"")}))}function i({finding:f,test:g}){if(!g)return`${f.
rule}
${f.message}`;const D=g.error_message?.replace(r,"").trim(),S=(0,E.M)(g.stack_trace??"");return D?[D,g.expected_result,g.actual_result,...S].join(`
`):f.id}function _(f,g){const D=({test:S})=>+(S?.baseline==="already-failing");return Number(g.inChangedFile)-Number(f.inChangedFile)||D(f)-D(g)}function d(f){const g=(0,m.c1)(f,i).filter(R=>R.length>=
n),D=new Set(g.flat()),S=f.filter(R=>!D.has(R)).map(R=>[R]);return[...g.sort((R,v)=>v.length-R.length),...S].sort(([R],[v])=>_(R,v))}function $({finding:f}){return f.kind==="test"?"test":f.category??"\
lint"}function a(f){const g=c(f).filter(({finding:T})=>T.kind==="test"||T.kind==="diagnostic"),D=new Set(g.filter(({finding:T})=>T.level==="error").map(({step:T})=>T)),S=({finding:T,step:P})=>T.kind===
"test"||!P?T.level==="error":P.status==="failed"&&(T.level==="error"||!D.has(P)),R=(0,m.c1)(g.filter(S).sort(_),T=>`${$(T)} ${T.step?.tier} ${T.step?.project}`),v=([T])=>Object.keys(o).indexOf($(T));return R.
sort((T,P)=>_(T[0],P[0])||v(T)-v(P)),{groups:R.map(T=>({kind:$(T[0]),step:T[0].step,count:T.length,causes:d(T)})),failedSteps:[...new Set(R.flat().map(({step:T})=>T))],warnings:g.filter(T=>T.finding.kind===
"diagnostic"&&!S(T)).map(T=>T.finding)}}}),14869:((H,C,e)=>{e.d(C,{Lx:()=>E,Pb:()=>n,cC:()=>O});var m=e(24307);function O(r){return!/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(r)}const E=(0,m.
ZU)(r=>Buffer.from(r).toString().split("/").map(encodeURIComponent).join("/").replaceAll("(","%28").replaceAll(")","%29"));function n({run:r},{file:o,line:t,end_line:l}){if(!r.commit?.blob_url||!o||!O(
o))return null;const c=/\.(md|markdown|rst|adoc)$/i.test(o)?"?plain=1":"",i=t===null?"":`${c}#L${t}${l!==void 0&&l>t?`-L${l}`:""}`;return`${r.commit.blob_url}/${E(o)}${i}`}}),42495:((H,C,e)=>{e.d(C,{Bv:()=>f,
CS:()=>$,EU:()=>a,Qq:()=>d,TM:()=>D,aY:()=>l,e5:()=>S,tp:()=>R,uW:()=>g});var m=e(4461),O=e(13629);const E=/@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i,n=/[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
r=/^(?:[#>+=[-]|\d+[.)](?= |$))/,o={"<":"&lt;","&":"&amp;"};function t(v,T){const P=v.match(/`+/g)??[];return"`".repeat(P.reduce((h,j)=>Math.max(h,j.length+1),T))}function l(v){const T=(0,O.TN)(v),P=t(
T,1),h=P.length>1?" ":"";return T&&P+h+T+h+P}function c(v){return v.replace(n,T=>o[T]??`\\${T}`)}function i(v){return E.test(v)?v.replace(/\S+/g,T=>E.test(T)?/[.,]$/.test(T)?l(T.slice(0,-1))+T.slice(-1):
l(T):c(T)):c(v)}function _(v){return v.replace(r,T=>`${T.slice(0,-1)}\\${T.slice(-1)}`)}function d(v){return _(i((0,O.TN)(v)))}function $(v){const P=(0,O.TN)(v).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/).map(
(h,j)=>j%2?l(h):i(h));return _(P.reduce((h,j)=>h+(h.endsWith("`")&&j.startsWith("`")?" ":"")+j))}function a(v,T="text"){const P=(0,m.wh)(v),h=t(P,3);return`${h}${T}
${P}
${h}`}function f(...v){return v.flat().filter(Boolean).join(`

`)}function g(v,...T){const P=f(...T);return P&&`### ${v}

${P}`}function D(v,...T){const P=f(...T);return P&&`<details><summary>${v}</summary>

${P}

</details>`}function S(v){return v.map(T=>`- ${T}`).join(`
`)}function R(v,T){if(T.length===0)return"";const P=[...v.keys()].filter(b=>T.some(J=>J[b])),h=b=>`| ${P.map(J=>b[J]?.replaceAll("|","\\|")).join(" | ")} |`,j=v.map(b=>b.endsWith(":")?"--:":":--");return[
v.map(b=>b.replace(/:$/,"")),j,...T].map(h).join(`
`)}}),87288:((H,C,e)=>{e.d(C,{C:()=>O});const m={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function O(E){return(n,r)=>E&&r?`\x1B[${m[n]}m${r}\x1B[0m`:r}}),76538:((H,C,e)=>{e.d(C,{Q:()=>E});var m=e(
4461);const O=[["PASS","passes","pass"],["ERROR","cannot load","cannot load"],["SKIP","does not run","do not run"]];function E({status:n,reason:r,tests:o,kept_files:[t]=[]}){if(n==="not-applicable")return`\
not applicable: ${r}`;const l=$=>o.filter(({on_base:a})=>a===$).length,c=(0,m.hS)(o.length,o.some($=>$.tc_id!==null)?"new test":"new test file"),i=`${l("FAIL")} of ${c} ${l("FAIL")===1||o.length===1?"\
fails":"fail"} without this change`,_=O.filter(([$])=>l($)>0).map(([$,a,f])=>`${l($)} ${l($)===1?a:f}`),d=[i,_.join(" and ")].filter(Boolean).join(", ");return n!=="weak"?d:`weak: ${d}${t?` (the edit \
of ${t} stayed in place)`:""}`}}),66849:((H,C,e)=>{e.d(C,{QA:()=>c,WA:()=>_,ZQ:()=>o,vW:()=>i,xx:()=>r});var m=e(6644),O=e(9812);const E=20,n=300;function r({steps:d,preparations:$,reports:a,tiers:f,verdict:g}){
const D=d.length+$.length+a.length;return g==="red"&&D===0&&f.every(({status:S})=>S==="blocked")}function o(d){return d.run.mode!=="plan"&&d.run.mode!=="report"&&!r(d)}function t(d,{failedSteps:$}){return d.
code==="shared-run-failed"?!0:d.summary_only?$.some(a=>a?(0,O.KH)(a,d):d.step===void 0):!1}function l(d,{steps:$}){return(0,m.c1)(d,a=>(0,O.$N)({...a,step:a.step&&"*"})).map(a=>{const f=a.flatMap(({step:S})=>S??
[]),g=f.length>1&&$.every(({id:S})=>f.includes(S)),D=f.length>E?` and ${f.length-E} more`:"";return(0,O.$N)({...a[0],step:g?void 0:f.slice(0,E).join(", ")+D})})}function c(d,$){return l(d.remarks.reasons.
filter(a=>!t(a,$)),d)}function i(d){const $=o(d)?"tiers-unavailable":null;return l(d.remarks.risks.filter(({code:a})=>a!==$),d)}function _(d){if(d.length<=n)return{start:d,rest:""};const $=d.slice(0,n-
2),a=$.replace(/`[^`]*`?/g,g=>"x".repeat(g.length)),f=/^.*[,;:.](?= )/s.exec(a)?.[0].length??$.length;return{start:`${d.slice(0,f)} \u2026`,rest:d.slice(f).trim()}}}),5672:((H,C,e)=>{e.d(C,{B:()=>Un});
var m=e(6644),O=e(4461),E=e(20194),n=e(42495),r=e(13629),o=e(83112),t=e(95772);const l=10;function c(s,u,p){const{label:M,gist:w,body:W}=p,{run:K,steps:Q}=s;return K.mode==="report"||Q.some(cn=>cn.tier===
u&&(0,o.iI)(cn.status)&&!(0,o.Oz)(cn,Q))?(0,n.Bv)(`### ${M}`,W):(0,n.TM)(Q.some(cn=>cn.tier===u)?w:M,W)}function i(s){const{percent:u,covered:p,total:M}=s;return[`${(0,n.aY)((0,o.M0)(u))} ${(0,o.OP)(s)}`,
M===null?"":`${p} of ${M}`]}function _(s,{projects:u}){const p=u.map(M=>{const{directory:w,metric:W,percent:K,target:Q}=M,N=Q&&`${t.I[K<Q?"failed":"passed"]} ${Q}%`;return[(0,n.aY)((0,o.j1)(w)),...i(M),
W,N||""]});return(0,t.c8)(s,["Project","Coverage","Covered:","Metric","Target"],p)}function d(s,{files:u}){const p=u.filter(M=>M.covered<M.total).slice(0,l).map(M=>[(0,t.aE)(s,{file:M.file,line:null}),
...i(M)]);return(0,t.c8)(s,["Least covered files","Coverage","Covered:"],p)}function $(s){const{record:u}=s,p=(0,o.gv)(u);if(!p)return"";const M=p.changed_lines,w=u.findings.filter(W=>W.kind==="covera\
ge"&&W.file!==null);return c(u,"coverage",{label:(0,o.oR)([`Coverage <code>${(0,o.M0)(p.percent)}</code> ${(0,o._)(p)}`,M&&(0,o.vp)(M)]),gist:"What is not covered",body:(0,n.Bv)((0,t.QQ)(s,w),p.projects.
length>1&&_(s,p),d(s,p))})}function a(s){const{record:u}=s;if(!u.mutation)return"";const p=u.findings.filter(M=>M.kind==="mutant");return c(u,"mutation",{label:`Mutation ${(0,o.VY)(u.mutation)}`,gist:"\
Surviving mutants",body:p.length>0?(0,n.Bv)(`${(0,O.hS)(p.length,"mutant")} that no test caught:`,(0,t.QQ)(s,p)):""})}function f(s){const{record:u}=s,{audit:p,coverage:M,mutation:w}=u;return(0,n.Bv)((0,n.
uW)("Coverage",M?[`Tests ran ${(0,o._)(M)}.`,_(s,M),d(s,M)]:(0,E.A6)(u,"coverage")),(0,n.uW)("Mutation",w?`Mutation ${(0,o.VY)(w)}.`:(0,E.A6)(u,"mutation")),(0,n.uW)("Findings by severity",p?D(s,p)||"\
None.":E.f),(0,n.uW)("Clean dimensions",p?(0,n.e5)((0,E.zk)(p)):E.f),(0,n.uW)("Recommended buckets",p?S(s,p)||"None.":E.f))}function g(s,u=null,p=null){return u===null?"suite":(0,t.aE)(s,{file:u,line:p})}
function D(s,u){const p=w=>(0,n.Qq)((0,r.$Q)(w,s.detail.width)),M=({id:w,file:W,line:K,title:Q,evidence:N,fix:cn})=>[(0,n.aY)(w),g(s,W,K),`**${p(Q)}**<br>${p(N)}`,cn];return(0,n.Bv)([...new Set(u.findings.
map(({severity:w})=>w))].flatMap(w=>{const W=u.findings.filter(K=>K.severity===w).map(M);return[`#### ${w}: ${(0,O.hS)(W.length,"finding")}`,(0,t.c8)(s,["Id","Where","Finding","Fix"],W)]}))}function S(s,u){
const p=u.buckets.map((M,w)=>[`${w+1}`,g(s,M.file),M.severity,(0,E.Sp)(M)]);return(0,t.c8)(s,["Order:","Where","Severity","Work"],p)}var R=e(32156),v=e(66849),T=e(69057);const P={listener:"the runner \
itself",report:"a report file",console:"the console output"};function h(s,u){return u&&(0,n.Bv)(`**${s}**`,u)}function j({detail:s},u){return(0,r.$Q)(u,s.width).trim().split(`
`).map(n.aY).join("<br>")}function b(s){const{preparations:u,steps:p,run:M}=s.record,w=N=>M.job?[]:[N],W=u.map(N=>[`${t.I[N.passed?"passed":"failed"]} ${N.kind}`,j(s,N.command),(0,n.aY)(N.directory),N.
exit_code===null?"did not finish":`exit ${N.exit_code}`,(0,O.S5)(N.duration_ms),...w((0,n.aY)(N.log))]),K=p.map(N=>[`${t.I[N.status]} ${(0,n.Qq)((0,o.oR)([(0,o.vO)(N),N.leg]))}`,j(s,N.command),(0,n.aY)(
N.directory),N.served_by===null?(0,o.pG)(N):`shares the run of ${(0,n.aY)(N.served_by)}`,N.duration_ms===null?"":(0,O.S5)(N.duration_ms),...w((0,n.aY)(N.log??""))]),Q=["Step","Command","Directory","Ou\
tcome","Time:",...w("Log")];return h("Commands",(0,t.c8)(s,Q,[...W,...K]))}function J(s,u){const p=W=>(0,n.CS)((0,r.$Q)(W,s.detail.width)),M=[...u.evidence.map(W=>(0,o.oR)([(0,t.aE)(s,W),p(W.what)]," ")),
...u.results_from?[`Results come from ${P[u.results_from]}.`]:[],...u.reasons.map(p)];return[(0,o.oR)([`**${(0,n.Qq)((0,o.vO)(u))}**`,u.framework&&(0,n.Qq)(u.framework),u.declared?"declared":"detected"]),
...M.map(W=>`  - ${W}`)].join(`
`)}function sn({tiers:s,skip:u,projects:p}){return(0,o.oR)([s?`the tiers ${s.join(", ")}`:"all configured tiers",u.length>0&&`without ${u.join(", ")}`,p&&`in ${p.map(n.aY).join(", ")}`],", ")}function nn({
record:{run:s,environment:u,execution_summary:p}}){const M=Object.entries(u.dependencies).map(([W,K])=>(0,n.aY)(`${W} ${K}`)),w={Time:`${s.started_at} to ${s.finished_at} (UTC), ${(0,O.S5)(p.duration_ms)}`,
Host:(0,n.Qq)(`${u.host} (${u.os}, ${u.arch})`),Runtime:u.runtime_version&&(0,n.aY)(u.runtime_version),Tools:M.join(", "),Selection:s.mode!=="report"&&sn(s.selection),"Working directory":(0,n.aY)(s.working_directory),
Config:s.config_file&&(0,n.aY)(s.config_file),Commit:s.commit&&(0,n.aY)(s.commit.sha),Tiergate:`${(0,n.Qq)(s.tiergate_version)}, mode ${s.mode}`};return h("Environment",(0,n.e5)(Object.entries(w).flatMap(
([W,K])=>K?`${W}: ${K}`:[])))}function rn(s){const{record:u,detail:p}=s;if(!p.appendix||(0,v.xx)(u))return"";const M=(0,r.Dt)([...u.steps,...u.left_out],p.rows,w=>J(s,w));return(0,n.TM)("Commands, det\
ection and environment",b(s),h("What was detected, and why",(0,n.e5)(M)),nn(s))}function dn(s){const u=(0,t.Y4)(s,(0,v.vW)(s.record),p=>{const{start:M,rest:w}=(0,v.WA)(p),W=(0,n.TM)("The rest",(0,n.CS)(
(0,r.$Q)(w,s.detail.width)));return(0,o.oR)([(0,n.CS)(M),W.replace(/^(?=.)/gm,"  ")],`
`)});return(0,n.uW)("Residual risks",u)}function En(s){return(0,n.uW)("Unaffected, so not run",(0,t.MT)(s,(0,T.WA)(s.record)))}function Sn(s){const{flakiest:u=[],slowest:p=[],slower:M=[]}=s.record.trends??
{},w=({test_name:Q})=>(0,n.aY)((0,r.$Q)(Q,s.detail.width)),W=u.map(Q=>[w(Q),...[Q.flaky,Q.failures,Q.runs].map(String)]),K=p.map(Q=>[w(Q),(0,O.S5)(Q.duration_ms)]);return(0,n.Bv)((0,n.uW)("Much slower\
 than usual",(0,t.MT)(s,M.map(o.uw))),(0,n.TM)("Flakiest tests of recent runs",(0,t.c8)(s,["Test","Flaky:","Failed:","Runs:"],W)),s.record.verdict==="green"&&(0,n.TM)("Slowest tests",(0,t.c8)(s,["Test",
"Time:"],K)))}function On(s){const u=s.record.findings.filter(p=>p.kind==="guard");return(0,n.Bv)((0,n.uW)("This change weakens the gate",(0,t.QQ)(s,u.filter(({level:p})=>p==="error"))),(0,n.uW)("Chan\
ges to the tests, for review",(0,t.QQ)(s,u.filter(({level:p})=>p!=="error"))))}function $n({detail:s},u,{count:p,names:M}){const w=M.slice(0,s.rows).map(K=>(0,n.aY)((0,r.$Q)(K,s.width))),W=p>w.length?
[`\u2026 and ${(0,o.GK)(p-w.length,"more")}`]:[];return p>0?(0,n.Bv)(`**${u}**`,(0,n.e5)([...w,...W])):""}function vn(s){const{comparison:u}=s.record;return u?(0,n.TM)("Tests that differ from the base\
line",$n(s,"Removed",u.removed),$n(s,"Newly skipped",u.newly_skipped),$n(s,"Added",u.added)):""}var gn=e(35854),I=e(33542);const U={lines:6,width:240},V={new:"**new**","already-failing":"_already fail\
ing on the base_"};function B({detail:s},{finding:u,test:p}){return(0,n.aY)((0,r.$Q)(p?.test_name??u.title,s.width))||"A test with no name"}function z({detail:s},{finding:u,test:p}){return(0,n.Qq)((0,r.
$Q)((0,O.TM)(p?.error_message??u.message),Math.min(U.width,s.width)))}function G(s,{finding:u,test:p,step:M}){return(0,o.oR)([(0,t.aE)(s,u),u.raised_at?.[0]&&`raised at ${(0,t.aE)(s,u.raised_at[0])}`,
M?.leg&&(0,n.Qq)(M.leg),p?.baseline&&V[p.baseline],p&&(0,o.u_)(p)])}function q({detail:s},u){const{finding:p,test:M}=u,w=Math.min(U.width,s.width),W=(0,I.ue)(u),K=(0,r.UV)(W.message,{...U,width:w}),Q=(0,I.
NI)(W.diff,{lines:s.lines,width:w}).join(`
`),N=(0,I.tE)(p,w).join(`
`),cn=M?(0,I.Gh)(M):"",Z=An=>Q?An.replace(/^(?=.)/gm,"  "):An,an=(0,I.ex)(M,K,w).join(`
`),_n=(0,o.oR)([Z(K),Q,Z(an),Z(N)],`

`),Mn=M?.reproduce&&M.reproduce.length<=s.width&&`Reproduce: ${(0,n.aY)(M.reproduce)}`,Rn=cn!==K&&cn&&(0,n.EU)((0,r.UV)(cn,s)),Dn=`${M?.stack_trace?"Stack":"Whole message"}${Mn?", and how to reproduce\
 it":""}`;return(0,n.Bv)(_n&&(0,n.EU)(_n,Q?"diff":"text"),Rn?(0,n.TM)(Dn,Mn,Rn):Mn,M?.output&&(0,n.TM)("Output of the test",(0,n.EU)((0,r.w$)(M.output,s))))}function tn(s,u){const[p]=u,M=u.length>1&&`\
and ${(0,O.hS)(u.length-1,"more test")}`;return(0,o.oR)([B(s,p),G(s,p),M,z(s,p)])}function en(s,u){const[p]=u,M=W=>`${t.I.failed} **${W}**`;if(u.length===1)return(0,n.Bv)((0,o.oR)([M(B(s,p)),G(s,p)]),
q(s,p));const w=(0,r.Dt)(u,s.detail.rows,W=>(0,o.oR)([B(s,W),G(s,W)]));return(0,n.Bv)(`${M(`${(0,O.hS)(u.length,"test")} with the same error`)}, such as ${w[0]}`,q(s,p),(0,n.TM)(`The other ${(0,O.hS)(
u.length-1,"test")}`,(0,n.e5)(w.slice(1))))}function on(s,u){const{width:p}=s.detail,M=u.error_message&&(0,n.Qq)((0,r.$Q)((0,O.TM)(u.error_message),Math.min(U.width,p)));return(0,o.oR)([(0,n.aY)((0,r.
$Q)(u.test_name,p)),(0,t.aE)(s,u),M])}const un=3,hn=4,A=3;function L({detail:s},{message:u,rule:p}){return(0,o.oR)([(0,n.CS)((0,r.$Q)((0,O.TM)(u),s.width)),p&&(0,n.aY)((0,r.$Q)(p,s.width))]," ")}function y(s,u){
return(0,o.oR)([(0,t.aE)(s,u),L(s,u)]," ")}function x(s,u){const[{finding:p}]=u;if(u.length===1)return y(s,p);const M=(0,r.Dt)(u,s.detail.rows,K=>(0,t.aE)(s,K.finding)).filter(Boolean),w=(0,n.TM)((0,O.
hS)(u.length-A,"more place"),M.slice(A).join(", ")),W=`**${(0,O.hS)(u.length,"time")}:** ${L(s,p)}`;return(0,o.oR)([(0,o.oR)([W,M.slice(0,A).join(", ")]),w.replace(/^(?=.)/gm,"  ")],`
`)}function Y(s,u){const{failures:p,rows:M}=s.detail,w=u.slice(0,p).map(N=>en(s,N)),W=(0,r.Dt)(u.slice(p),M,N=>tn(s,N)),K=Math.min(Math.ceil(un/s.inventory.groups.length),p),Q=(0,m.XN)(u.slice(K),N=>N.
length);return(0,n.Bv)(w.slice(0,K),(0,n.TM)((0,O.hS)(Q,"more failure"),w.slice(K),(0,n.e5)(W)))}function F(s,u){const{kind:p,step:M,causes:w}=u,W=M&&M.project!=="."&&(0,n.aY)(M.project),K=p==="test"?
Y(s,w):(0,t.Y4)(s,w,Q=>x(s,Q));return s.inventory.groups.length===1&&!W&&(0,v.QA)(s.record,s.inventory).length===0?K:(0,n.uW)((0,o.oR)([(0,R.SZ)(u,s.inventory),W]),K)}function k(s){const{detail:u,inventory:p}=s,
M=N=>Math.ceil(N/p.groups.length),w={...s,detail:{...u,failures:M(u.failures),rows:M(u.rows)}},W=(0,r.Dt)(p.groups,u.rows,N=>F(w,N)),K=W.length>hn+1?hn:W.length,Q=(0,m.XN)(p.groups.slice(K),({count:N})=>N);
return(0,n.Bv)(W.slice(0,K),(0,n.TM)(`${(0,O.hS)(Q,"more failure")} in other steps`,W.slice(K)))}function X({record:s,detail:u}){const p=w=>s.run.job?"the whole output is in the job's log":`the full l\
og is ${(0,n.aY)(w)}`,M=(0,r.Dt)((0,gn.D)(s),u.failures,({label:w,command:W,ending:K,output:Q,log:N})=>(0,n.uW)(`Last output of ${(0,n.Qq)(w)}`,(0,o.oR)([(0,n.aY)((0,r.$Q)(W,u.width)),K,N&&p(N)]),(0,n.
EU)((0,r.w$)(Q,u))));return(0,n.Bv)(M)}function fn(s){const u=s.record.test_results.filter(p=>p.flaky);return(0,n.uW)(`${(0,O.hS)(u.length,"flaky test")}: both passed and failed`,(0,t.Y4)(s,u,p=>on(s,
p)))}function ln(s){const u=s.inventory.warnings,p=(0,r.Dt)(u,s.detail.rows,M=>y(s,M));return(0,n.TM)(`${(0,O.hS)(u.length,"warning")} from linters and compilers`,(0,n.e5)(p))}function mn({state:s,exit_code:u,
signal:p}){return s==="ended"?p?`ended by ${p}`:`exit ${u}`:{unfinished:"did not finish",skipped:"skipped","not-observed":"not observed"}[s]}function Tn(s){const u=s.record.job_steps??[],p=u.map(M=>[(0,n.
Qq)((0,r.$Q)(M.name,s.detail.width)),M.tiers.join(", "),mn(M),M.duration_ms===null?"":(0,O.S5)(M.duration_ms),(0,t.aE)(s,M)]);return(0,n.TM)(`The job's ${(0,O.hS)(u.length,"step")}`,(0,t.c8)(s,["Step",
"Tier","Outcome","Time:","Where"],p))}var pn=e(84036),Cn=e(24325),wn=e(43228);const yn=["failed","blocked","partial","passed","not-selected"];function jn(s){const u=yn.find(w=>s.some(W=>W.status===w));
if(!u)return"";const p=(0,Cn.W_)(s.map(w=>w.counts)),M=p&&((0,o.iI)(u)?(0,o.GK)(p.failed+p.errors,"failed"):(0,o.GK)(p.passed,"passed"));return`${t.I[u]} ${M||o.ly[u]}`}function Ln(s){const{steps:u}=s.
record,p=Z=>Number(Z.some(an=>(0,o.iI)(an.status))),M=(0,m.c1)(u,Z=>`${Z.project}
${Z.leg}`).sort((Z,an)=>p(an)-p(Z));if(M.length<2)return"";const w=wn.iB.filter(Z=>u.some(an=>an.tier===Z)),W=M.map(Z=>{const[{project:an,leg:_n}]=Z;return[(0,o.oR)([(0,n.aY)((0,o.j1)(an)),_n!==an&&_n&&
(0,n.Qq)(_n)]),...w.map(Rn=>jn(Z.filter(Dn=>Dn.tier===Rn)))]}),K=Z=>(0,t.c8)(s,["Project",...w],Z),Q=u.some(Z=>Z.leg)?"job":"project",N=(0,O.hS)(M.length,Q),cn=M.filter(p).length;return cn===0?(0,n.TM)(
N,K(W)):(0,n.uW)(N,K(W.slice(0,cn)),(0,n.TM)((0,O.hS)(M.length-cn,`green ${Q}`),K(W.slice(cn))))}function Pn(s){return["failed","missing","unfinished"].includes(s)}function Wn(s){const{record:u,detail:p}=s,
M=u.steps.flatMap(Z=>Z.lifecycle?{step:Z,...Z.lifecycle}:[]),w=Z=>{const an=Z.replace("-"," ");return Pn(Z)?`**${an}**`:an},W=M.map(({step:Z,run_id:an,setup:_n,test:Mn,evidence:Rn,teardown:Dn})=>[`${t.
I[Z.status]} ${(0,n.Qq)((0,o.vO)(Z))}`,...[_n,Mn,Rn,Dn].map(w),(0,n.aY)(an)]),K=M.flatMap(({step:Z,kept_folder:an})=>an===null?[]:`${(0,n.Qq)((0,o.vO)(Z))} keeps its folder for the clean-up: ${(0,n.aY)(
an)}`),Q=M.flatMap(Z=>Z.evidence_files),N=(0,n.Bv)((0,t.c8)(s,["Suite","Set-up","Test","Evidence","Teardown","Run id"],W),(0,n.e5)((0,r.Dt)(K,p.rows,String)),(0,n.TM)((0,O.hS)(Q.length,"evidence file"),
(0,n.e5)((0,r.Dt)(Q,p.rows,n.aY))));return(M.some(({setup:Z,evidence:an,teardown:_n})=>[Z,an,_n].some(Pn))?n.uW:n.TM)("Set-up, evidence and teardown",N)}const xn=60,Bn=[pn.WJ,({pageUrl:s})=>s?`[Open t\
he full report](${s})`:"",k,X,On,({detail:s})=>In(s.cut),pn.M0,({record:s})=>(0,n.Bv)((0,pn.Ow)(s)),Tn,fn,Ln,En,Wn,s=>s.record.run.mode==="audit"?f(s):(0,n.Bv)($(s),a(s)),dn,s=>(s.record.verdict==="gr\
een"?n.TM:n.uW)("Notes",(0,t.MT)(s,s.record.notes)),ln,vn,Sn,pn.CG,rn,pn.wc];function In(s){return s===null?"":`> Cut to fit the size limit: ${s}. The full report is \`test-report.md\`, in the folder gi\
ven by the \`output-directory\` output.`}function Un(s,{maxBytes:u=1/0,pageUrl:p}={}){const M=(0,R.o8)(s),w=(0,m.XN)(M.groups,K=>K.causes.length),W=K=>Math.min(K.failures,w)*xn<=u;for(const K of t.Dl.
filter(W)){const Q=`${(0,n.Bv)(Bn.map(N=>N({record:s,inventory:M,detail:K,pageUrl:p})))}
`;if(Buffer.byteLength(Q)<=u)return Q}return(0,r.Wp)(`${(0,n.Bv)((0,pn.DD)({record:s,inventory:M}),In("all but the verdict"))}
`,u)}}),13629:((H,C,e)=>{e.d(C,{$Q:()=>E,Dt:()=>c,TN:()=>r,UV:()=>t,Wp:()=>n,w$:()=>l});var m=e(4461);const O="\u2026";function E(i,_){return i.length<=_?i:i.slice(0,_-1).replace(/[\ud800-\udbff]$/,"")+
O}function n(i,_){if(Buffer.byteLength(i)<=_)return i;const d=new Uint8Array(Math.max(0,_-Buffer.byteLength(O)));return i.slice(0,new TextEncoder().encodeInto(i,d).read)+O}function r(i){return(0,m.wh)(
i).replace(/[^\S ]\s*/g," ").trim()}function o(i){return(0,m.wh)(i).replace(/^\n+/,"").trimEnd().split(`
`)}function t(i,{lines:_,width:d}){const $=o(i),a=$.slice(0,_).map(f=>E(f,d));return $.length>_&&a.push(`${O} ${(0,m.hS)($.length-_,"more line")}`),a.join(`
`)}function l(i,{lines:_,width:d}){const $=o(i),a=$.slice(-_).map(f=>E(f,d));return $.length>_&&a.unshift(`${O} ${(0,m.hS)($.length-_,"earlier line")}`),a.join(`
`)}function c(i,_,d){const $=i.slice(0,_).map(a=>d(a));return i.length>_&&$.push(`${O} and ${(0,m.hS)(i.length-_,"more","more")}`),$}}),81475:((H,C,e)=>{e.d(C,{J:()=>t,M:()=>c});var m=e(6644),O=e(4461);
const E=/(?:^[ \t]+at .*(?:\n|$))+/gm,n=/[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\)|^\s+at (?:\S*\/)?(?:java|jdk|sun|kotlin|scala|org\.(?:junit|opentest4j|testng|gradle|assertj|hamcrest|mockito|apache\.maven)|System|Xunit|NUnit\.Framework|Microsoft\.VisualStudio)\./,
r=/^[ \t]{0,40}(?:Caused by:|\[cause\]:) *(.+)/gm,o=/^(?:The above exception was the|During handling of the above).*/m;function t(i){return i.replace(E,_=>{const d=_.trimEnd().split(`
`),$=d.filter(g=>!n.test(g));if($.length===0||$.length===d.length)return _;const a=$.every((g,D)=>g===d[D])?"the runner":"dependencies and the runner",f=`    \u2026 ${(0,O.hS)(d.length-$.length,"frame")}\
 of ${a}`;return[...$,f].join(`
`)+(_.endsWith(`
`)?`
`:"")})}function l(i){return i.split(o).slice(0,-1).reverse().map(d=>/^E +(.+)/m.exec(d)?.[1]??d.trim().split(`
`).at(-1)??"")}function c(i){const _=[...i.matchAll(r)].map(([,d=""])=>d);return(0,m.pD)([..._,...l(i)].filter(Boolean))}}),84036:((H,C,e)=>{e.d(C,{CG:()=>g,DD:()=>S,M0:()=>f,Ow:()=>v,WJ:()=>R,wc:()=>T});
var m=e(4461),O=e(35854),E=e(84354),n=e(42495),r=e(76538),o=e(66849),t=e(13629),l=e(45886),c=e(83112),i=e(95772);const _=7;function d({record:P,detail:h}){const j=(0,l.Z)(P).map(({tier:b,status:J,result:sn,
tools:nn,time:rn})=>[(0,c.iI)(J)?`**${b}**`:b,(0,i.fo)(J),(0,n.Qq)((0,t.$Q)(sn,h.width)),(0,n.Qq)((0,t.$Q)(nn,h.width)),rn.replaceAll(" ","\xA0")]);return(0,n.tp)(["Tier","Status","Result","Tools","Ti\
me:"],j)}function $(P){const{reports:h}=P.record,b=h.toSorted((sn,nn)=>+(sn.error===null)-+(nn.error===null)).map(({file:sn,format:nn,error:rn})=>[(0,n.aY)(sn),rn===null?(0,n.Qq)(nn??""):`${i.I.failed}\
 ${(0,n.CS)((0,t.$Q)(rn,P.detail.width))}`]),J=(0,i.c8)(P,["File","Read as"],b);return h.length>_?(0,n.TM)((0,m.hS)(h.length,"file"),J):J}function a(P){const h=(P.record.matrix?.include??[]).map(j=>[(0,n.
aY)(j.leg),(0,n.Qq)(j.name),(0,n.aY)(j.directory)]);return(0,i.c8)(P,["`leg`","Name","Directory"],h)}function f(P){const{record:h,inventory:j}=P,{run:b,execution_summary:J}=h;if((0,o.xx)(h))return"";const sn=j.
groups.length+(0,O.D)(h).length>0||h.findings.some(({kind:rn})=>rn==="guard"),nn=(rn,dn)=>sn?(0,n.uW)(rn,dn):dn;return b.mode==="plan"?nn("Matrix jobs",a(P)):b.mode!=="report"?nn("Tiers",d(P)):nn("Rep\
orts",(0,n.Bv)(J.total_tests!==null&&`**Tests:** ${(0,c.WN)(J)}`,$(P)))}function g(P){const{run:h,reports:j}=P.record,b=j.map(({file:J,error:sn})=>[(0,n.aY)(J),sn===null?"read":(0,n.CS)(sn)]);return h.
mode==="merge"?(0,n.TM)("Merged records",(0,i.c8)(P,["File","Outcome"],b)):""}const D=120;function S({record:P,inventory:h}){return`## ${i.I[P.verdict==="green"?"passed":"failed"]} ${(0,E.g)(P,h)}`}function R(P){
const h=(0,o.QA)(P.record,P.inventory),[j=""]=h;return(0,n.Bv)(S(P),h.length===1?(0,n.CS)((0,t.$Q)(j,P.detail.width)):(0,i.MT)(P,h))}function v(P){const h=(0,c.gv)(P)?.changed_lines;return[h?.total?`*\
*Coverage of this change:** ${(0,c.vp)(h)}`:null,P.proof&&`**Proof:** ${(0,r.Q)(P.proof)}`,P.comparison&&`**Compared with the baseline:** ${(0,c.VF)(P.comparison,P)}`].flatMap(b=>b??[])}function T({record:P}){
return`<sub>Tiergate / ${(0,n.Qq)((0,t.$Q)(P.run.name,D))} \xB7 ${(0,m.S5)(P.execution_summary.duration_ms)}</sub>`}}),95772:((H,C,e)=>{e.d(C,{Dl:()=>i,I:()=>_,MT:()=>g,QQ:()=>D,Y4:()=>f,aE:()=>a,c8:()=>S,
fo:()=>$});var m=e(4461),O=e(33542),E=e(14869),n=e(42495),r=e(13629),o=e(83112);const t="the ends of long stacks and messages",l=`${t}, the details of later failures and the ends of long lists`,c=`the\
 commands, the environment, ${l}`,i=[{failures:1/0,rows:1/0,lines:1/0,width:1/0,appendix:!0,cut:null},{failures:1/0,rows:1/0,lines:20,width:1e3,appendix:!0,cut:t},{failures:100,rows:4e3,lines:20,width:500,
appendix:!0,cut:l},{failures:50,rows:1e3,lines:20,width:300,appendix:!0,cut:l},{failures:20,rows:300,lines:15,width:300,appendix:!0,cut:l},{failures:10,rows:100,lines:10,width:200,appendix:!1,cut:c},{
failures:5,rows:30,lines:10,width:200,appendix:!1,cut:c},{failures:1,rows:7,lines:5,width:120,appendix:!1,cut:c}],_={passed:"\u2705",partial:"\u26A0\uFE0F",failed:"\u274C",blocked:"\u26D4",unavailable:"\
\u2796","not-selected":"\u23ED\uFE0F",unaffected:"\u2611\uFE0F"},d=8;function $(R){const v=o.ly[R].replace(" ","&nbsp;");return`${_[R]}&nbsp;${(0,o.iI)(R)?`**${v}**`:v}`}function a({record:R},v){const T=(0,n.
aY)((0,o.Z9)(v)),P=(0,E.Pb)(R,v);return P===null?T:`[${T}](${P})`}function f({detail:R},v,T){const P=(0,r.Dt)(v,R.rows,T);if(P.length<=d+1)return(0,n.e5)(P);const h=(0,m.hS)(v.length-d,"more","more");
return(0,n.Bv)((0,n.e5)(P.slice(0,d)),(0,n.TM)(h,(0,n.e5)(P.slice(d))))}function g(R,v){return f(R,v,T=>(0,n.CS)((0,r.$Q)(T,R.detail.width)))}function D(R,v){return f(R,v,T=>(0,o.oR)([a(R,T),(0,n.CS)(
(0,r.$Q)((0,O.NK)(T),R.detail.width))]," "))}function S({detail:R},v,T){const P=T.length-R.rows;return(0,n.Bv)((0,n.tp)(v,T.slice(0,R.rows)),P>0&&`\u2026 and ${(0,m.hS)(P,"more row")}`)}}),95037:((H,C,e)=>{
e.d(C,{b:()=>gn});var m=e(4461),O=e(20194),E=e(13629),n=e(30423),r=e(83112);const o=20;function t(I,U,V){const{coverage:B,mutation:z}=U,G=(en,on)=>(0,n.FY)(I("bold",en),on.length>0?on:["None."]),q=(0,E.
Dt)(V.findings,o,({severity:en,file:on,line:un,title:hn,evidence:A})=>{const L=I("cyan",(0,n.n8)(on?`${on}:${un}`:"suite"));return`${en.padEnd(6)}  ${L}  ${(0,n.n8)(`${hn}. ${A}`)}`}),tn=(0,E.Dt)(V.buckets,
o,en=>`${I("cyan",(0,n.n8)(en.file??"suite"))}  ${(0,O.Sp)(en)}`);return[G("Coverage",[B?(0,r._)(B):(0,O.A6)(U,"coverage")]),G("Mutation",[z?(0,r.VY)(z):(0,O.A6)(U,"mutation")]),G("Findings by severit\
y",q),G("Clean dimensions",(0,O.zk)(V)),G("Recommended buckets",tn)]}var l=e(33542),c=e(84354),i=e(32156),_=e(87288),d=e(76538),$=e(66849),a=e(6644),f=e(35854);const g={groups:10,tests:10,diagnostics:20,
members:3,commands:5},D={lines:4,width:200},S={lines:16,width:200},R={"-":"green","+":"red","\u2026":"dim"},v={lines:5,width:200},T={lines:15,width:200};function P(I,{finding:U,test:V}){const B=I("bol\
d",(0,n.n8)(V?.test_name??U.title));return(0,r.oR)([B,I("cyan",(0,n.n8)((0,r.Z9)(U))),V?.baseline&&`(${V.baseline.replace("-"," ")})`,V&&I("yellow",(0,r.u_)(V))],"  ")}function h(I,U,V){const[B]=U,{finding:z,
test:G}=B,{message:q,diff:tn}=(0,l.ue)(B),en=[(0,E.UV)(q,D),...(0,l.NI)(tn,S).map(un=>{const hn=R[un.charAt(0)];return hn?I(hn,un):un}),...(0,l.ex)(G,(0,E.UV)(q,D),D.width),...(V?(0,l.tE)(z,D.width):[]).
map(un=>un.startsWith(">")?un:I("dim",un)),z.raised_at?.[0]&&`Raised at ${I("cyan",(0,n.n8)((0,r.Z9)(z.raised_at[0])))}`,(0,l.jO)(G,v),...U.length>1?(0,E.Dt)(U,g.members,un=>P(I,un)):[],G?.reproduce&&
I("dim",`$ ${(0,n.n8)(G.reproduce,1/0)}`)],on=U.length>1?I("bold",`${(0,m.hS)(U.length,"test")} with the same error`):P(I,B);return(0,r.oR)([`${I("red","\u2717")} ${on}`,(0,n.gu)((0,r.oR)(en,`
`))],`
`)}function j(I,U){const[{finding:V}]=U,B=U.length>1&&`(and ${(0,m.hS)(U.length-1,"more place")})`,z=[I("cyan",(0,n.n8)((0,r.Z9)(V))),(0,n.n8)((0,m.TM)(V.message)),I("dim",(0,n.n8)(V.rule??"")),B];return(0,r.
oR)(z,"  ")}function b(I,U,V){const{kind:B,step:z,causes:G}=U,q=(0,r.oR)([(0,i.SZ)(U,V),z?.project!=="."&&z?.project]),tn=(0,a.pD)(G,([{finding:on}])=>(0,r.Z9)(on)),en=B==="test"?(0,E.Dt)(G,g.tests,on=>h(
I,on,tn.includes(on))):(0,E.Dt)(G,g.diagnostics,on=>j(I,on));return(0,n.FY)(I("bold",(0,n.n8)(q)),en)}function J(I,U,V){return[...(0,E.Dt)(V.groups,g.groups,B=>b(I,B,V)),...(0,E.Dt)((0,f.D)(U),g.commands,
({label:B,command:z,ending:G,output:q})=>(0,n.FY)(I("bold",`Last output of ${(0,n.n8)(B)}`),[I("dim",`$ ${(0,n.n8)(z)}  (${G})`),(0,E.w$)(q,T)]))]}var sn=e(45886),nn=e(69057);const rn=15,dn={passed:["\
green","\u2713"],partial:["yellow","!"],failed:["red","\u2717"],blocked:["red","\u2717"],unavailable:["dim","-"],"not-selected":["dim","-"],unaffected:["green","="]};function En(I){return(0,E.Dt)(I,rn,
U=>`- ${(0,n.n8)(U,1e3)}`)}function Sn(I,U){if(U.run.mode==="plan"){const G=(U.matrix?.include??[]).map(({leg:q,name:tn})=>[(0,n.n8)(q),tn===q?"":(0,n.n8)(tn)]);return(0,n.FY)(I("bold","Matrix jobs"),
(0,n.YB)(G))}if(U.run.mode==="report"){const G=(0,E.Dt)(U.reports,rn,({file:tn,format:en,error:on})=>r.oR([(0,n.n8)(tn),on===null?I("dim",en??""):I("red","unreadable")],"  ")),q=U.execution_summary;return r.
oR([(0,n.FY)(I("bold","Files"),G),q.total_tests!==null&&`Tests: ${r.WN(q)}`],`

`)}const V=(0,sn.Z)(U),B=V.filter(({status:G})=>dn[G][0]==="dim").map(({tier:G,status:q,result:tn})=>I("dim",`- ${r.ly[q]}: ${G}${tn&&` (${tn})`}`)),z=V.filter(({status:G})=>dn[G][0]!=="dim").map(({tier:G,
status:q,result:tn,tools:en,time:on})=>{const[un,hn]=dn[q],A=I(un,r.ly[q]);return[`${I(un,hn)} ${G}`,A,(0,n.n8)(tn),I("dim",(0,n.n8)(en)),I("dim",on)]});return(0,n.gu)([...(0,n.YB)(z),...B].join(`
`))}function On(I,U,V){const B=U.findings.filter(z=>z.kind===V&&(V==="guard"||z.file));return(0,E.Dt)(B,rn,z=>r.oR([I("cyan",(0,n.n8)(r.Z9(z))),(0,n.n8)((0,l.NK)(z))],"  "))}function $n(I,U){const{mutation:V}=U,
B=r.gv(U),z=(tn,en)=>(0,n.FY)(I("bold",tn),en)||I("bold",tn),G=(B&&B.projects.length>1?B.projects:[]).map(tn=>[(0,n.n8)(tn.directory),r.M0(tn.percent,20),r.OP(tn)]),q=B?.changed_lines&&r.vp(B.changed_lines);
return[B?z(r.oR([`Coverage: ${r._(B)}`,q]),[...(0,n.YB)(G),...On(I,U,"coverage")]):"",V?z(`Mutation ${r.VY(V)}`,On(I,U,"mutant")):""]}function vn(I,U,V){const[B,z]=dn[U.verdict==="green"?"passed":"fai\
led"],G=I("bold",I(B,`${z} ${(0,c.g)(U,V)}`)),q=I("dim",`(${(0,m.S5)(U.execution_summary.duration_ms)})`),tn=En((0,$.QA)(U,V));return[`${G} ${q}`,...tn.map(n.gu)].join(`
`)}function gn(I,{colour:U,quiet:V}){const B=(0,_.C)(U);if((0,$.xx)(I)){const en=[...I.reasons,...I.notes].map(m.wh);return`${B("red","\u2717")} ${en.join(`
`)}
`}const z=(0,i.o8)(I),G=I.test_results.filter(en=>en.flaky),q=[...J(B,I,z),(0,n.FY)(B("bold","Changes to the gate and the tests"),On(B,I,"guard"))];if(V){const en=I.risks.length>0&&B("dim",`The full r\
eport names ${(0,m.hS)(I.risks.length,"residual risk")}.`);return`${r.oR([...q,r.oR([vn(B,I,z),en],`
`)],`

`)}
`}const tn=[...q,(0,n.FY)(B("yellow","Flaky: both passed and failed"),(0,E.Dt)(G,rn,en=>(0,n.n8)(en.test_name))),...I.audit?t(B,I,I.audit):$n(B,I),I.proof&&`Proof: ${(0,d.Q)(I.proof)}`,I.comparison&&`\
Compared with the baseline: ${r.VF(I.comparison,I)}`,(0,n.FY)(B("bold","Unaffected, so not run"),En((0,nn.WA)(I))),(0,n.FY)(B("yellow","Much slower than usual"),En((I.trends?.slower??[]).map(r.uw))),(0,n.
FY)(B("yellow","Residual risks"),En((0,$.vW)(I))),(0,n.FY)(B("bold","Notes"),En(I.notes)),Sn(B,I),vn(B,I,z)];return`${r.oR(tn,`

`)}
`}}),30423:((H,C,e)=>{e.d(C,{FY:()=>r,YB:()=>o,gu:()=>n,n8:()=>E});var m=e(4461),O=e(13629);function E(t,l=300){return(0,O.$Q)((0,O.TN)(t),l)}function n(t){return t.replace(/^(?=.)/gm,"  ")}function r(t,l){
return l.length>0?`${t}
${n(l.join(`
`))}`:""}function o(t){const l=(_="")=>(0,m.wh)(_).length,c=(t[0]??[]).map((_,d)=>Math.max(...t.map($=>l($[d])))),i=(_,d)=>c[d]?_+" ".repeat(c[d]-l(_)+2):"";return t.map(_=>_.map(i).join("").trimEnd())}}),
45886:((H,C,e)=>{e.d(C,{Z:()=>$});var m=e(6644),O=e(24325),E=e(4461),n=e(23803),r=e(43228),o=e(69057),t=e(83112);const l=["not-selected","unavailable"];function c(a,f){const g=new Set(f.map(R=>R.id)),
D=a.findings.filter(R=>R.kind==="diagnostic"&&g.has(R.step)),S=D.filter(R=>R.level==="error").length;return(0,t.oR)([(0,t.GK)(S,"error","errors"),(0,t.GK)(D.length-S,"warning","warnings")],", ")}function i(a,f,g){
const D=f==="coverage"&&(0,t.gv)(a);if(f==="coverage")return D?(0,t._)(D):"";if(f==="mutation")return a.mutation?(0,t.VY)(a.mutation):"";if(!(0,r.lG)(f))return c(a,g);const S=(0,O.W_)(g.map(v=>v.counts)),
R=g.filter(v=>!v.counts&&!(0,t.iI)(v.status)).length;return S?(0,t.oR)([(0,t.WN)(S),R>0&&`${(0,E.hS)(R,"step")} unmeasured`]):R?"counts unmeasured":""}function _(a){const f=(0,m.dM)(a.map(S=>S.project));
if(f.length<2)return"";const g=(0,m.dM)(a.filter(S=>(0,t.iI)(S.status)).map(S=>S.project)),[D]=g;return D===void 0?(0,E.hS)(f.length,"project"):`red in ${g.length===1?(0,t.j1)(D):`${g.length} of ${f.length}\
 projects`}`}function d(a,f,g){if(g.length===0)return"";const D=g.filter(v=>(0,t.iI)(v.status)),S=i(a,f,g);if(D.length>0&&D.every(v=>(0,t.Oz)(v,a.steps)))return(0,t.oR)([S,"its tests are red"]);const R=S?
D.filter(v=>v.timed_out):D.filter(v=>v.status!=="blocked");return(0,t.oR)([S,(0,m.dM)(R.map(t.pG)).join(", "),_(g)])}function $(a){const f=a.tiers.map(({name:D,status:S})=>{const R=a.steps.filter(h=>h.
tier===D),v=R.length>0?R:a.left_out.filter(h=>h.tier===D),T=(0,o.x_)((0,n.PJ)(a).filter(h=>h.tier===D),R.length===0),P=(0,m.XN)(R,h=>h.served_by===null?h.duration_ms:null);return{tier:D,status:S,result:S===
"unavailable"?`${a.run.mode==="observe"?"not run by your CI":"not configured"}, which is a residual risk`:(0,t.oR)([d(a,D,R),T]),tools:(0,m.dM)(v.map(h=>h.framework)).join(", "),time:P>0?(0,E.S5)(P):""}}),
g=l.flatMap(D=>{const[S,...R]=f.filter(v=>v.status===D);return S?{...S,tier:[S,...R].map(({tier:v})=>v).join(", "),tools:""}:[]});return[...f.filter(({status:D})=>!l.includes(D)),...g]}}),69057:((H,C,e)=>{
e.d(C,{WA:()=>c,cX:()=>t,x_:()=>o});var m=e(6644),O=e(4461),E=e(23803),n=e(13629);const r=20;function o(i,_){if(i.length===0)return"";const d=(0,m.dM)(i.map(({passed_on:a})=>a&&(0,O.CQ)(a))),$=d.length===
1?`passed ${d[0]}`:d.length>1?"passed on earlier commits":"its command selected no test";return _?$:`${(0,O.hS)(i.length,"step")} unaffected`}function t(i={}){return(0,m.c1)(Object.entries(i),([,_])=>_).
map(_=>`${(0,n.Dt)(_,r,([$])=>$).join(", ")}: ${_[0][1]??"Unaffected, so not run."}`)}function l({id:i,unaffected_files:_=[]}){return _.map(({passed_on:d,files:$})=>{const a=(0,n.Dt)((0,E.Mj)({test_files:$}),
r,f=>f).join(", ");return`${i}: ${a} passed ${(0,O.CQ)(d)}, on the same inputs.`})}function c(i){return[...(0,m.c1)((0,E.PJ)(i),({reasons:d})=>d[0]).map(d=>{const[{passed_on:$,reasons:a}]=d,f=(0,n.Dt)(
d,r,({id:g})=>g).join(", ");return $?`${f} passed ${(0,O.CQ)($)}, on the same inputs.`:`${f}: ${a.join(" ")}`}),...i.steps.flatMap(l)]}}),83112:((H,C,e)=>{e.d(C,{GK:()=>l,M0:()=>v,OP:()=>a,Oz:()=>r,VF:()=>R,
VY:()=>D,WN:()=>c,Z9:()=>i,_:()=>f,gv:()=>S,iI:()=>n,j1:()=>o,ly:()=>E,oR:()=>t,pG:()=>$,u_:()=>T,uw:()=>P,vO:()=>d,vp:()=>g});var m=e(4461);const O=1e3,E={passed:"passed",partial:"partial",failed:"fa\
iled",blocked:"blocked",unavailable:"UNAVAILABLE","not-selected":"not selected",unaffected:"unaffected"};function n(h){return h==="failed"||h==="blocked"}function r(h,j){return j.some(({id:b,status:J})=>b===
h.served_by&&n(J))}function o(h){return h==="."?"(root)":h}function t(h,j=" \xB7 "){return h.filter(Boolean).join(j)}function l(h,j,b=j){return h?(0,m.hS)(h,j,b):""}function c(h){const j=[l(h.failed,"\
failed"),l(h.errors,"error","errors"),l(h.passed,"passed")+(h.flaky?` (${l(h.flaky,"flaky")})`:""),l(h.skipped,"skipped")];return t(j,", ")||"no tests"}function i({file:h,line:j,end_line:b}){return h===
null||j===null?h??"":b!==void 0&&b>j?`${h}:${j}-${b}`:`${h}:${j}`}function _(h){const j=h.shard&&`shard ${h.shard.index}/${h.shard.total}`;return t([h.check,h.project!=="."&&h.project,j],", ")}function d(h){
return t([h.tier,_(h)])}function $(h){return h.timed_out?"timed out":h.signal?`ended by ${h.signal}`:h.exit_code===null?"did not run":`exit ${h.exit_code}`}function a({percent:h,at_least:j}){return`${j?
"at least ":""}${(0,m.fL)(h)}`}function f(h){return`${a(h)} of ${h.metric}${h.target?` (target ${h.target}%)`:""}`}function g({covered:h,total:j,percent:b}){return b===null?"no executable line changed":
`${(0,m.fL)(b)} of changed lines (${h} of ${j})`}function D(h){const j=[(0,m.hS)(h.killed,"killed","killed"),(0,m.hS)(h.survived,"survived","survived"),l(h.no_coverage,"uncovered"),l(h.timeout,"timed \
out")];return t([h.score!==null&&`score ${(0,m.fL)(h.score)}`,t(j,", ")],": ")}function S({coverage:h,steps:j,run:b}){if(!h||b.mode==="merge"||!j.some(({shard:sn})=>sn))return h;const J=h.projects.map(
sn=>({...sn,target:null}));return{...h,target:null,changed_lines:null,projects:J}}function R(h,{trends:j}){const{coverage_change:b,duration_change_ms:J}=h,sn=J!==null&&Math.abs(J)>Math.max(j?.spread_ms??
1/0,O),nn=Number(b?.toFixed(2)),rn=[l(h.new_failures,"new failure","new failures"),l(h.already_failing,"already failing"),l(h.added.count,"test added","tests added"),l(h.removed.count,"test removed","\
tests removed"),l(h.newly_skipped.count,"newly skipped")];return t([t(rn)||"no change in the tests",b!==null&&(nn?`coverage ${nn>0?"+":""}${nn} points`:"coverage unchanged"),sn?`${(0,m.S5)(Math.abs(J))}\
 ${J>0?"slower":"faster"}`:""])}function v(h,j=10){const b=Math.min(j,Math.max(0,Math.floor(h*j/100)));return"\u2588".repeat(b)+"\u2591".repeat(j-b)}function T({history:h}){if(!h||h.runs<2)return"";const{
runs:j,failures:b,flaky:J}=h;return b===1&&J===0?`first failure in the last ${j} runs`:`${J>0?"flaky: ":""}failed in ${b} of the last ${j} runs`}function P({step:h,duration_ms:j,usual_ms:b}){return`${h}\
 took ${(0,m.S5)(j)}. It usually takes ${(0,m.S5)(b)}.`}}),69364:((H,C,e)=>{e.d(C,{bv:()=>O,d3:()=>o,or:()=>m,sO:()=>E,zU:()=>r});function m(t,l,c=process.platform){return c!=="win32"?l:Object.keys(t).
find(i=>i.toUpperCase()===l.toUpperCase())??l}function O(t,l,c=process.platform){return t[m(t,l,c)]}function E(t,l,c=process.platform){const i={...t};for(const[_,d]of Object.entries(l)){const $=m(i,_,
c);d===void 0?delete i[$]:i[$]=d}return i}function n(t){return t==="win32"?";":":"}function r(t,l=process.platform){const c=(O(t,"PATH",l)??"").split(n(l)).filter(Boolean);return l==="win32"?c.map(i=>i.
replaceAll('"',"")):c}function o(t,l,c=process.platform){if(l.length===0)return t;const i=[...l,O(t,"PATH",c)].filter(Boolean).join(n(c));return E(t,{PATH:i},c)}}),31650:((H,C,e)=>{e.d(C,{EW:()=>r,gZ:()=>n,
on:()=>t,wX:()=>o});var m=e(73024),O=e.n(m),E=e(36290);const n=8*1024*1024;function r(l){try{const c=(0,m.statSync)(l,{throwIfNoEntry:!1});return c?.isFile()&&c.size<=n?(0,E.g7)((0,m.readFileSync)(l)):
null}catch{return null}}function o(l){try{return(0,m.readdirSync)(l)}catch{return[]}}function t(l,c,i){const _=(0,m.statSync)(l,{throwIfNoEntry:!1});if(!_?.isFile())return"";const[d,$]=[Buffer.alloc(c),
(0,m.openSync)(l,"r")];try{const a=i==="start"?0:Math.max(0,_.size-c);return d.toString("utf8",0,(0,m.readSync)($,d,{position:a}))}finally{(0,m.closeSync)($)}}}),69757:((H,C,e)=>{e.d(C,{Qo:()=>a,_K:()=>d,
bd:()=>l,rf:()=>i,s0:()=>$});var m=e(31421),O=e.n(m),E=e(73024),n=e.n(E),r=e(76760),o=e.n(r),t=e(41228);const l=["-c","core.quotePath=false","-c","core.fsmonitor=false"],c=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function i(f){if((0,E.existsSync)((0,r.join)(f,".git")))return f;const g=(0,r.dirname)(f);return g===f?null:i(g)}function _(f){const{GITHUB_ACTIONS:g,GITHUB_WORKSPACE:D=""}=process.env;if(g!=="true"||
!(0,E.existsSync)(D)||!(0,E.existsSync)(f))return{};const S=i((0,E.realpathSync)(f));return S===null||(0,t.R)((0,E.realpathSync)(D),S)===null?{}:{GIT_DIR:(0,r.join)(S,".git"),GIT_WORK_TREE:S}}function d(f){
const g={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[D,S]of Object.entries(process.env))S!==void 0&&!c.test(D)&&(g[D]=S);return{...g,..._(f)}}function $(f,g,D={}){const{status:S,stdout:R}=(0,m.
spawnSync)("git",[...l,...g],{cwd:f,env:{...d(f),...D.env},input:D.input??"",maxBuffer:1/0,windowsHide:!0});return S===0?R:null}function a(f){const g=String($(f,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[D=""]=g.split(`

`,1),S=/^(\w+) commit /.exec(D)?.[1],R=D.match(/(?<=^parent )\w+$/gm)??[];return S?{sha:S,parents:R,hasFirstParent:!g.endsWith(`HEAD^ missing
`)}:null}}),16123:((H,C,e)=>{e.d(C,{$6:()=>r,Zd:()=>t,af:()=>E,b6:()=>i,bI:()=>m,c3:()=>l,fK:()=>O,gT:()=>n,i1:()=>o,rl:()=>_,tI:()=>c});function m(d){return typeof d=="object"&&d!==null&&!Array.isArray(
d)}function O(d,...$){return $.reduce((a,f)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,f)?a[f]:void 0,d)}function E(d,...$){const a=O(d,...$);return m(a)?a:{}}function n(d,...$){const a=O(d,...$);
return Array.isArray(a)?a:a==null?[]:[a]}function r(d,...$){const a=O(d,...$);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):typeof a=="string"?a:null}function o(d,...$){
return n(d,...$).flatMap(a=>r(a)??[])}function t(d,...$){return Object.fromEntries(Object.entries(E(d,...$)).flatMap(([a,f])=>{const g=r(f);return g===null?[]:[[a,g]]}))}function l(d){return Array.isArray(
d)?d:[]}function c(d){return l(d).filter(m)}function i(d){return typeof d=="string"?d:void 0}function _(d){return typeof d=="number"?d:void 0}}),41228:((H,C,e)=>{e.d(C,{R:()=>E,p:()=>n});var m=e(76760),
O=e.n(m);function E(r,o){const t=(0,m.relative)(r,o).replaceAll(m.sep,"/");return t===".."||t.startsWith("../")||(0,m.isAbsolute)(t)?null:t||"."}function n(r,o){return E(r,o)??o.replaceAll(m.sep,"/")}}),
48999:((H,C,e)=>{e.d(C,{$7:()=>c,GH:()=>i});var m=e(31421),O=e.n(m),E=e(73024),n=e.n(E);function r(_,d){try{return(0,E.readFileSync)(`/proc/${_}/${d}`,"latin1")}catch{return""}}function o(_){const d=r(
_,"stat"),$=d.slice(d.lastIndexOf(")")+2).split(" ");if(!d||$[0]==="Z")return[];const a=f=>r(_,"environ").includes(f);return[{pid:_,parent:Number($[1]),group:Number($[2]),started:Number($[19]),carries:a}]}
function t(_){return[..._.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,$,a,f,g="",D=""])=>({pid:Number($),parent:Number(a),group:Number(f),started:Date.parse(
g),carries:S=>D.includes(S)}))}function l(_){const d=process.platform==="darwin"?"-E":"-e",$=[..._,d,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:a}=(0,m.spawnSync)("/bin/ps",$,{encoding:"\
utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return t(a??"")}function c(){return process.platform!=="linux"?l(["-A"]):(0,E.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(o)}function i(_){
if(process.platform==="win32")return null;const[d]=process.platform==="linux"?o(_):l(["-p",String(_)]);return d?.started??null}}),58707:((H,C,e)=>{e.d(C,{Cn:()=>a,IU:()=>l,eh:()=>$});var m=e(38005),O=e(
73024),E=e.n(O),n=e(76760),r=e.n(n);const o=8,t=2048;class l{values=new Set;heads=null;add(g){this.values.add(g),this.heads=null}find(g){const D=[];if(this.values.size===0||g.length<t&&!this.anyHead().
test(g))return D;for(const S of this.values)for(let R=g.indexOf(S);R>=0;R=g.indexOf(S,R+S.length))D.push({start:R,end:R+S.length});return D}unfinishedFrom(g){let D=g.length;for(const S of this.values){
const R=S.charAt(0);let v=g.indexOf(R,g.length-S.length+1);for(;v>=0&&!S.startsWith(g.slice(v));)v=g.indexOf(R,v+1);v>=0&&(D=Math.min(D,v))}return D}anyHead(){const g=D=>(0,m.K)(D.slice(0,o));return this.
heads??=new RegExp([...this.values].map(g).join("|"))}}const c=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,i=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,
_=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,d=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function $(f){const g=f.toUpperCase().replace(/[-.]/g,"_");return(c.test(g)||i.test(g))&&!_.test(g)}function a(f){const g=/\d/.test(f)&&/[a-z]/i.test(f)?6:8;return f.length<g||d.test(f)||(0,n.isAbsolute)(
f)&&(0,O.existsSync)(f)}}),36290:((H,C,e)=>{e.d(C,{P$:()=>l,cj:()=>i,g7:()=>c});var m=e(73024),O=e.n(m),E=e(57075),n=e.n(E),r=e(46262),o=e(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function l(_){
return(0,r._1)(_,t)}function c(_){const d=(0,o.tA)(_,t);return d.replaceAll(d.includes(`
`)?`\r
`:"\r",`
`)}function i(_){return(0,E.pipeline)((0,m.createReadStream)(_),new o.HI(t),()=>{})}})};
