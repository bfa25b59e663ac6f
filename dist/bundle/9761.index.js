"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var Pn=Object.defineProperty;var bn=Object.getOwnPropertyDescriptor;var Kn=Object.getOwnPropertyNames;var Fn=Object.prototype.hasOwnProperty;var Yn=(Y,P)=>{for(var e in P)Pn(Y,e,{get:P[e],enumerable:!0})},Qn=(Y,P,e,f)=>{if(P&&typeof P=="object"||typeof P=="function")for(let g of Kn(P))!Fn.call(Y,g)&&g!==e&&Pn(Y,g,{get:()=>P[g],enumerable:!(f=
bn(P,g))||f.enumerable});return Y};var kn=Y=>Qn(Pn({},"__esModule",{value:!0}),Y);var Zn={};Yn(Zn,{id:()=>Gn,ids:()=>Hn,modules:()=>Vn});module.exports=kn(Zn);const Gn=9761,Hn=[9761,8734],Vn={83209:((Y,P,e)=>{e.d(P,{B:()=>t,W:()=>l});var f=e(76760),g=e.n(f),E=e(69364),n=e(31650),r=e(
58707);const o=".github/workflows";function t(c){return(0,n.wX)((0,f.join)(c,o)).filter(i=>/\.ya?ml$/.test(i)).map(i=>`${o}/${i}`)}async function l(c,i,_){const d=t(i);if(!d.some(p=>/\bsecrets\b|\bgithub\.token\b/i.
test(c.read(p)??"")))return[];const{filledSecrets:$,workflowSecrets:a}=await Promise.all([e.e(8815),e.e(4303)]).then(e.bind(e,64303)),m=a(c,d);return m.assignments.flatMap(({target:p,template:D,job:S})=>{
const R=p.startsWith("env.")?(0,E.bv)(_,p.slice(4)):void 0;if(!R||!m.usesSecret(D))return[];const v=m.assignments.some(h=>h.target===p&&h.template===R),T=_.GITHUB_JOB!==void 0&&(S??_.GITHUB_JOB)===_.GITHUB_JOB;
return v||/^(true|false)$/.test(R)?[]:[R,...$(D,R,m)??[]].filter(h=>T||!(0,r.Cn)(h))})}}),6644:((Y,P,e)=>{e.d(P,{$z:()=>E,XN:()=>r,c1:()=>n,dM:()=>g,pD:()=>f});function f(o,t=l=>l){const l=new Map;for(const c of o){
const i=t(c);l.has(i)||l.set(i,c)}return[...l.values()]}function g(o){return[...new Set(o)].filter(t=>t!==null)}function E(o,t){const l=new Map;for(const c of o){const i=t(c),_=l.get(i);_?_.push(c):l.
set(i,[c])}return l}function n(o,t){return[...E(o,t).values()]}function r(o,t){return o.reduce((l,c)=>l+(t(c)??0),0)}}),24325:((Y,P,e)=>{e.d(P,{N6:()=>o,Vl:()=>E,W_:()=>r,kX:()=>n});var f=e(6644);const g={
PASS:"passed",FAIL:"failed",ERROR:"errors",SKIP:"skipped"};function E(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function n(t,l,c=1){t.total_tests+=c,t[g[l.status]]+=c,l.flaky&&
(t.flaky+=c)}function r(t){const l=t.filter(i=>i!==null);if(l.length===0)return null;const c=E();for(const i of Object.keys(c))c[i]=(0,f.XN)(l,_=>_[i]);return c}function o({status:t}){return t==="FAIL"||
t==="ERROR"}}),31628:((Y,P,e)=>{e.d(P,{B:()=>g,i:()=>f});function f(E,n){const r=Math.min(E.length,n.length);let[o,t]=[0,0];for(;o<r&&E[o]===n[o];)o++;for(/[\ud800-\udbff]/.test(E.charAt(o-1))&&o--;t<
r-o&&E[E.length-1-t]===n[n.length-1-t];)t++;return/[\udc00-\udfff]/.test(E.charAt(E.length-t))&&t--,{start:o,end:t}}function g(E){const n=[];let r=[];for(const o of E)o.sign==="-"?r.push(o):o.sign!=="\
+"?r=[]:n.push(...r.splice(0,1).map(t=>[t,o]));return n}}),38005:((Y,P,e)=>{e.d(P,{K:()=>f,O:()=>g});function f(E){return E.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function g(E){return f(E).replaceAll("\
/","\\/")}}),24307:((Y,P,e)=>{e.d(P,{RZ:()=>g,ZU:()=>E,y3:()=>f});function f(n){const r=new Map;return o=>{let t=r.get(o);return t===void 0&&!r.has(o)&&r.set(o,t=n(o)),t}}function g(n){const r=f(n);return()=>r(
void 0)}function E(n,r=2e4){const o=new Map;return t=>{const l=o.get(t);if(l!==void 0)return l;o.size>=r&&o.clear();const c=n(t);return o.set(Buffer.from(t).toString(),c),c}}}),91933:((Y,P,e)=>{e.d(P,
{EK:()=>l,UO:()=>o,bV:()=>r,iZ:()=>t,jt:()=>n,uJ:()=>E});var f=e(76760),g=e.n(f);function E(...c){return f.posix.join(...c).replace(/(.)\/$/,"$1")}function n(c){const i=c.lastIndexOf("/");return i<0?"\
.":c.slice(0,i)}function r(c){return c.slice(c.lastIndexOf("/")+1)}function o(c,i){return c==="."||i.startsWith(c)&&(i[c.length]??"/")==="/"}function t(c,i){return f.posix.relative(`/${c}`,`/${i}`)||"\
."}function l(c,i){return o(c,i)||o(i,c)}}),4461:((Y,P,e)=>{e.d(P,{CQ:()=>l,S5:()=>o,TM:()=>n,fL:()=>t,hS:()=>r,wh:()=>E});const f=/[\x00-\x08\x0b-\x1f\x7f]/,g=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function E(c){return f.test(c)?c.replace(g,"").replace(/\r\n?/g,`
`):c}function n(c){return c.trimStart().split(`
`,1)[0]??""}function r(c,i,_=`${i}s`){return`${String(c).replace(/\B(?=(\d{3})+$)/g,",")} ${c===1?i:_}`}function o(c){if(c<999.5)return`${Math.round(c)} ms`;if(c<59950)return`${Number((c/1e3).toFixed(
1))} s`;const i=Math.round(c/1e3);return`${Math.floor(i/60)} min${i%60?` ${i%60} s`:""}`}function t(c){return`${Math.floor(c*100+1e-9)/100}%`}function l({commit:c,uncommitted:i}){return c===null?"in a\
n earlier run":`on ${c.slice(0,7)}${i?" with uncommitted changes":""}`}}),28734:((Y,P,e)=>{e.d(P,{Problem:()=>E,RS:()=>g,Uu:()=>f,messageOf:()=>r,ny:()=>n});const f=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function g(o){return{cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class E extends Error{blocker;constructor(t){
super(`${t.cause} ${t.remedy}`),this.blocker=t}}class n extends E{constructor(t,l,c={}){super({cause:t,remedy:l,category:"VALIDATION_ERROR",...c})}}function r(o){return typeof o=="object"&&o!==null&&"\
message"in o?String(o.message):String(o)}}),9812:((Y,P,e)=>{e.d(P,{$N:()=>g,BE:()=>E,KH:()=>n,rl:()=>f});function f({leg:r,step:o,text:t}){return`${r?`[${r}] `:""}${o?`${o}: `:""}${t}`}function g(r){return r.
remedy?`${f(r)} ${r.remedy}`:f(r)}function E({category:r}){return r!==void 0}function n(r,o){return o.step===(r.planned_id??r.id)&&(o.leg??r.leg)===r.leg}}),23803:((Y,P,e)=>{e.d(P,{As:()=>l,Mj:()=>t,PJ:()=>n,
Sx:()=>r,We:()=>E,c1:()=>o,v3:()=>c});var f=e(6644),g=e(91933);function E(i){return i.filter(({unreached:_})=>_.length>0).map(({unreached:_})=>`No step runs the test ${_.length===1?"file":"files"} ${_.
join(", ")}.`).sort()}function n(i){return i.left_out.filter(({status:_})=>_==="unaffected")}function r(i){return[...i.steps,...n(i).map(_=>({..._,reasons:[]}))]}function o(i){const _=(0,f.$z)([...i].
sort(),g.jt);return Object.fromEntries([..._].map(([d,$])=>[d,$.map(g.bV)]))}function t({test_files:i={}}){return Object.entries(i).flatMap(([_,d])=>d.map($=>(0,g.uJ)(_,$)))}function l({counts:i,exit_code:_,
timed_out:d,cached:$,narrowed:a}){return i!==null&&i.errors===0&&_!==null&&!d&&!$&&!a}function c({unaffected_files:i=[]}){return i.flatMap(({files:_})=>t({test_files:_}))}}),43228:((Y,P,e)=>{e.d(P,{BZ:()=>g,
iB:()=>f,lG:()=>E});const f=["typecheck","unit","integration","e2e","coverage","lint","mutation"],g=["unit","integration","e2e"];function E(n){return g.includes(n)}}),20194:((Y,P,e)=>{e.d(P,{A6:()=>o,
Sp:()=>r,f:()=>E,zk:()=>n});var f=e(4461);const g={coverage:{name:"coverage target",clean:"Every project meets its coverage target.",work:"raise coverage"},mutation:{name:"mutation",clean:"The tests n\
oticed every mutant.",work:"kill the mutants"},functions:{name:"functions",clean:"Every function ran.",work:"call the functions"},branches:{name:"branches",clean:"Every branch of the code that ran was\
 taken.",work:"take the branches"},"skipped-tests":{name:"skipped tests",clean:"No test was skipped.",work:"run or delete the skipped tests"}},E="The audit did not run.";function n({dimensions:t}){const l=t.
filter(({status:i})=>i==="clean").map(({name:i})=>g[i].clean),c=t.filter(({status:i})=>i==="not-measured").map(({name:i})=>g[i].name);return[...l.length>0?l:["None."],...c.length>0?[`Not measured, so \
there may be more findings: ${c.join(", ")}.`]:[]]}function r({dimensions:t,findings:l}){return`${t.map(c=>g[c].work).join(", ")} (${(0,f.hS)(l.length,"finding")})`}function o({tiers:t},l){const c=t.find(
({name:i})=>i===l)?.status;return c==="unavailable"?`UNAVAILABLE: no ${l} command is configured.`:c==="not-selected"?"Not measured: it was not selected.":c==="failed"||c==="blocked"?"Not measured: it \
did not finish.":"Not measured: it gave no figures."}}),35854:((Y,P,e)=>{e.d(P,{D:()=>g});var f=e(83112);function g({preparations:E,steps:n}){const r=E.filter(t=>!t.passed).map(({kind:t,directory:l,command:c,
exit_code:i,output_tail:_,log:d})=>({label:(0,f.oR)([t,l!=="."&&l]),directory:l,command:c,ending:i===null?"did not finish":`exit ${i}`,output:_??"",log:d})),o=n.map(t=>({label:(0,f.vO)(t),directory:t.
directory,command:t.command,ending:(0,f.pG)(t),output:t.output_tail??"",log:t.log}));return[...r,...o].filter(({output:t})=>t.trim()!=="")}}),33542:((Y,P,e)=>{e.d(P,{NI:()=>en,tE:()=>un,NK:()=>hn,Gh:()=>B,
ex:()=>z,vs:()=>tn,ue:()=>q,jO:()=>H});var f=e(4461),g=e(61318),E=e(75367),n=e(31628),r=e(24307);const o=3,t=100,l=30,c=300,i=24,_=/(?![\n\t])\p{Cc}/gu,d={" ":"\xB7","	":"\\t","\r":"\\r"},$={sign:"\u2026",
text:""},a=/^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;function m(C,L){return L.map(y=>({sign:C,text:y}))}function p(C){const L=a.
exec(C);if(!L)return null;const[{length:y},x=""]=L,Q=L[0].includes("+++")?1:2,F=C.slice(L.index+y).split(`
`),G=F.findIndex(ln=>ln!==""&&!(ln.startsWith(x)&&/^[-+ @]/.test(ln.slice(x.length)))),X=(G<0?F:F.slice(0,G)).map(ln=>{const mn=ln.slice(x.length);return mn.startsWith("@@")?$:{sign:mn[0]==="-"||mn[0]===
"+"?mn[0]:" ",text:mn.slice(Q)}}),fn=[C.slice(0,L.index),...G<0?[]:F.slice(G)].join(`
`);return X.some(S)?{lines:X,rest:fn}:null}function D(C,L){const[y,x]=[C.split(`
`),L.split(`
`)],Q=(0,g.E)(y,x,{maxEditLength:c});if(Q)return Q.flatMap(({added:X,removed:fn,value:ln})=>m(X?"+":fn?"-":" ",ln));const F=y.findIndex((X,fn)=>X!==x[fn]),G=F<0?y.length:F;return[...m(" ",y.slice(0,G)),
...m("-",y.slice(G)),...m("+",x.slice(G))]}function S({sign:C}){return C==="-"||C==="+"}function R(C,L){const{start:y,end:x}=(0,n.i)(C,L),[Q,F]=[C.slice(y,C.length-x),L.slice(y,L.length-x)],G=(0,E.pR)(
Q,F,{maxEditLength:c})??[{value:Q,added:!1,removed:!0},{value:F,added:!0,removed:!1}],X=(ln,mn,Tn)=>ln.length>mn+Tn+1?`${ln.slice(0,mn)}\u2026${ln.slice(ln.length-Tn)}`.replace(/\p{Surrogate}/gu,""):ln,
fn=ln=>[X(C.slice(0,y),0,l),...G.filter(mn=>!mn[ln]).map(({value:mn,added:Tn,removed:pn})=>Tn||pn?mn:X(mn,l,l)),X(C.slice(C.length-x),l,0)].join("");return[fn("added"),fn("removed")]}function v(C){return C.
normalize().replace(/\p{Cf}/gu,"").replace(/\s+/g," ").trim()}function T(C){const L=(C.codePointAt(0)??0).toString(16).padStart(4,"0");return d[C]??`\\u{${L}}`}function I(C,L){const{start:y,end:x}=(0,n.
i)(C,L),Q=F=>F.slice(0,y)+F.slice(y,F.length-x).replace(/[^!-~]/gu,T)+F.slice(F.length-x);return[Q(C),Q(L)]}function h(C,L){const y=[(0,f.wh)(C),(0,f.wh)(L)];return y[0].trim()!==y[1].trim()?y:[C.replace(
_,T),L.replace(_,T)]}function j(C){const L=C.map(y=>({...y}));for(const[y,x]of(0,n.B)(L).slice(0,i))Math.max(y.text.length,x.text.length)>t&&([y.text,x.text]=R(y.text,x.text)),v(y.text)===v(x.text)&&([
y.text,x.text]=I(y.text,x.text));return L}function b(C){const L=F=>C.slice(Math.max(0,F-o),F+o+1).some(S),y=[];let x=[];const Q=()=>{x.length>0&&y.push(...x.length===1?x:[$]),x=[]};for(const[F,G]of C.
entries())L(F)&&G.sign!=="\u2026"?(Q(),y.push(G)):x.push(G);for(Q();y.at(-1)?.sign===" "&&!y.at(-1)?.text.trim();)y.pop();return y}function J(C){const{expected_result:L,actual_result:y}=C,x=(0,f.wh)(C.
error_message??""),Q=L!==null&&y!==null&&L!==y,F=p(x)??(Q&&{lines:D(...h(L,y)),rest:x});return F?{...F,lines:j(b(F.lines))}:null}const sn=(0,r.y3)(J);var nn=e(13629),rn=e(81475),dn=e(83112);const En=/\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|Expected value to [\w ]+:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i,
Sn=/ ?(?:==> )?expected: ?<[^]*/,On=/^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/,$n=/^\s*Messages: +\t(.*)/m,vn={lines:4,width:160},gn={words:100,value:50},A=5,U=24,V=["- expected","+\
 received"];function B(C){const L=C.error_message?.trim()??"",y=C.stack_trace?.trimEnd()??"",x=L.includes(y.trim())?L:(0,dn.oR)([!y.includes(L)&&L,(0,rn.J)(y)],`

`);return(0,dn.oR)([x,...(C.later_errors??[]).filter(Q=>!x.includes(Q))],`

`)}function z(C,L,y){const x=X=>!L.includes(X),Q=(0,rn.M)(C?.stack_trace??"").filter(x),F=C?.later_errors?.filter(x)??[],G=X=>fn=>(0,nn.$Q)(`${X}: ${(0,nn.TN)(fn)}`,y);return[...(0,nn.Dt)(Q,A,G("Cause\
d by")),...(0,nn.Dt)(F,A,G("Also failed"))]}function H(C,L){return C?.output?`Output of the test:
${(0,nn.w$)(C.output,L).replace(/^/gm,"  ")}`:""}function q({finding:C,test:L}){const y=L&&sn(L),Q=(0,f.wh)(y?.rest??L?.error_message??C?.message??"").replace(On,"").trim().replace(/\n\s*\n/g,`
`);if(!y)return{message:Q,diff:[]};const[F=""]=Q.replace(Sn,"").split(En,1),G=F.split(`
`).map(fn=>(0,nn.$Q)(fn.trimEnd(),vn.width)),X=G.length>vn.lines?G.slice(0,1):G;return{message:(0,dn.oR)([...X,$n.exec(Q)?.[1]],`
`),diff:y.lines}}function tn({message:C,diff:L}){const[y="",x=""]=["-","+"].map(G=>(0,nn.$Q)(L.find(X=>X.sign===G)?.text.trim().replace(/,$/,"")??"",gn.value)),Q=(0,f.TM)(C);if(Q.includes(y)&&Q.includes(
x))return(0,nn.$Q)(Q,gn.words+gn.value);const F=(0,dn.oR)([y&&`expected ${y}`,x&&`received ${x}`],", ");return(0,dn.oR)([(0,nn.$Q)(Q,gn.words).replace(/[:.]$/,""),F],": ")}function en(C,{lines:L,width:y}){
const[x,Q]=C;if(!x)return[];if(C.length===2&&x.sign==="-"&&Q?.sign==="+")return[x,Q].map(({text:G},X)=>(0,nn.$Q)(`${V[X]}: ${G}`,y));const F=on(C,Math.min(L,U));return[...V,"",...F.map(({sign:G,text:X})=>(0,nn.
$Q)(`${G} ${X}`.trimEnd(),y))]}function on(C,L){if(C.length<=L)return C;const y=Math.ceil(L/3),x=G=>({sign:"\u2026",text:(0,f.hS)(G,"more line")}),Q=[];let F=0;for(;F<C.length&&Q.length<L;){let G=F+1;
for(;C[G]&&C[G]?.sign===C[F]?.sign;)G++;Q.push(...C.slice(F,Math.min(G,F+y))),G-F>y&&Q.push(x(G-F-y)),F=G}return F<C.length?[...Q,x(C.length-F)]:Q}function un({excerpt:C,line:L},y){if(!C)return[];const{
first_line:x}=C,Q=C.lines.map(X=>(0,f.wh)(X).replace(/\t/g,"  ")),F=String(x+Q.length-1).length,G=Math.min(...Q.filter(X=>X.trim()).map(X=>X.search(/\S/)));return Q.map((X,fn)=>{const ln=x+fn;return(0,nn.
$Q)(`${ln===L?">":" "} ${String(ln).padStart(F)} | ${X.slice(G)}`.trimEnd(),y)})}function hn({title:C,message:L}){return L.includes(C)?L:C.includes(L)?C:(0,dn.oR)([C.replace(/\.$/,""),L],": ")}}),84354:((Y,P,e)=>{
e.d(P,{g:()=>$});var f=e(6644),g=e(4461),E=e(23803),n=e(43228),r=e(32156),o=e(66849),t=e(83112);function l({groups:a}){return(0,f.c1)(a,m=>m.kind).filter(([{kind:m}])=>m!=="test").map(m=>(0,r.B2)(m[0].
kind,(0,f.XN)(m,p=>p.count)))}function c({steps:a},{groups:m}){const p=new Set(m.map(R=>R.step?.tier)),D=a.filter(R=>(0,t.iI)(R.status)&&!p.has(R.tier)&&!R.counts?.failed&&!(0,t.Oz)(R,a)),S=R=>R.timed_out?
"timed out":R.status;return(0,f.c1)(D,S).map(R=>`${(0,f.dM)(R.map(T=>T.tier)).join(", ").replace(/, (\w+)$/," and $1")} ${S(R[0])}`)}function i(a,m){if(a.run.cancelled)return"the run was cancelled";if((0,o.
xx)(a))return"Tiergate could not run";const{failed:p,errors:D}=a.execution_summary,S=[(0,t.GK)(p,"test failed","tests failed"),(0,t.GK)(D,"test error","test errors"),...l(m),...c(a,m),(0,t.GK)(a.reports.
filter(({error:v})=>v!==null).length,"file unreadable","files unreadable"),a.findings.some(({kind:v,level:T})=>v==="guard"&&T==="error")&&"the change weakens the gate",a.findings.some(({kind:v,level:T})=>v===
"proof"&&T==="error")&&"the change is unproven",(0,t.GK)(a.remarks.reasons.filter(({code:v})=>v==="needed-job").length,"job did not pass","jobs did not pass")];return a.remarks.reasons.some(({code:v})=>v===
"step-failed"||v==="job-failed")&&!(0,t.oR)(S)?"a step of the job failed":(0,t.oR)(S,", ")||(a.completion.error===null?"":"the run could not be completed")}function _(a){if(a.matrix)return`${(0,g.hS)(
a.matrix.include.length,"matrix job")} planned, nothing run yet`;if(a.remarks.risks.some(({code:v})=>v==="no-records"))return"no job failed";if(a.run.mode==="audit")return"the audit ran";if(a.run.selection.
failed&&a.steps.length===0)return"nothing to rerun, so nothing ran";const{passed:m,skipped:p,flaky:D}=a.execution_summary,S=a.tiers.filter(({name:v,status:T})=>T==="passed"||T==="partial"&&(v!=="mutat\
ion"||a.mutation)),R=[m?(0,g.hS)(m,"test passed","tests passed"):(0,t.GK)(S.length,"tier passed","tiers passed"),(0,t.GK)(D,"flaky"),(0,t.GK)(p,"skipped"),(0,t.GK)((0,E.PJ)(a).length,"step unaffected",
"steps unaffected"),(0,t.GK)(new Set(a.steps.flatMap(E.v3)).size,"test file unaffected","test files unaffected"),a.coverage&&`${(0,t.OP)(a.coverage)} covered`];return(0,t.oR)(R,", ")}function d({run:a,
steps:m}){return a.selection.failed&&m.length>0?"Only the earlier failures ran":m.some(p=>p.narrowed&&(0,n.lG)(p.tier))?"Only some of the tests ran":""}function $(a,m){const p=a.verdict==="green"?["Gr\
een",_(a)]:["Red",i(a,m)];return(0,t.oR)([(0,t.oR)(p,": "),d(a)],". ")}}),32156:((Y,P,e)=>{e.d(P,{B2:()=>l,SZ:()=>t,dJ:()=>c,o8:()=>a,rl:()=>i});var f=e(6644),g=e(4461),E=e(81475);const n=3,r=/^\s+at .*$/gm,
o={type:"type error",test:"test failure",lint:"lint problem",format:"format problem"};function t({kind:m,step:p,count:D},{groups:S}){const v=S.filter(T=>T.kind===m).length===1?o[m].replace(/^./,T=>T.toUpperCase())+
(D>1?"s":""):l(m,D);return m==="test"&&p?`${v} \xB7 ${p.tier}`:v}function l(m,p){return(0,g.hS)(p,o[m])}function c(m){const p=new Map(m.steps.map(S=>[S.id,S])),D=new Map(m.test_results.map(S=>[S.tc_id,
S]));return m.findings.map(S=>({finding:S,test:D.get(S.tc_id??""),step:p.get(S.step??""),inChangedFile:Object.hasOwn(m.change?.lines??{},S.file??"")}))}function i({finding:m,test:p}){if(!p)return`${m.
rule}
${m.message}`;const D=p.error_message?.replace(r,"").trim(),S=(0,E.M)(p.stack_trace??"");return D?[D,p.expected_result,p.actual_result,...S].join(`
`):m.id}function _(m,p){const D=({test:S})=>+(S?.baseline==="already-failing");return Number(p.inChangedFile)-Number(m.inChangedFile)||D(m)-D(p)}function d(m){const p=(0,f.c1)(m,i).filter(R=>R.length>=
n),D=new Set(p.flat()),S=m.filter(R=>!D.has(R)).map(R=>[R]);return[...p.sort((R,v)=>v.length-R.length),...S].sort(([R],[v])=>_(R,v))}function $({finding:m}){return m.kind==="test"?"test":m.category??"\
lint"}function a(m){const p=c(m).filter(({finding:T})=>T.kind==="test"||T.kind==="diagnostic"),D=new Set(p.filter(({finding:T})=>T.level==="error").map(({step:T})=>T)),S=({finding:T,step:I})=>T.kind===
"test"||!I?T.level==="error":I.status==="failed"&&(T.level==="error"||!D.has(I)),R=(0,f.c1)(p.filter(S).sort(_),T=>`${$(T)} ${T.step?.tier} ${T.step?.project}`),v=([T])=>Object.keys(o).indexOf($(T));return R.
sort((T,I)=>_(T[0],I[0])||v(T)-v(I)),{groups:R.map(T=>({kind:$(T[0]),step:T[0].step,count:T.length,causes:d(T)})),failedSteps:[...new Set(R.flat().map(({step:T})=>T))],warnings:p.filter(T=>T.finding.kind===
"diagnostic"&&!S(T)).map(T=>T.finding)}}}),14869:((Y,P,e)=>{e.d(P,{Lx:()=>E,Pb:()=>n,cC:()=>g});var f=e(24307);function g(r){return!/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(r)}const E=(0,f.
ZU)(r=>Buffer.from(r).toString().split("/").map(encodeURIComponent).join("/").replaceAll("(","%28").replaceAll(")","%29"));function n({run:r},{file:o,line:t,end_line:l}){if(!r.commit?.blob_url||!o||!g(
o))return null;const c=/\.(md|markdown|rst|adoc)$/i.test(o)?"?plain=1":"",i=t===null?"":`${c}#L${t}${l!==void 0&&l>t?`-L${l}`:""}`;return`${r.commit.blob_url}/${E(o)}${i}`}}),42495:((Y,P,e)=>{e.d(P,{Bv:()=>m,
CS:()=>$,EU:()=>a,Qq:()=>d,TM:()=>D,aY:()=>l,e5:()=>S,tp:()=>R,uW:()=>p});var f=e(4461),g=e(13629);const E=/@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i,n=/[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
r=/^(?:[#>+=[-]|\d+[.)](?= |$))/,o={"<":"&lt;","&":"&amp;"};function t(v,T){const I=v.match(/`+/g)??[];return"`".repeat(I.reduce((h,j)=>Math.max(h,j.length+1),T))}function l(v){const T=(0,g.TN)(v),I=t(
T,1),h=I.length>1?" ":"";return T&&I+h+T+h+I}function c(v){return v.replace(n,T=>o[T]??`\\${T}`)}function i(v){return E.test(v)?v.replace(/\S+/g,T=>E.test(T)?/[.,]$/.test(T)?l(T.slice(0,-1))+T.slice(-1):
l(T):c(T)):c(v)}function _(v){return v.replace(r,T=>`${T.slice(0,-1)}\\${T.slice(-1)}`)}function d(v){return _(i((0,g.TN)(v)))}function $(v){const I=(0,g.TN)(v).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/).map(
(h,j)=>j%2?l(h):i(h));return _(I.reduce((h,j)=>h+(h.endsWith("`")&&j.startsWith("`")?" ":"")+j))}function a(v,T="text"){const I=(0,f.wh)(v),h=t(I,3);return`${h}${T}
${I}
${h}`}function m(...v){return v.flat().filter(Boolean).join(`

`)}function p(v,...T){const I=m(...T);return I&&`### ${v}

${I}`}function D(v,...T){const I=m(...T);return I&&`<details><summary>${v}</summary>

${I}

</details>`}function S(v){return v.map(T=>`- ${T}`).join(`
`)}function R(v,T){if(T.length===0)return"";const I=[...v.keys()].filter(b=>T.some(J=>J[b])),h=b=>`| ${I.map(J=>b[J]?.replaceAll("|","\\|")).join(" | ")} |`,j=v.map(b=>b.endsWith(":")?"--:":":--");return[
v.map(b=>b.replace(/:$/,"")),j,...T].map(h).join(`
`)}}),87288:((Y,P,e)=>{e.d(P,{C:()=>g});const f={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function g(E){return(n,r)=>E&&r?`\x1B[${f[n]}m${r}\x1B[0m`:r}}),76538:((Y,P,e)=>{e.d(P,{Q:()=>E});var f=e(
4461);const g=[["PASS","passes","pass"],["ERROR","cannot load","cannot load"],["SKIP","does not run","do not run"]];function E({status:n,reason:r,tests:o,kept_files:[t]=[]}){if(n==="not-applicable")return`\
not applicable: ${r}`;const l=$=>o.filter(({on_base:a})=>a===$).length,c=(0,f.hS)(o.length,o.some($=>$.tc_id!==null)?"new test":"new test file"),i=`${l("FAIL")} of ${c} ${l("FAIL")===1||o.length===1?"\
fails":"fail"} without this change`,_=g.filter(([$])=>l($)>0).map(([$,a,m])=>`${l($)} ${l($)===1?a:m}`),d=[i,_.join(" and ")].filter(Boolean).join(", ");return n!=="weak"?d:`weak: ${d}${t?` (the edit \
of ${t} stayed in place)`:""}`}}),66849:((Y,P,e)=>{e.d(P,{QA:()=>c,WA:()=>_,ZQ:()=>o,vW:()=>i,xx:()=>r});var f=e(6644),g=e(9812);const E=20,n=300;function r({steps:d,preparations:$,reports:a,tiers:m,verdict:p}){
const D=d.length+$.length+a.length;return p==="red"&&D===0&&m.every(({status:S})=>S==="blocked")}function o(d){return d.run.mode!=="plan"&&d.run.mode!=="report"&&!r(d)}function t(d,{failedSteps:$}){return d.
code==="shared-run-failed"?!0:d.summary_only?$.some(a=>a?(0,g.KH)(a,d):d.step===void 0):!1}function l(d,{steps:$}){return(0,f.c1)(d,a=>(0,g.$N)({...a,step:a.step&&"*"})).map(a=>{const m=a.flatMap(({step:S})=>S??
[]),p=m.length>1&&$.every(({id:S})=>m.includes(S)),D=m.length>E?` and ${m.length-E} more`:"";return(0,g.$N)({...a[0],step:p?void 0:m.slice(0,E).join(", ")+D})})}function c(d,$){return l(d.remarks.reasons.
filter(a=>!t(a,$)),d)}function i(d){const $=o(d)?"tiers-unavailable":null;return l(d.remarks.risks.filter(({code:a})=>a!==$),d)}function _(d){if(d.length<=n)return{start:d,rest:""};const $=d.slice(0,n-
2),a=$.replace(/`[^`]*`?/g,p=>"x".repeat(p.length)),m=/^.*[,;:.](?= )/s.exec(a)?.[0].length??$.length;return{start:`${d.slice(0,m)} \u2026`,rest:d.slice(m).trim()}}}),5672:((Y,P,e)=>{e.d(P,{B:()=>Nn});
var f=e(6644),g=e(4461),E=e(20194),n=e(42495),r=e(13629),o=e(83112),t=e(95772);const l=10;function c(s,u,O){const{label:M,gist:w,body:W}=O,{run:K,steps:k}=s;return K.mode==="report"||k.some(cn=>cn.tier===
u&&(0,o.iI)(cn.status)&&!(0,o.Oz)(cn,k))?(0,n.Bv)(`### ${M}`,W):(0,n.TM)(k.some(cn=>cn.tier===u)?w:M,W)}function i(s){const{percent:u,covered:O,total:M}=s;return[`${(0,n.aY)((0,o.M0)(u))} ${(0,o.OP)(s)}`,
M===null?"":`${O} of ${M}`]}function _(s,{projects:u}){const O=u.map(M=>{const{directory:w,metric:W,percent:K,target:k}=M,N=k&&`${t.I[K<k?"failed":"passed"]} ${k}%`;return[(0,n.aY)((0,o.j1)(w)),...i(M),
W,N||""]});return(0,t.c8)(s,["Project","Coverage","Covered:","Metric","Target"],O)}function d(s,{files:u}){const O=u.filter(M=>M.covered<M.total).slice(0,l).map(M=>[(0,t.aE)(s,{file:M.file,line:null}),
...i(M)]);return(0,t.c8)(s,["Least covered files","Coverage","Covered:"],O)}function $(s){const{record:u}=s,O=(0,o.gv)(u);if(!O)return"";const M=O.changed_lines,w=u.findings.filter(W=>W.kind==="covera\
ge"&&W.file!==null);return c(u,"coverage",{label:(0,o.oR)([`Coverage <code>${(0,o.M0)(O.percent)}</code> ${(0,o._)(O)}`,M&&(0,o.vp)(M)]),gist:"What is not covered",body:(0,n.Bv)((0,t.QQ)(s,w),O.projects.
length>1&&_(s,O),d(s,O))})}function a(s){const{record:u}=s;if(!u.mutation)return"";const O=u.findings.filter(M=>M.kind==="mutant");return c(u,"mutation",{label:`Mutation ${(0,o.VY)(u.mutation)}`,gist:"\
Surviving mutants",body:O.length>0?(0,n.Bv)(`${(0,g.hS)(O.length,"mutant")} that no test caught:`,(0,t.QQ)(s,O)):""})}function m(s){const{record:u}=s,{audit:O,coverage:M,mutation:w}=u;return(0,n.Bv)((0,n.
uW)("Coverage",M?[`Tests ran ${(0,o._)(M)}.`,_(s,M),d(s,M)]:(0,E.A6)(u,"coverage")),(0,n.uW)("Mutation",w?`Mutation ${(0,o.VY)(w)}.`:(0,E.A6)(u,"mutation")),(0,n.uW)("Findings by severity",O?D(s,O)||"\
None.":E.f),(0,n.uW)("Clean dimensions",O?(0,n.e5)((0,E.zk)(O)):E.f),(0,n.uW)("Recommended buckets",O?S(s,O)||"None.":E.f))}function p(s,u=null,O=null){return u===null?"suite":(0,t.aE)(s,{file:u,line:O})}
function D(s,u){const O=w=>(0,n.Qq)((0,r.$Q)(w,s.detail.width)),M=({id:w,file:W,line:K,title:k,evidence:N,fix:cn})=>[(0,n.aY)(w),p(s,W,K),`**${O(k)}**<br>${O(N)}`,cn];return(0,n.Bv)([...new Set(u.findings.
map(({severity:w})=>w))].flatMap(w=>{const W=u.findings.filter(K=>K.severity===w).map(M);return[`#### ${w}: ${(0,g.hS)(W.length,"finding")}`,(0,t.c8)(s,["Id","Where","Finding","Fix"],W)]}))}function S(s,u){
const O=u.buckets.map((M,w)=>[`${w+1}`,p(s,M.file),M.severity,(0,E.Sp)(M)]);return(0,t.c8)(s,["Order:","Where","Severity","Work"],O)}var R=e(32156),v=e(66849),T=e(69057);const I={listener:"the runner \
itself",report:"a report file",console:"the console output"};function h(s,u){return u&&(0,n.Bv)(`**${s}**`,u)}function j({detail:s},u){return(0,r.$Q)(u,s.width).trim().split(`
`).map(n.aY).join("<br>")}function b(s){const{preparations:u,steps:O,run:M}=s.record,w=N=>M.job?[]:[N],W=u.map(N=>[`${t.I[N.passed?"passed":"failed"]} ${N.kind}`,j(s,N.command),(0,n.aY)(N.directory),N.
exit_code===null?"did not finish":`exit ${N.exit_code}`,(0,g.S5)(N.duration_ms),...w((0,n.aY)(N.log))]),K=O.map(N=>[`${t.I[N.status]} ${(0,n.Qq)((0,o.oR)([(0,o.vO)(N),N.leg]))}`,j(s,N.command),(0,n.aY)(
N.directory),N.served_by===null?(0,o.pG)(N):`shares the run of ${(0,n.aY)(N.served_by)}`,N.duration_ms===null?"":(0,g.S5)(N.duration_ms),...w((0,n.aY)(N.log??""))]),k=["Step","Command","Directory","Ou\
tcome","Time:",...w("Log")];return h("Commands",(0,t.c8)(s,k,[...W,...K]))}function J(s,u){const O=W=>(0,n.CS)((0,r.$Q)(W,s.detail.width)),M=[...u.evidence.map(W=>(0,o.oR)([(0,t.aE)(s,W),O(W.what)]," ")),
...u.results_from?[`Results come from ${I[u.results_from]}.`]:[],...u.reasons.map(O)];return[(0,o.oR)([`**${(0,n.Qq)((0,o.vO)(u))}**`,u.framework&&(0,n.Qq)(u.framework),u.declared?"declared":"detected"]),
...M.map(W=>`  - ${W}`)].join(`
`)}function sn({tiers:s,skip:u,projects:O}){return(0,o.oR)([s?`the tiers ${s.join(", ")}`:"all configured tiers",u.length>0&&`without ${u.join(", ")}`,O&&`in ${O.map(n.aY).join(", ")}`],", ")}function nn({
record:{run:s,environment:u,execution_summary:O}}){const M=Object.entries(u.dependencies).map(([W,K])=>(0,n.aY)(`${W} ${K}`)),w={Time:`${s.started_at} to ${s.finished_at} (UTC), ${(0,g.S5)(O.duration_ms)}`,
Host:(0,n.Qq)(`${u.host} (${u.os}, ${u.arch})`),Runtime:u.runtime_version&&(0,n.aY)(u.runtime_version),Tools:M.join(", "),Selection:s.mode!=="report"&&sn(s.selection),"Working directory":(0,n.aY)(s.working_directory),
Config:s.config_file&&(0,n.aY)(s.config_file),Commit:s.commit&&(0,n.aY)(s.commit.sha),Tiergate:`${(0,n.Qq)(s.tiergate_version)}, mode ${s.mode}`};return h("Environment",(0,n.e5)(Object.entries(w).flatMap(
([W,K])=>K?`${W}: ${K}`:[])))}function rn(s){const{record:u,detail:O}=s;if(!O.appendix||(0,v.xx)(u))return"";const M=(0,r.Dt)([...u.steps,...u.left_out],O.rows,w=>J(s,w));return(0,n.TM)("Commands, det\
ection and environment",b(s),h("What was detected, and why",(0,n.e5)(M)),nn(s))}function dn(s){const u=(0,t.Y4)(s,(0,v.vW)(s.record),O=>{const{start:M,rest:w}=(0,v.WA)(O),W=(0,n.TM)("The rest",(0,n.CS)(
(0,r.$Q)(w,s.detail.width)));return(0,o.oR)([(0,n.CS)(M),W.replace(/^(?=.)/gm,"  ")],`
`)});return(0,n.uW)("Residual risks",u)}function En(s){return(0,n.uW)("Unaffected, so not run",(0,t.MT)(s,(0,T.WA)(s.record)))}function Sn(s){const{flakiest:u=[],slowest:O=[],slower:M=[]}=s.record.trends??
{},w=({test_name:k})=>(0,n.aY)((0,r.$Q)(k,s.detail.width)),W=u.map(k=>[w(k),...[k.flaky,k.failures,k.runs].map(String)]),K=O.map(k=>[w(k),(0,g.S5)(k.duration_ms)]);return(0,n.Bv)((0,n.uW)("Much slower\
 than usual",(0,t.MT)(s,M.map(o.uw))),(0,n.TM)("Flakiest tests of recent runs",(0,t.c8)(s,["Test","Flaky:","Failed:","Runs:"],W)),s.record.verdict==="green"&&(0,n.TM)("Slowest tests",(0,t.c8)(s,["Test",
"Time:"],K)))}function On(s){const u=s.record.findings.filter(O=>O.kind==="guard");return(0,n.Bv)((0,n.uW)("This change weakens the gate",(0,t.QQ)(s,u.filter(({level:O})=>O==="error"))),(0,n.uW)("Chan\
ges to the tests, for review",(0,t.QQ)(s,u.filter(({level:O})=>O!=="error"))))}function $n({detail:s},u,{count:O,names:M}){const w=M.slice(0,s.rows).map(K=>(0,n.aY)((0,r.$Q)(K,s.width))),W=O>w.length?
[`\u2026 and ${(0,o.GK)(O-w.length,"more")}`]:[];return O>0?(0,n.Bv)(`**${u}**`,(0,n.e5)([...w,...W])):""}function vn(s){const{comparison:u}=s.record;return u?(0,n.TM)("Tests that differ from the base\
line",$n(s,"Removed",u.removed),$n(s,"Newly skipped",u.newly_skipped),$n(s,"Added",u.added)):""}var gn=e(35854),A=e(33542);const U={lines:6,width:240},V={new:"**new**","already-failing":"_already fail\
ing on the base_"};function B({detail:s},{finding:u,test:O}){return(0,n.aY)((0,r.$Q)(O?.test_name??u.title,s.width))||"A test with no name"}function z({detail:s},{finding:u,test:O}){return(0,n.Qq)((0,r.
$Q)((0,g.TM)(O?.error_message??u.message),Math.min(U.width,s.width)))}function H(s,{finding:u,test:O,step:M}){return(0,o.oR)([(0,t.aE)(s,u),u.raised_at?.[0]&&`raised at ${(0,t.aE)(s,u.raised_at[0])}`,
M?.leg&&(0,n.Qq)(M.leg),O?.baseline&&V[O.baseline],O&&(0,o.u_)(O)])}function q({detail:s},u){const{finding:O,test:M}=u,w=Math.min(U.width,s.width),W=(0,A.ue)(u),K=(0,r.UV)(W.message,{...U,width:w}),k=(0,A.
NI)(W.diff,{lines:s.lines,width:w}).join(`
`),N=(0,A.tE)(O,w).join(`
`),cn=M?(0,A.Gh)(M):"",Z=Cn=>k?Cn.replace(/^(?=.)/gm,"  "):Cn,an=(0,A.ex)(M,K,w).join(`
`),_n=(0,o.oR)([Z(K),k,Z(an),Z(N)],`

`),Mn=M?.reproduce&&M.reproduce.length<=s.width&&`Reproduce: ${(0,n.aY)(M.reproduce)}`,Rn=cn!==K&&cn&&(0,n.EU)((0,r.UV)(cn,s)),Dn=`${M?.stack_trace?"Stack":"Whole message"}${Mn?", and how to reproduce\
 it":""}`;return(0,n.Bv)(_n&&(0,n.EU)(_n,k?"diff":"text"),Rn?(0,n.TM)(Dn,Mn,Rn):Mn,M?.output&&(0,n.TM)("Output of the test",(0,n.EU)((0,r.w$)(M.output,s))))}function tn(s,u){const[O]=u,M=u.length>1&&`\
and ${(0,g.hS)(u.length-1,"more test")}`;return(0,o.oR)([B(s,O),H(s,O),M,z(s,O)])}function en(s,u){const[O]=u,M=W=>`${t.I.failed} **${W}**`;if(u.length===1)return(0,n.Bv)((0,o.oR)([M(B(s,O)),H(s,O)]),
q(s,O));const w=(0,r.Dt)(u,s.detail.rows,W=>(0,o.oR)([B(s,W),H(s,W)]));return(0,n.Bv)(`${M(`${(0,g.hS)(u.length,"test")} with the same error`)}, such as ${w[0]}`,q(s,O),(0,n.TM)(`The other ${(0,g.hS)(
u.length-1,"test")}`,(0,n.e5)(w.slice(1))))}function on(s,u){const{width:O}=s.detail,M=u.error_message&&(0,n.Qq)((0,r.$Q)((0,g.TM)(u.error_message),Math.min(U.width,O)));return(0,o.oR)([(0,n.aY)((0,r.
$Q)(u.test_name,O)),(0,t.aE)(s,u),M])}const un=3,hn=4,C=3;function L({detail:s},{message:u,rule:O}){return(0,o.oR)([(0,n.CS)((0,r.$Q)((0,g.TM)(u),s.width)),O&&(0,n.aY)((0,r.$Q)(O,s.width))]," ")}function y(s,u){
return(0,o.oR)([(0,t.aE)(s,u),L(s,u)]," ")}function x(s,u){const[{finding:O}]=u;if(u.length===1)return y(s,O);const M=(0,r.Dt)(u,s.detail.rows,K=>(0,t.aE)(s,K.finding)).filter(Boolean),w=(0,n.TM)((0,g.
hS)(u.length-C,"more place"),M.slice(C).join(", ")),W=`**${(0,g.hS)(u.length,"time")}:** ${L(s,O)}`;return(0,o.oR)([(0,o.oR)([W,M.slice(0,C).join(", ")]),w.replace(/^(?=.)/gm,"  ")],`
`)}function Q(s,u){const{failures:O,rows:M}=s.detail,w=u.slice(0,O).map(N=>en(s,N)),W=(0,r.Dt)(u.slice(O),M,N=>tn(s,N)),K=Math.min(Math.ceil(un/s.inventory.groups.length),O),k=(0,f.XN)(u.slice(K),N=>N.
length);return(0,n.Bv)(w.slice(0,K),(0,n.TM)((0,g.hS)(k,"more failure"),w.slice(K),(0,n.e5)(W)))}function F(s,u){const{kind:O,step:M,causes:w}=u,W=M&&M.project!=="."&&(0,n.aY)(M.project),K=O==="test"?
Q(s,w):(0,t.Y4)(s,w,k=>x(s,k));return s.inventory.groups.length===1&&!W&&(0,v.QA)(s.record,s.inventory).length===0?K:(0,n.uW)((0,o.oR)([(0,R.SZ)(u,s.inventory),W]),K)}function G(s){const{detail:u,inventory:O}=s,
M=N=>Math.ceil(N/O.groups.length),w={...s,detail:{...u,failures:M(u.failures),rows:M(u.rows)}},W=(0,r.Dt)(O.groups,u.rows,N=>F(w,N)),K=W.length>hn+1?hn:W.length,k=(0,f.XN)(O.groups.slice(K),({count:N})=>N);
return(0,n.Bv)(W.slice(0,K),(0,n.TM)(`${(0,g.hS)(k,"more failure")} in other steps`,W.slice(K)))}function X({record:s,detail:u}){const O=w=>s.run.job?"the whole output is in the job's log":`the full l\
og is ${(0,n.aY)(w)}`,M=(0,r.Dt)((0,gn.D)(s),u.failures,({label:w,command:W,ending:K,output:k,log:N})=>(0,n.uW)(`Last output of ${(0,n.Qq)(w)}`,(0,o.oR)([(0,n.aY)((0,r.$Q)(W,u.width)),K,N&&O(N)]),(0,n.
EU)((0,r.w$)(k,u))));return(0,n.Bv)(M)}function fn(s){const u=s.record.test_results.filter(O=>O.flaky);return(0,n.uW)(`${(0,g.hS)(u.length,"flaky test")}: both passed and failed`,(0,t.Y4)(s,u,O=>on(s,
O)))}function ln(s){const u=s.inventory.warnings,O=(0,r.Dt)(u,s.detail.rows,M=>y(s,M));return(0,n.TM)(`${(0,g.hS)(u.length,"warning")} from linters and compilers`,(0,n.e5)(O))}function mn({state:s,exit_code:u,
signal:O}){return s==="ended"?O?`ended by ${O}`:`exit ${u}`:{unfinished:"did not finish",skipped:"skipped","not-observed":"not observed"}[s]}function Tn(s){const u=s.record.job_steps??[],O=u.map(M=>[(0,n.
Qq)((0,r.$Q)(M.name,s.detail.width)),M.tiers.join(", "),mn(M),M.duration_ms===null?"":(0,g.S5)(M.duration_ms),(0,t.aE)(s,M)]);return(0,n.TM)(`The job's ${(0,g.hS)(u.length,"step")}`,(0,t.c8)(s,["Step",
"Tier","Outcome","Time:","Where"],O))}var pn=e(84036),wn=e(24325),yn=e(43228);const jn=["failed","blocked","partial","passed","not-selected"];function Ln(s){const u=jn.find(w=>s.some(W=>W.status===w));
if(!u)return"";const O=(0,wn.W_)(s.map(w=>w.counts)),M=O&&((0,o.iI)(u)?(0,o.GK)(O.failed+O.errors,"failed"):(0,o.GK)(O.passed,"passed"));return`${t.I[u]} ${M||o.ly[u]}`}function Wn(s){const{steps:u}=s.
record,O=Z=>Number(Z.some(an=>(0,o.iI)(an.status))),M=(0,f.c1)(u,Z=>`${Z.project}
${Z.leg}`).sort((Z,an)=>O(an)-O(Z));if(M.length<2)return"";const w=yn.iB.filter(Z=>u.some(an=>an.tier===Z)),W=M.map(Z=>{const[{project:an,leg:_n}]=Z;return[(0,o.oR)([(0,n.aY)((0,o.j1)(an)),_n!==an&&_n&&
(0,n.Qq)(_n)]),...w.map(Rn=>Ln(Z.filter(Dn=>Dn.tier===Rn)))]}),K=Z=>(0,t.c8)(s,["Project",...w],Z),k=u.some(Z=>Z.leg)?"job":"project",N=(0,g.hS)(M.length,k),cn=M.filter(O).length;return cn===0?(0,n.TM)(
N,K(W)):(0,n.uW)(N,K(W.slice(0,cn)),(0,n.TM)((0,g.hS)(M.length-cn,`green ${k}`),K(W.slice(cn))))}function In(s){return["failed","missing","unfinished"].includes(s)}function xn(s){const{record:u,detail:O}=s,
M=u.steps.flatMap(Z=>Z.lifecycle?{step:Z,...Z.lifecycle}:[]),w=Z=>{const an=Z.replace("-"," ");return In(Z)?`**${an}**`:an},W=M.map(({step:Z,run_id:an,setup:_n,test:Mn,evidence:Rn,teardown:Dn})=>[`${t.
I[Z.status]} ${(0,n.Qq)((0,o.vO)(Z))}`,...[_n,Mn,Rn,Dn].map(w),(0,n.aY)(an)]),K=M.flatMap(({step:Z,kept_folder:an})=>an===null?[]:`${(0,n.Qq)((0,o.vO)(Z))} keeps its folder for the clean-up: ${(0,n.aY)(
an)}`),k=M.flatMap(Z=>Z.evidence_files),N=(0,n.Bv)((0,t.c8)(s,["Suite","Set-up","Test","Evidence","Teardown","Run id"],W),(0,n.e5)((0,r.Dt)(K,O.rows,String)),(0,n.TM)((0,g.hS)(k.length,"evidence file"),
(0,n.e5)((0,r.Dt)(k,O.rows,n.aY))));return(M.some(({setup:Z,evidence:an,teardown:_n})=>[Z,an,_n].some(In))?n.uW:n.TM)("Set-up, evidence and teardown",N)}const Bn=60,Un=[pn.WJ,({pageUrl:s})=>s?`[Open t\
he full report](${s})`:"",G,X,On,({detail:s})=>An(s.cut),pn.M0,({record:s})=>(0,n.Bv)((0,pn.Ow)(s)),Tn,fn,Wn,En,xn,s=>s.record.run.mode==="audit"?m(s):(0,n.Bv)($(s),a(s)),dn,s=>(s.record.verdict==="gr\
een"?n.TM:n.uW)("Notes",(0,t.MT)(s,s.record.notes)),ln,vn,Sn,pn.CG,rn,pn.wc];function An(s){return s===null?"":`> Cut to fit the size limit: ${s}. The full report is \`test-report.md\`, in the folder gi\
ven by the \`output-directory\` output.`}function Nn(s,{maxBytes:u=1/0,pageUrl:O}={}){const M=(0,R.o8)(s),w=(0,f.XN)(M.groups,K=>K.causes.length),W=K=>Math.min(K.failures,w)*Bn<=u;for(const K of t.Dl.
filter(W)){const k=`${(0,n.Bv)(Un.map(N=>N({record:s,inventory:M,detail:K,pageUrl:O})))}
`;if(Buffer.byteLength(k)<=u)return k}return(0,r.Wp)(`${(0,n.Bv)((0,pn.DD)({record:s,inventory:M}),An("all but the verdict"))}
`,u)}}),13629:((Y,P,e)=>{e.d(P,{$Q:()=>E,Dt:()=>c,TN:()=>r,UV:()=>t,Wp:()=>n,w$:()=>l});var f=e(4461);const g="\u2026";function E(i,_){return i.length<=_?i:i.slice(0,_-1).replace(/[\ud800-\udbff]$/,"")+
g}function n(i,_){if(Buffer.byteLength(i)<=_)return i;const d=new Uint8Array(Math.max(0,_-Buffer.byteLength(g)));return i.slice(0,new TextEncoder().encodeInto(i,d).read)+g}function r(i){return(0,f.wh)(
i).replace(/[^\S ]\s*/g," ").trim()}function o(i){return(0,f.wh)(i).replace(/^\n+/,"").trimEnd().split(`
`)}function t(i,{lines:_,width:d}){const $=o(i),a=$.slice(0,_).map(m=>E(m,d));return $.length>_&&a.push(`${g} ${(0,f.hS)($.length-_,"more line")}`),a.join(`
`)}function l(i,{lines:_,width:d}){const $=o(i),a=$.slice(-_).map(m=>E(m,d));return $.length>_&&a.unshift(`${g} ${(0,f.hS)($.length-_,"earlier line")}`),a.join(`
`)}function c(i,_,d){const $=i.slice(0,_).map(a=>d(a));return i.length>_&&$.push(`${g} and ${(0,f.hS)(i.length-_,"more","more")}`),$}}),81475:((Y,P,e)=>{e.d(P,{J:()=>t,M:()=>c});var f=e(6644),g=e(4461);
const E=/(?:^[ \t]+at .*(?:\n|$))+/gm,n=/[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\)|^\s+at (?:\S*\/)?(?:java|jdk|sun|kotlin|scala|org\.(?:junit|opentest4j|testng|gradle|assertj|hamcrest|mockito|apache\.maven)|System|Xunit|NUnit\.Framework|Microsoft\.VisualStudio)\./,
r=/^[ \t]{0,40}(?:Caused by:|\[cause\]:) *(.+)/gm,o=/^(?:The above exception was the|During handling of the above).*/m;function t(i){return i.replace(E,_=>{const d=_.trimEnd().split(`
`),$=d.filter(p=>!n.test(p));if($.length===0||$.length===d.length)return _;const a=$.every((p,D)=>p===d[D])?"the runner":"dependencies and the runner",m=`    \u2026 ${(0,g.hS)(d.length-$.length,"frame")}\
 of ${a}`;return[...$,m].join(`
`)+(_.endsWith(`
`)?`
`:"")})}function l(i){return i.split(o).slice(0,-1).reverse().map(d=>/^E +(.+)/m.exec(d)?.[1]??d.trim().split(`
`).at(-1)??"")}function c(i){const _=[...i.matchAll(r)].map(([,d=""])=>d);return(0,f.pD)([..._,...l(i)].filter(Boolean))}}),84036:((Y,P,e)=>{e.d(P,{CG:()=>p,DD:()=>S,M0:()=>m,Ow:()=>v,WJ:()=>R,wc:()=>T});
var f=e(4461),g=e(35854),E=e(84354),n=e(42495),r=e(76538),o=e(66849),t=e(13629),l=e(45886),c=e(83112),i=e(95772);const _=7;function d({record:I,detail:h}){const j=(0,l.Z)(I).map(({tier:b,status:J,result:sn,
tools:nn,time:rn})=>[(0,c.iI)(J)?`**${b}**`:b,(0,i.fo)(J),(0,n.Qq)((0,t.$Q)(sn,h.width)),(0,n.Qq)((0,t.$Q)(nn,h.width)),rn.replaceAll(" ","\xA0")]);return(0,n.tp)(["Tier","Status","Result","Tools","Ti\
me:"],j)}function $(I){const{reports:h}=I.record,b=h.toSorted((sn,nn)=>+(sn.error===null)-+(nn.error===null)).map(({file:sn,format:nn,error:rn})=>[(0,n.aY)(sn),rn===null?(0,n.Qq)(nn??""):`${i.I.failed}\
 ${(0,n.CS)((0,t.$Q)(rn,I.detail.width))}`]),J=(0,i.c8)(I,["File","Read as"],b);return h.length>_?(0,n.TM)((0,f.hS)(h.length,"file"),J):J}function a(I){const h=(I.record.matrix?.include??[]).map(j=>[(0,n.
aY)(j.leg),(0,n.Qq)(j.name),(0,n.aY)(j.directory)]);return(0,i.c8)(I,["`leg`","Name","Directory"],h)}function m(I){const{record:h,inventory:j}=I,{run:b,execution_summary:J}=h;if((0,o.xx)(h))return"";const sn=j.
groups.length+(0,g.D)(h).length>0||h.findings.some(({kind:rn})=>rn==="guard"),nn=(rn,dn)=>sn?(0,n.uW)(rn,dn):dn;return b.mode==="plan"?nn("Matrix jobs",a(I)):b.mode!=="report"?nn("Tiers",d(I)):nn("Rep\
orts",(0,n.Bv)(J.total_tests!==null&&`**Tests:** ${(0,c.WN)(J)}`,$(I)))}function p(I){const{run:h,reports:j}=I.record,b=j.map(({file:J,error:sn})=>[(0,n.aY)(J),sn===null?"read":(0,n.CS)(sn)]);return h.
mode==="merge"?(0,n.TM)("Merged records",(0,i.c8)(I,["File","Outcome"],b)):""}const D=120;function S({record:I,inventory:h}){return`## ${i.I[I.verdict==="green"?"passed":"failed"]} ${(0,E.g)(I,h)}`}function R(I){
const h=(0,o.QA)(I.record,I.inventory),[j=""]=h;return(0,n.Bv)(S(I),h.length===1?(0,n.CS)((0,t.$Q)(j,I.detail.width)):(0,i.MT)(I,h))}function v(I){const h=(0,c.gv)(I)?.changed_lines;return[h?.total?`*\
*Coverage of this change:** ${(0,c.vp)(h)}`:null,I.proof&&`**Proof:** ${(0,r.Q)(I.proof)}`,I.comparison&&`**Compared with the baseline:** ${(0,c.VF)(I.comparison,I)}`].flatMap(b=>b??[])}function T({record:I}){
return`<sub>Tiergate / ${(0,n.Qq)((0,t.$Q)(I.run.name,D))} \xB7 ${(0,f.S5)(I.execution_summary.duration_ms)}</sub>`}}),95772:((Y,P,e)=>{e.d(P,{Dl:()=>i,I:()=>_,MT:()=>p,QQ:()=>D,Y4:()=>m,aE:()=>a,c8:()=>S,
fo:()=>$});var f=e(4461),g=e(33542),E=e(14869),n=e(42495),r=e(13629),o=e(83112);const t="the ends of long stacks and messages",l=`${t}, the details of later failures and the ends of long lists`,c=`the\
 commands, the environment, ${l}`,i=[{failures:1/0,rows:1/0,lines:1/0,width:1/0,appendix:!0,cut:null},{failures:1/0,rows:1/0,lines:20,width:1e3,appendix:!0,cut:t},{failures:100,rows:4e3,lines:20,width:500,
appendix:!0,cut:l},{failures:50,rows:1e3,lines:20,width:300,appendix:!0,cut:l},{failures:20,rows:300,lines:15,width:300,appendix:!0,cut:l},{failures:10,rows:100,lines:10,width:200,appendix:!1,cut:c},{
failures:5,rows:30,lines:10,width:200,appendix:!1,cut:c},{failures:1,rows:7,lines:5,width:120,appendix:!1,cut:c}],_={passed:"\u2705",partial:"\u26A0\uFE0F",failed:"\u274C",blocked:"\u26D4",unavailable:"\
\u2796","not-selected":"\u23ED\uFE0F",unaffected:"\u2611\uFE0F"},d=8;function $(R){const v=o.ly[R].replace(" ","&nbsp;");return`${_[R]}&nbsp;${(0,o.iI)(R)?`**${v}**`:v}`}function a({record:R},v){const T=(0,n.
aY)((0,o.Z9)(v)),I=(0,E.Pb)(R,v);return I===null?T:`[${T}](${I})`}function m({detail:R},v,T){const I=(0,r.Dt)(v,R.rows,T);if(I.length<=d+1)return(0,n.e5)(I);const h=(0,f.hS)(v.length-d,"more","more");
return(0,n.Bv)((0,n.e5)(I.slice(0,d)),(0,n.TM)(h,(0,n.e5)(I.slice(d))))}function p(R,v){return m(R,v,T=>(0,n.CS)((0,r.$Q)(T,R.detail.width)))}function D(R,v){return m(R,v,T=>(0,o.oR)([a(R,T),(0,n.CS)(
(0,r.$Q)((0,g.NK)(T),R.detail.width))]," "))}function S({detail:R},v,T){const I=T.length-R.rows;return(0,n.Bv)((0,n.tp)(v,T.slice(0,R.rows)),I>0&&`\u2026 and ${(0,f.hS)(I,"more row")}`)}}),95037:((Y,P,e)=>{
e.d(P,{b:()=>gn});var f=e(4461),g=e(20194),E=e(13629),n=e(30423),r=e(83112);const o=20;function t(A,U,V){const{coverage:B,mutation:z}=U,H=(en,on)=>(0,n.FY)(A("bold",en),on.length>0?on:["None."]),q=(0,E.
Dt)(V.findings,o,({severity:en,file:on,line:un,title:hn,evidence:C})=>{const L=A("cyan",(0,n.n8)(on?`${on}:${un}`:"suite"));return`${en.padEnd(6)}  ${L}  ${(0,n.n8)(`${hn}. ${C}`)}`}),tn=(0,E.Dt)(V.buckets,
o,en=>`${A("cyan",(0,n.n8)(en.file??"suite"))}  ${(0,g.Sp)(en)}`);return[H("Coverage",[B?(0,r._)(B):(0,g.A6)(U,"coverage")]),H("Mutation",[z?(0,r.VY)(z):(0,g.A6)(U,"mutation")]),H("Findings by severit\
y",q),H("Clean dimensions",(0,g.zk)(V)),H("Recommended buckets",tn)]}var l=e(33542),c=e(84354),i=e(32156),_=e(87288),d=e(76538),$=e(66849),a=e(6644),m=e(35854);const p={groups:10,tests:10,diagnostics:20,
members:3,commands:5},D={lines:4,width:200},S={lines:16,width:200},R={"-":"green","+":"red","\u2026":"dim"},v={lines:5,width:200},T={lines:15,width:200};function I(A,{finding:U,test:V}){const B=A("bol\
d",(0,n.n8)(V?.test_name??U.title));return(0,r.oR)([B,A("cyan",(0,n.n8)((0,r.Z9)(U))),V?.baseline&&`(${V.baseline.replace("-"," ")})`,V&&A("yellow",(0,r.u_)(V))],"  ")}function h(A,U,V){const[B]=U,{finding:z,
test:H}=B,{message:q,diff:tn}=(0,l.ue)(B),en=[(0,E.UV)(q,D),...(0,l.NI)(tn,S).map(un=>{const hn=R[un.charAt(0)];return hn?A(hn,un):un}),...(0,l.ex)(H,(0,E.UV)(q,D),D.width),...(V?(0,l.tE)(z,D.width):[]).
map(un=>un.startsWith(">")?un:A("dim",un)),z.raised_at?.[0]&&`Raised at ${A("cyan",(0,n.n8)((0,r.Z9)(z.raised_at[0])))}`,(0,l.jO)(H,v),...U.length>1?(0,E.Dt)(U,p.members,un=>I(A,un)):[],H?.reproduce&&
A("dim",`$ ${(0,n.n8)(H.reproduce,1/0)}`)],on=U.length>1?A("bold",`${(0,f.hS)(U.length,"test")} with the same error`):I(A,B);return(0,r.oR)([`${A("red","\u2717")} ${on}`,(0,n.gu)((0,r.oR)(en,`
`))],`
`)}function j(A,U){const[{finding:V}]=U,B=U.length>1&&`(and ${(0,f.hS)(U.length-1,"more place")})`,z=[A("cyan",(0,n.n8)((0,r.Z9)(V))),(0,n.n8)((0,f.TM)(V.message)),A("dim",(0,n.n8)(V.rule??"")),B];return(0,r.
oR)(z,"  ")}function b(A,U,V){const{kind:B,step:z,causes:H}=U,q=(0,r.oR)([(0,i.SZ)(U,V),z?.project!=="."&&z?.project]),tn=(0,a.pD)(H,([{finding:on}])=>(0,r.Z9)(on)),en=B==="test"?(0,E.Dt)(H,p.tests,on=>h(
A,on,tn.includes(on))):(0,E.Dt)(H,p.diagnostics,on=>j(A,on));return(0,n.FY)(A("bold",(0,n.n8)(q)),en)}function J(A,U,V){return[...(0,E.Dt)(V.groups,p.groups,B=>b(A,B,V)),...(0,E.Dt)((0,m.D)(U),p.commands,
({label:B,command:z,ending:H,output:q})=>(0,n.FY)(A("bold",`Last output of ${(0,n.n8)(B)}`),[A("dim",`$ ${(0,n.n8)(z)}  (${H})`),(0,E.w$)(q,T)]))]}var sn=e(45886),nn=e(69057);const rn=15,dn={passed:["\
green","\u2713"],partial:["yellow","!"],failed:["red","\u2717"],blocked:["red","\u2717"],unavailable:["dim","-"],"not-selected":["dim","-"],unaffected:["green","="]};function En(A){return(0,E.Dt)(A,rn,
U=>`- ${(0,n.n8)(U,1e3)}`)}function Sn(A,U){if(U.run.mode==="plan"){const H=(U.matrix?.include??[]).map(({leg:q,name:tn})=>[(0,n.n8)(q),tn===q?"":(0,n.n8)(tn)]);return(0,n.FY)(A("bold","Matrix jobs"),
(0,n.YB)(H))}if(U.run.mode==="report"){const H=(0,E.Dt)(U.reports,rn,({file:tn,format:en,error:on})=>r.oR([(0,n.n8)(tn),on===null?A("dim",en??""):A("red","unreadable")],"  ")),q=U.execution_summary;return r.
oR([(0,n.FY)(A("bold","Files"),H),q.total_tests!==null&&`Tests: ${r.WN(q)}`],`

`)}const V=(0,sn.Z)(U),B=V.filter(({status:H})=>dn[H][0]==="dim").map(({tier:H,status:q,result:tn})=>A("dim",`- ${r.ly[q]}: ${H}${tn&&` (${tn})`}`)),z=V.filter(({status:H})=>dn[H][0]!=="dim").map(({tier:H,
status:q,result:tn,tools:en,time:on})=>{const[un,hn]=dn[q],C=A(un,r.ly[q]);return[`${A(un,hn)} ${H}`,C,(0,n.n8)(tn),A("dim",(0,n.n8)(en)),A("dim",on)]});return(0,n.gu)([...(0,n.YB)(z),...B].join(`
`))}function On(A,U,V){const B=U.findings.filter(z=>z.kind===V&&(V==="guard"||z.file));return(0,E.Dt)(B,rn,z=>r.oR([A("cyan",(0,n.n8)(r.Z9(z))),(0,n.n8)((0,l.NK)(z))],"  "))}function $n(A,U){const{mutation:V}=U,
B=r.gv(U),z=(tn,en)=>(0,n.FY)(A("bold",tn),en)||A("bold",tn),H=(B&&B.projects.length>1?B.projects:[]).map(tn=>[(0,n.n8)(tn.directory),r.M0(tn.percent,20),r.OP(tn)]),q=B?.changed_lines&&r.vp(B.changed_lines);
return[B?z(r.oR([`Coverage: ${r._(B)}`,q]),[...(0,n.YB)(H),...On(A,U,"coverage")]):"",V?z(`Mutation ${r.VY(V)}`,On(A,U,"mutant")):""]}function vn(A,U,V){const[B,z]=dn[U.verdict==="green"?"passed":"fai\
led"],H=A("bold",A(B,`${z} ${(0,c.g)(U,V)}`)),q=A("dim",`(${(0,f.S5)(U.execution_summary.duration_ms)})`),tn=En((0,$.QA)(U,V));return[`${H} ${q}`,...tn.map(n.gu)].join(`
`)}function gn(A,{colour:U,quiet:V}){const B=(0,_.C)(U);if((0,$.xx)(A)){const en=[...A.reasons,...A.notes].map(f.wh);return`${B("red","\u2717")} ${en.join(`
`)}
`}const z=(0,i.o8)(A),H=A.test_results.filter(en=>en.flaky),q=[...J(B,A,z),(0,n.FY)(B("bold","Changes to the gate and the tests"),On(B,A,"guard"))];if(V){const en=A.risks.length>0&&B("dim",`The full r\
eport names ${(0,f.hS)(A.risks.length,"residual risk")}.`);return`${r.oR([...q,r.oR([vn(B,A,z),en],`
`)],`

`)}
`}const tn=[...q,(0,n.FY)(B("yellow","Flaky: both passed and failed"),(0,E.Dt)(H,rn,en=>(0,n.n8)(en.test_name))),...A.audit?t(B,A,A.audit):$n(B,A),A.proof&&`Proof: ${(0,d.Q)(A.proof)}`,A.comparison&&`\
Compared with the baseline: ${r.VF(A.comparison,A)}`,(0,n.FY)(B("bold","Unaffected, so not run"),En((0,nn.WA)(A))),(0,n.FY)(B("yellow","Much slower than usual"),En((A.trends?.slower??[]).map(r.uw))),(0,n.
FY)(B("yellow","Residual risks"),En((0,$.vW)(A))),(0,n.FY)(B("bold","Notes"),En(A.notes)),Sn(B,A),vn(B,A,z)];return`${r.oR(tn,`

`)}
`}}),30423:((Y,P,e)=>{e.d(P,{FY:()=>r,YB:()=>o,gu:()=>n,n8:()=>E});var f=e(4461),g=e(13629);function E(t,l=300){return(0,g.$Q)((0,g.TN)(t),l)}function n(t){return t.replace(/^(?=.)/gm,"  ")}function r(t,l){
return l.length>0?`${t}
${n(l.join(`
`))}`:""}function o(t){const l=(_="")=>(0,f.wh)(_).length,c=(t[0]??[]).map((_,d)=>Math.max(...t.map($=>l($[d])))),i=(_,d)=>c[d]?_+" ".repeat(c[d]-l(_)+2):"";return t.map(_=>_.map(i).join("").trimEnd())}}),
45886:((Y,P,e)=>{e.d(P,{Z:()=>$});var f=e(6644),g=e(24325),E=e(4461),n=e(23803),r=e(43228),o=e(69057),t=e(83112);const l=["not-selected","unavailable"];function c(a,m){const p=new Set(m.map(R=>R.id)),
D=a.findings.filter(R=>R.kind==="diagnostic"&&p.has(R.step)),S=D.filter(R=>R.level==="error").length;return(0,t.oR)([(0,t.GK)(S,"error","errors"),(0,t.GK)(D.length-S,"warning","warnings")],", ")}function i(a,m,p){
const D=m==="coverage"&&(0,t.gv)(a);if(m==="coverage")return D?(0,t._)(D):"";if(m==="mutation")return a.mutation?(0,t.VY)(a.mutation):"";if(!(0,r.lG)(m))return c(a,p);const S=(0,g.W_)(p.map(v=>v.counts)),
R=p.filter(v=>!v.counts&&!(0,t.iI)(v.status)).length;return S?(0,t.oR)([(0,t.WN)(S),R>0&&`${(0,E.hS)(R,"step")} unmeasured`]):R?"counts unmeasured":""}function _(a){const m=(0,f.dM)(a.map(S=>S.project));
if(m.length<2)return"";const p=(0,f.dM)(a.filter(S=>(0,t.iI)(S.status)).map(S=>S.project)),[D]=p;return D===void 0?(0,E.hS)(m.length,"project"):`red in ${p.length===1?(0,t.j1)(D):`${p.length} of ${m.length}\
 projects`}`}function d(a,m,p){if(p.length===0)return"";const D=p.filter(v=>(0,t.iI)(v.status)),S=i(a,m,p);if(D.length>0&&D.every(v=>(0,t.Oz)(v,a.steps)))return(0,t.oR)([S,"its tests are red"]);const R=S?
D.filter(v=>v.timed_out):D.filter(v=>v.status!=="blocked");return(0,t.oR)([S,(0,f.dM)(R.map(t.pG)).join(", "),_(p)])}function $(a){const m=a.tiers.map(({name:D,status:S})=>{const R=a.steps.filter(h=>h.
tier===D),v=R.length>0?R:a.left_out.filter(h=>h.tier===D),T=(0,o.x_)((0,n.PJ)(a).filter(h=>h.tier===D),R.length===0),I=(0,f.XN)(R,h=>h.served_by===null?h.duration_ms:null);return{tier:D,status:S,result:S===
"unavailable"?`${a.run.mode==="observe"?"not run by your CI":"not configured"}, which is a residual risk`:(0,t.oR)([d(a,D,R),T]),tools:(0,f.dM)(v.map(h=>h.framework)).join(", "),time:I>0?(0,E.S5)(I):""}}),
p=l.flatMap(D=>{const[S,...R]=m.filter(v=>v.status===D);return S?{...S,tier:[S,...R].map(({tier:v})=>v).join(", "),tools:""}:[]});return[...m.filter(({status:D})=>!l.includes(D)),...p]}}),69057:((Y,P,e)=>{
e.d(P,{WA:()=>c,cX:()=>t,x_:()=>o});var f=e(6644),g=e(4461),E=e(23803),n=e(13629);const r=20;function o(i,_){if(i.length===0)return"";const d=(0,f.dM)(i.map(({passed_on:a})=>a&&(0,g.CQ)(a))),$=d.length===
1?`passed ${d[0]}`:d.length>1?"passed on earlier commits":"its command selected no test";return _?$:`${(0,g.hS)(i.length,"step")} unaffected`}function t(i={}){return(0,f.c1)(Object.entries(i),([,_])=>_).
map(_=>`${(0,n.Dt)(_,r,([$])=>$).join(", ")}: ${_[0][1]??"Unaffected, so not run."}`)}function l({id:i,unaffected_files:_=[]}){return _.map(({passed_on:d,files:$})=>{const a=(0,n.Dt)((0,E.Mj)({test_files:$}),
r,m=>m).join(", ");return`${i}: ${a} passed ${(0,g.CQ)(d)}, on the same inputs.`})}function c(i){return[...(0,f.c1)((0,E.PJ)(i),({reasons:d})=>d[0]).map(d=>{const[{passed_on:$,reasons:a}]=d,m=(0,n.Dt)(
d,r,({id:p})=>p).join(", ");return $?`${m} passed ${(0,g.CQ)($)}, on the same inputs.`:`${m}: ${a.join(" ")}`}),...i.steps.flatMap(l)]}}),83112:((Y,P,e)=>{e.d(P,{GK:()=>l,M0:()=>v,OP:()=>a,Oz:()=>r,VF:()=>R,
VY:()=>D,WN:()=>c,Z9:()=>i,_:()=>m,gv:()=>S,iI:()=>n,j1:()=>o,ly:()=>E,oR:()=>t,pG:()=>$,u_:()=>T,uw:()=>I,vO:()=>d,vp:()=>p});var f=e(4461);const g=1e3,E={passed:"passed",partial:"partial",failed:"fa\
iled",blocked:"blocked",unavailable:"UNAVAILABLE","not-selected":"not selected",unaffected:"unaffected"};function n(h){return h==="failed"||h==="blocked"}function r(h,j){return j.some(({id:b,status:J})=>b===
h.served_by&&n(J))}function o(h){return h==="."?"(root)":h}function t(h,j=" \xB7 "){return h.filter(Boolean).join(j)}function l(h,j,b=j){return h?(0,f.hS)(h,j,b):""}function c(h){const j=[l(h.failed,"\
failed"),l(h.errors,"error","errors"),l(h.passed,"passed")+(h.flaky?` (${l(h.flaky,"flaky")})`:""),l(h.skipped,"skipped")];return t(j,", ")||"no tests"}function i({file:h,line:j,end_line:b}){return h===
null||j===null?h??"":b!==void 0&&b>j?`${h}:${j}-${b}`:`${h}:${j}`}function _(h){const j=h.shard&&`shard ${h.shard.index}/${h.shard.total}`;return t([h.check,h.project!=="."&&h.project,j],", ")}function d(h){
return t([h.tier,_(h)])}function $(h){return h.timed_out?"timed out":h.signal?`ended by ${h.signal}`:h.exit_code===null?"did not run":`exit ${h.exit_code}`}function a({percent:h,at_least:j}){return`${j?
"at least ":""}${(0,f.fL)(h)}`}function m(h){return`${a(h)} of ${h.metric}${h.target?` (target ${h.target}%)`:""}`}function p({covered:h,total:j,percent:b}){return b===null?"no executable line changed":
`${(0,f.fL)(b)} of changed lines (${h} of ${j})`}function D(h){const j=[(0,f.hS)(h.killed,"killed","killed"),(0,f.hS)(h.survived,"survived","survived"),l(h.no_coverage,"uncovered"),l(h.timeout,"timed \
out")];return t([h.score!==null&&`score ${(0,f.fL)(h.score)}`,t(j,", ")],": ")}function S({coverage:h,steps:j,run:b}){if(!h||b.mode==="merge"||!j.some(({shard:sn})=>sn))return h;const J=h.projects.map(
sn=>({...sn,target:null}));return{...h,target:null,changed_lines:null,projects:J}}function R(h,{trends:j}){const{coverage_change:b,duration_change_ms:J}=h,sn=J!==null&&Math.abs(J)>Math.max(j?.spread_ms??
1/0,g),nn=Number(b?.toFixed(2)),rn=[l(h.new_failures,"new failure","new failures"),l(h.already_failing,"already failing"),l(h.added.count,"test added","tests added"),l(h.removed.count,"test removed","\
tests removed"),l(h.newly_skipped.count,"newly skipped")];return t([t(rn)||"no change in the tests",b!==null&&(nn?`coverage ${nn>0?"+":""}${nn} points`:"coverage unchanged"),sn?`${(0,f.S5)(Math.abs(J))}\
 ${J>0?"slower":"faster"}`:""])}function v(h,j=10){const b=Math.min(j,Math.max(0,Math.floor(h*j/100)));return"\u2588".repeat(b)+"\u2591".repeat(j-b)}function T({history:h}){if(!h||h.runs<2)return"";const{
runs:j,failures:b,flaky:J}=h;return b===1&&J===0?`first failure in the last ${j} runs`:`${J>0?"flaky: ":""}failed in ${b} of the last ${j} runs`}function I({step:h,duration_ms:j,usual_ms:b}){return`${h}\
 took ${(0,f.S5)(j)}. It usually takes ${(0,f.S5)(b)}.`}}),69364:((Y,P,e)=>{e.d(P,{bv:()=>g,d3:()=>o,or:()=>f,sO:()=>E,zU:()=>r});function f(t,l,c=process.platform){return c!=="win32"?l:Object.keys(t).
find(i=>i.toUpperCase()===l.toUpperCase())??l}function g(t,l,c=process.platform){return t[f(t,l,c)]}function E(t,l,c=process.platform){const i={...t};for(const[_,d]of Object.entries(l)){const $=f(i,_,
c);d===void 0?delete i[$]:i[$]=d}return i}function n(t){return t==="win32"?";":":"}function r(t,l=process.platform){const c=(g(t,"PATH",l)??"").split(n(l)).filter(Boolean);return l==="win32"?c.map(i=>i.
replaceAll('"',"")):c}function o(t,l,c=process.platform){if(l.length===0)return t;const i=[...l,g(t,"PATH",c)].filter(Boolean).join(n(c));return E(t,{PATH:i},c)}}),31650:((Y,P,e)=>{e.d(P,{EW:()=>r,gZ:()=>n,
on:()=>t,wX:()=>o});var f=e(73024),g=e.n(f),E=e(36290);const n=8*1024*1024;function r(l){try{const c=(0,f.statSync)(l,{throwIfNoEntry:!1});return c?.isFile()&&c.size<=n?(0,E.g7)((0,f.readFileSync)(l)):
null}catch{return null}}function o(l){try{return(0,f.readdirSync)(l)}catch{return[]}}function t(l,c,i){const _=(0,f.statSync)(l,{throwIfNoEntry:!1});if(!_?.isFile())return"";const[d,$]=[Buffer.alloc(c),
(0,f.openSync)(l,"r")];try{const a=i==="start"?0:Math.max(0,_.size-c);return d.toString("utf8",0,(0,f.readSync)($,d,{position:a}))}finally{(0,f.closeSync)($)}}}),69757:((Y,P,e)=>{e.d(P,{Qo:()=>a,_K:()=>d,
bd:()=>l,rf:()=>i,s0:()=>$});var f=e(31421),g=e.n(f),E=e(73024),n=e.n(E),r=e(76760),o=e.n(r),t=e(41228);const l=["-c","core.quotePath=false","-c","core.fsmonitor=false"],c=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function i(m){if((0,E.existsSync)((0,r.join)(m,".git")))return m;const p=(0,r.dirname)(m);return p===m?null:i(p)}function _(m){const{GITHUB_ACTIONS:p,GITHUB_WORKSPACE:D=""}=process.env;if(p!=="true"||
!(0,E.existsSync)(D)||!(0,E.existsSync)(m))return{};const S=i((0,E.realpathSync)(m));return S===null||(0,t.R)((0,E.realpathSync)(D),S)===null?{}:{GIT_DIR:(0,r.join)(S,".git"),GIT_WORK_TREE:S}}function d(m){
const p={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[D,S]of Object.entries(process.env))S!==void 0&&!c.test(D)&&(p[D]=S);return{...p,..._(m)}}function $(m,p,D={}){const{status:S,stdout:R}=(0,f.
spawnSync)("git",[...l,...p],{cwd:m,env:{...d(m),...D.env},input:D.input??"",maxBuffer:1/0,windowsHide:!0});return S===0?R:null}function a(m){const p=String($(m,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[D=""]=p.split(`

`,1),S=/^(\w+) commit /.exec(D)?.[1],R=D.match(/(?<=^parent )\w+$/gm)??[];return S?{sha:S,parents:R,hasFirstParent:!p.endsWith(`HEAD^ missing
`)}:null}}),16123:((Y,P,e)=>{e.d(P,{$6:()=>r,Zd:()=>t,af:()=>E,b6:()=>i,bI:()=>f,c3:()=>l,fK:()=>g,gT:()=>n,i1:()=>o,rl:()=>_,tI:()=>c});function f(d){return typeof d=="object"&&d!==null&&!Array.isArray(
d)}function g(d,...$){return $.reduce((a,m)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,m)?a[m]:void 0,d)}function E(d,...$){const a=g(d,...$);return f(a)?a:{}}function n(d,...$){const a=g(d,...$);
return Array.isArray(a)?a:a==null?[]:[a]}function r(d,...$){const a=g(d,...$);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):typeof a=="string"?a:null}function o(d,...$){
return n(d,...$).flatMap(a=>r(a)??[])}function t(d,...$){return Object.fromEntries(Object.entries(E(d,...$)).flatMap(([a,m])=>{const p=r(m);return p===null?[]:[[a,p]]}))}function l(d){return Array.isArray(
d)?d:[]}function c(d){return l(d).filter(f)}function i(d){return typeof d=="string"?d:void 0}function _(d){return typeof d=="number"?d:void 0}}),41228:((Y,P,e)=>{e.d(P,{R:()=>E,p:()=>n});var f=e(76760),
g=e.n(f);function E(r,o){const t=(0,f.relative)(r,o).replaceAll(f.sep,"/");return t===".."||t.startsWith("../")||(0,f.isAbsolute)(t)?null:t||"."}function n(r,o){return E(r,o)??o.replaceAll(f.sep,"/")}}),
48999:((Y,P,e)=>{e.d(P,{$7:()=>c,GH:()=>i});var f=e(31421),g=e.n(f),E=e(73024),n=e.n(E);function r(_,d){try{return(0,E.readFileSync)(`/proc/${_}/${d}`,"latin1")}catch{return""}}function o(_){const d=r(
_,"stat"),$=d.slice(d.lastIndexOf(")")+2).split(" ");if(!d||$[0]==="Z")return[];const a=m=>r(_,"environ").includes(m);return[{pid:_,parent:Number($[1]),group:Number($[2]),started:Number($[19]),carries:a}]}
function t(_){return[..._.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,$,a,m,p="",D=""])=>({pid:Number($),parent:Number(a),group:Number(m),started:Date.parse(
p),carries:S=>D.includes(S)}))}function l(_){const d=process.platform==="darwin"?"-E":"-e",$=[..._,d,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:a}=(0,f.spawnSync)("/bin/ps",$,{encoding:"\
utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return t(a??"")}function c(){return process.platform!=="linux"?l(["-A"]):(0,E.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(o)}function i(_){
if(process.platform==="win32")return null;const[d]=process.platform==="linux"?o(_):l(["-p",String(_)]);return d?.started??null}}),58707:((Y,P,e)=>{e.d(P,{Cn:()=>a,IU:()=>l,eh:()=>$});var f=e(38005),g=e(
73024),E=e.n(g),n=e(76760),r=e.n(n);const o=8,t=2048;class l{values=new Set;heads=null;add(p){this.values.add(p),this.heads=null}find(p){const D=[];if(this.values.size===0||p.length<t&&!this.anyHead().
test(p))return D;for(const S of this.values)for(let R=p.indexOf(S);R>=0;R=p.indexOf(S,R+S.length))D.push({start:R,end:R+S.length});return D}unfinishedFrom(p){let D=p.length;for(const S of this.values){
const R=S.charAt(0);let v=p.indexOf(R,p.length-S.length+1);for(;v>=0&&!S.startsWith(p.slice(v));)v=p.indexOf(R,v+1);v>=0&&(D=Math.min(D,v))}return D}anyHead(){const p=D=>(0,f.K)(D.slice(0,o));return this.
heads??=new RegExp([...this.values].map(p).join("|"))}}const c=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,i=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,
_=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,d=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;
function $(m){const p=m.toUpperCase().replace(/[-.]/g,"_");return(c.test(p)||i.test(p))&&!_.test(p)}function a(m){const p=/\d/.test(m)&&/[a-z]/i.test(m)?6:8;return m.length<p||d.test(m)||(0,n.isAbsolute)(
m)&&(0,g.existsSync)(m)}}),36290:((Y,P,e)=>{e.d(P,{P$:()=>l,cj:()=>i,g7:()=>c});var f=e(73024),g=e.n(f),E=e(57075),n=e.n(E),r=e(46262),o=e(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function l(_){
return(0,r._1)(_,t)}function c(_){const d=(0,o.tA)(_,t);return d.replaceAll(d.includes(`
`)?`\r
`:"\r",`
`)}function i(_){return(0,E.pipeline)((0,f.createReadStream)(_),new o.HI(t),()=>{})}})};
