"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var Pn=Object.defineProperty;var Nn=Object.getOwnPropertyDescriptor;var Kn=Object.getOwnPropertyNames;var Fn=Object.prototype.hasOwnProperty;var kn=(k,S)=>{for(var e in S)Pn(k,e,{get:S[e],enumerable:!0})},Qn=(k,S,e,c)=>{if(S&&typeof S=="object"||typeof S=="function")for(let E of Kn(S))!Fn.call(k,E)&&E!==e&&Pn(k,E,{get:()=>S[E],enumerable:!(c=
Nn(S,E))||c.enumerable});return k};var Yn=k=>Qn(Pn({},"__esModule",{value:!0}),k);var Zn={};kn(Zn,{id:()=>Gn,ids:()=>Vn,modules:()=>Hn});module.exports=Yn(Zn);const Gn=9602,Vn=[9602,8734],Hn={26570:((k,S,e)=>{e.d(S,{BF:()=>r,HE:()=>t,Yd:()=>o});var c=e(76760),E=e.n(c),_=e(31650);const n="\
.github/workflows";function r(d){return(0,_.wX)((0,c.join)(d,n)).filter(m=>/\.ya?ml$/.test(m)).map(m=>`${n}/${m}`)}function o(d){return/\.github\/workflows\/([^@]+)/.exec(d.GITHUB_WORKFLOW_REF??"")?.[1]}
function t(d,m){if(!m.GITHUB_ACTIONS)return[];const l=o(m),g=u=>!!(0,_.EW)((0,c.join)(d,u))?.includes("workflow_call");return r(d).filter(u=>!l||u===`${n}/${l}`||g(u))}}),6644:((k,S,e)=>{e.d(S,{$z:()=>_,
XN:()=>r,c1:()=>n,dM:()=>E,pD:()=>c});function c(o,t=d=>d){const d=new Map;for(const m of o){const l=t(m);d.has(l)||d.set(l,m)}return[...d.values()]}function E(o){return[...new Set(o)].filter(t=>t!==null)}
function _(o,t){const d=new Map;for(const m of o){const l=t(m),g=d.get(l);g?g.push(m):d.set(l,[m])}return d}function n(o,t){return[..._(o,t).values()]}function r(o,t){return o.reduce((d,m)=>d+(t(m)??0),
0)}}),24325:((k,S,e)=>{e.d(S,{N6:()=>o,Vl:()=>_,W_:()=>r,kX:()=>n});var c=e(6644);const E={PASS:"passed",FAIL:"failed",ERROR:"errors",SKIP:"skipped"};function _(){return{total_tests:0,passed:0,failed:0,
errors:0,skipped:0,flaky:0}}function n(t,d,m=1){t.total_tests+=m,t[E[d.status]]+=m,d.flaky&&(t.flaky+=m)}function r(t){const d=t.filter(l=>l!==null);if(d.length===0)return null;const m=_();for(const l of Object.
keys(m))m[l]=(0,c.XN)(d,g=>g[l]);return m}function o({status:t}){return t==="FAIL"||t==="ERROR"}}),31628:((k,S,e)=>{e.d(S,{B:()=>E,i:()=>c});function c(_,n){const r=Math.min(_.length,n.length);let[o,t]=[
0,0];for(;o<r&&_[o]===n[o];)o++;for(/[\ud800-\udbff]/.test(_.charAt(o-1))&&o--;t<r-o&&_[_.length-1-t]===n[n.length-1-t];)t++;return/[\udc00-\udfff]/.test(_.charAt(_.length-t))&&t--,{start:o,end:t}}function E(_){
const n=[];let r=[];for(const o of _)o.sign==="-"?r.push(o):o.sign!=="+"?r=[]:n.push(...r.splice(0,1).map(t=>[t,o]));return n}}),38005:((k,S,e)=>{e.d(S,{K:()=>c,O:()=>E});function c(_){return _.replace(
/[$()*+.?[\\\]^{|}]/g,"\\$&")}function E(_){return c(_).replaceAll("/","\\/")}}),24307:((k,S,e)=>{e.d(S,{RZ:()=>E,ZU:()=>_,y3:()=>c});function c(n){const r=new Map;return o=>{let t=r.get(o);return t===
void 0&&!r.has(o)&&r.set(o,t=n(o)),t}}function E(n){const r=c(n);return()=>r(void 0)}function _(n,r=2e4){const o=new Map;return t=>{const d=o.get(t);if(d!==void 0)return d;o.size>=r&&o.clear();const m=n(
t);return o.set(Buffer.from(t).toString(),m),m}}}),91933:((k,S,e)=>{e.d(S,{EK:()=>d,UO:()=>o,bV:()=>r,iZ:()=>t,jt:()=>n,uJ:()=>_});var c=e(76760),E=e.n(c);function _(...m){return c.posix.join(...m).replace(
/(.)\/$/,"$1")}function n(m){const l=m.lastIndexOf("/");return l<0?".":m.slice(0,l)}function r(m){return m.slice(m.lastIndexOf("/")+1)}function o(m,l){return m==="."||l.startsWith(m)&&(l[m.length]??"/")===
"/"}function t(m,l){return c.posix.relative(`/${m}`,`/${l}`)||"."}function d(m,l){return o(m,l)||o(l,m)}}),4461:((k,S,e)=>{e.d(S,{CQ:()=>d,S5:()=>o,TM:()=>n,fL:()=>t,hS:()=>r,wh:()=>_});const c=/[\x00-\x08\x0b-\x1f\x7f]/,
E=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function _(m){return c.test(m)?m.replace(E,"").replace(/\r\n?/g,`
`):m}function n(m){return m.trimStart().split(`
`,1)[0]??""}function r(m,l,g=`${l}s`){return`${String(m).replace(/\B(?=(\d{3})+$)/g,",")} ${m===1?l:g}`}function o(m){if(m<999.5)return`${Math.round(m)} ms`;if(m<59950)return`${Number((m/1e3).toFixed(
1))} s`;const l=Math.round(m/1e3);return`${Math.floor(l/60)} min${l%60?` ${l%60} s`:""}`}function t(m){return`${Math.floor(m*100+1e-9)/100}%`}function d({commit:m,uncommitted:l}){return m===null?"in a\
n earlier run":`on ${m.slice(0,7)}${l?" with uncommitted changes":""}`}}),28734:((k,S,e)=>{e.d(S,{Problem:()=>_,RS:()=>E,Uu:()=>c,messageOf:()=>r,ny:()=>n});const c=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function E(o){return{cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class _ extends Error{blocker;constructor(t){
super(`${t.cause} ${t.remedy}`),this.blocker=t}}class n extends _{constructor(t,d,m={}){super({cause:t,remedy:d,category:"VALIDATION_ERROR",...m})}}function r(o){return typeof o=="object"&&o!==null&&"\
message"in o?String(o.message):String(o)}}),9812:((k,S,e)=>{e.d(S,{$N:()=>E,BE:()=>_,KH:()=>n,rl:()=>c});function c({leg:r,step:o,text:t}){return`${r?`[${r}] `:""}${o?`${o}: `:""}${t}`}function E(r){return r.
remedy?`${c(r)} ${r.remedy}`:c(r)}function _({category:r}){return r!==void 0}function n(r,o){return o.step===(r.planned_id??r.id)&&(o.leg??r.leg)===r.leg}}),23803:((k,S,e)=>{e.d(S,{As:()=>d,Mj:()=>t,PJ:()=>n,
Sx:()=>r,We:()=>_,c1:()=>o,v3:()=>m});var c=e(6644),E=e(91933);function _(l){return l.filter(({unreached:g})=>g.length>0).map(({unreached:g})=>`No step runs the test ${g.length===1?"file":"files"} ${g.
join(", ")}.`).sort()}function n(l){return l.left_out.filter(({status:g})=>g==="unaffected")}function r(l){return[...l.steps,...n(l).map(g=>({...g,reasons:[]}))]}function o(l){const g=(0,c.$z)([...l].
sort(),E.jt);return Object.fromEntries([...g].map(([u,$])=>[u,$.map(E.bV)]))}function t({test_files:l={}}){return Object.entries(l).flatMap(([g,u])=>u.map($=>(0,E.uJ)(g,$)))}function d({counts:l,exit_code:g,
timed_out:u,cached:$,narrowed:a}){return l!==null&&l.errors===0&&g!==null&&!u&&!$&&!a}function m({unaffected_files:l=[]}){return l.flatMap(({files:g})=>t({test_files:g}))}}),43228:((k,S,e)=>{e.d(S,{BZ:()=>E,
iB:()=>c,lG:()=>_});const c=["typecheck","unit","integration","e2e","coverage","lint","mutation"],E=["unit","integration","e2e"];function _(n){return E.includes(n)}}),20194:((k,S,e)=>{e.d(S,{A6:()=>o,
Sp:()=>r,f:()=>_,zk:()=>n});var c=e(4461);const E={coverage:{name:"coverage target",clean:"Every project meets its coverage target.",work:"raise coverage"},mutation:{name:"mutation",clean:"The tests n\
oticed every mutant.",work:"kill the mutants"},functions:{name:"functions",clean:"Every function ran.",work:"call the functions"},branches:{name:"branches",clean:"Every branch of the code that ran was\
 taken.",work:"take the branches"},"skipped-tests":{name:"skipped tests",clean:"No test was skipped.",work:"run or delete the skipped tests"}},_="The audit did not run.";function n({dimensions:t}){const d=t.
filter(({status:l})=>l==="clean").map(({name:l})=>E[l].clean),m=t.filter(({status:l})=>l==="not-measured").map(({name:l})=>E[l].name);return[...d.length>0?d:["None."],...m.length>0?[`Not measured, so \
there may be more findings: ${m.join(", ")}.`]:[]]}function r({dimensions:t,findings:d}){return`${t.map(m=>E[m].work).join(", ")} (${(0,c.hS)(d.length,"finding")})`}function o({tiers:t},d){const m=t.find(
({name:l})=>l===d)?.status;return m==="unavailable"?`UNAVAILABLE: no ${d} command is configured.`:m==="not-selected"?"Not measured: it was not selected.":m==="failed"||m==="blocked"?"Not measured: it \
did not finish.":"Not measured: it gave no figures."}}),35854:((k,S,e)=>{e.d(S,{D:()=>E});var c=e(83112);function E({preparations:_,steps:n}){const r=_.filter(t=>!t.passed).map(({kind:t,directory:d,command:m,
exit_code:l,output_tail:g,log:u})=>({label:(0,c.oR)([t,d!=="."&&d]),directory:d,command:m,ending:l===null?"did not finish":`exit ${l}`,output:g??"",log:u})),o=n.map(t=>({label:(0,c.vO)(t),directory:t.
directory,command:t.command,ending:(0,c.pG)(t),output:t.output_tail??"",log:t.log}));return[...r,...o].filter(({output:t})=>t.trim()!=="")}}),33542:((k,S,e)=>{e.d(S,{NI:()=>en,tE:()=>un,NK:()=>hn,Gh:()=>B,
ex:()=>z,vs:()=>tn,ue:()=>q,jO:()=>V});var c=e(4461),E=e(61318),_=e(75367),n=e(31628),r=e(24307);const o=3,t=100,d=30,m=300,l=24,g=/(?![\n\t])\p{Cc}/gu,u={" ":"\xB7","	":"\\t","\r":"\\r"},$={sign:"\u2026",
text:""},a=/^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;function h(A,x){return x.map(C=>({sign:A,text:C}))}function T(A){const x=a.
exec(A);if(!x)return null;const[{length:C},L=""]=x,Q=x[0].includes("+++")?1:2,F=A.slice(x.index+C).split(`
`),G=F.findIndex(ln=>ln!==""&&!(ln.startsWith(L)&&/^[-+ @]/.test(ln.slice(L.length)))),J=(G<0?F:F.slice(0,G)).map(ln=>{const mn=ln.slice(L.length);return mn.startsWith("@@")?$:{sign:mn[0]==="-"||mn[0]===
"+"?mn[0]:" ",text:mn.slice(Q)}}),fn=[A.slice(0,x.index),...G<0?[]:F.slice(G)].join(`
`);return J.some(R)?{lines:J,rest:fn}:null}function w(A,x){const[C,L]=[A.split(`
`),x.split(`
`)],Q=(0,E.E)(C,L,{maxEditLength:m});if(Q)return Q.flatMap(({added:J,removed:fn,value:ln})=>h(J?"+":fn?"-":" ",ln));const F=C.findIndex((J,fn)=>J!==L[fn]),G=F<0?C.length:F;return[...h(" ",C.slice(0,G)),
...h("-",C.slice(G)),...h("+",L.slice(G))]}function R({sign:A}){return A==="-"||A==="+"}function D(A,x){const{start:C,end:L}=(0,n.i)(A,x),[Q,F]=[A.slice(C,A.length-L),x.slice(C,x.length-L)],G=(0,_.pR)(
Q,F,{maxEditLength:m})??[{value:Q,added:!1,removed:!0},{value:F,added:!0,removed:!1}],J=(ln,mn,Mn)=>ln.length>mn+Mn+1?`${ln.slice(0,mn)}\u2026${ln.slice(ln.length-Mn)}`.replace(/\p{Surrogate}/gu,""):ln,
fn=ln=>[J(A.slice(0,C),0,d),...G.filter(mn=>!mn[ln]).map(({value:mn,added:Mn,removed:En})=>Mn||En?mn:J(mn,d,d)),J(A.slice(A.length-L),d,0)].join("");return[fn("added"),fn("removed")]}function v(A){return A.
normalize().replace(/\p{Cf}/gu,"").replace(/\s+/g," ").trim()}function M(A){const x=(A.codePointAt(0)??0).toString(16).padStart(4,"0");return u[A]??`\\u{${x}}`}function I(A,x){const{start:C,end:L}=(0,n.
i)(A,x),Q=F=>F.slice(0,C)+F.slice(C,F.length-L).replace(/[^!-~]/gu,M)+F.slice(F.length-L);return[Q(A),Q(x)]}function f(A,x){const C=[(0,c.wh)(A),(0,c.wh)(x)];return C[0].trim()!==C[1].trim()?C:[A.replace(
g,M),x.replace(g,M)]}function j(A){const x=A.map(C=>({...C}));for(const[C,L]of(0,n.B)(x).slice(0,l))Math.max(C.text.length,L.text.length)>t&&([C.text,L.text]=D(C.text,L.text)),v(C.text)===v(L.text)&&([
C.text,L.text]=I(C.text,L.text));return x}function N(A){const x=F=>A.slice(Math.max(0,F-o),F+o+1).some(R),C=[];let L=[];const Q=()=>{L.length>0&&C.push(...L.length===1?L:[$]),L=[]};for(const[F,G]of A.
entries())x(F)&&G.sign!=="\u2026"?(Q(),C.push(G)):L.push(G);for(Q();C.at(-1)?.sign===" "&&!C.at(-1)?.text.trim();)C.pop();return C}function X(A){const{expected_result:x,actual_result:C}=A,L=(0,c.wh)(A.
error_message??""),Q=x!==null&&C!==null&&x!==C,F=T(L)??(Q&&{lines:w(...f(x,C)),rest:L});return F?{...F,lines:j(N(F.lines))}:null}const sn=(0,r.y3)(X);var nn=e(13629),rn=e(81475),dn=e(83112);const gn=/\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|Expected value to [\w ]+:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i,
Dn=/ ?(?:==> )?expected: ?<[^]*/,$n=/^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/,On=/^\s*Messages: +\t(.*)/m,vn={lines:4,width:160},pn={words:100,value:50},P=5,b=24,H=["- expected","+\
 received"];function B(A){const x=A.error_message?.trim()??"",C=A.stack_trace?.trimEnd()??"",L=x.includes(C.trim())?x:(0,dn.oR)([!C.includes(x)&&x,(0,rn.J)(C)],`

`);return(0,dn.oR)([L,...(A.later_errors??[]).filter(Q=>!L.includes(Q))],`

`)}function z(A,x,C){const L=J=>!x.includes(J),Q=(0,rn.M)(A?.stack_trace??"").filter(L),F=A?.later_errors?.filter(L)??[],G=J=>fn=>(0,nn.$Q)(`${J}: ${(0,nn.TN)(fn)}`,C);return[...(0,nn.Dt)(Q,P,G("Cause\
d by")),...(0,nn.Dt)(F,P,G("Also failed"))]}function V(A,x){return A?.output?`Output of the test:
${(0,nn.w$)(A.output,x).replace(/^/gm,"  ")}`:""}function q({finding:A,test:x}){const C=x&&sn(x),Q=(0,c.wh)(C?.rest??x?.error_message??A?.message??"").replace($n,"").trim().replace(/\n\s*\n/g,`
`);if(!C)return{message:Q,diff:[]};const[F=""]=Q.replace(Dn,"").split(gn,1),G=F.split(`
`).map(fn=>(0,nn.$Q)(fn.trimEnd(),vn.width)),J=G.length>vn.lines?G.slice(0,1):G;return{message:(0,dn.oR)([...J,On.exec(Q)?.[1]],`
`),diff:C.lines}}function tn({message:A,diff:x}){const[C="",L=""]=["-","+"].map(G=>(0,nn.$Q)(x.find(J=>J.sign===G)?.text.trim().replace(/,$/,"")??"",pn.value)),Q=(0,c.TM)(A);if(Q.includes(C)&&Q.includes(
L))return(0,nn.$Q)(Q,pn.words+pn.value);const F=(0,dn.oR)([C&&`expected ${C}`,L&&`received ${L}`],", ");return(0,dn.oR)([(0,nn.$Q)(Q,pn.words).replace(/[:.]$/,""),F],": ")}function en(A,{lines:x,width:C}){
const[L,Q]=A;if(!L)return[];if(A.length===2&&L.sign==="-"&&Q?.sign==="+")return[L,Q].map(({text:G},J)=>(0,nn.$Q)(`${H[J]}: ${G}`,C));const F=on(A,Math.min(x,b));return[...H,"",...F.map(({sign:G,text:J})=>(0,nn.
$Q)(`${G} ${J}`.trimEnd(),C))]}function on(A,x){if(A.length<=x)return A;const C=Math.ceil(x/3),L=G=>({sign:"\u2026",text:(0,c.hS)(G,"more line")}),Q=[];let F=0;for(;F<A.length&&Q.length<x;){let G=F+1;
for(;A[G]&&A[G]?.sign===A[F]?.sign;)G++;Q.push(...A.slice(F,Math.min(G,F+C))),G-F>C&&Q.push(L(G-F-C)),F=G}return F<A.length?[...Q,L(A.length-F)]:Q}function un({excerpt:A,line:x},C){if(!A)return[];const{
first_line:L}=A,Q=A.lines.map(J=>(0,c.wh)(J).replace(/\t/g,"  ")),F=String(L+Q.length-1).length,G=Math.min(...Q.filter(J=>J.trim()).map(J=>J.search(/\S/)));return Q.map((J,fn)=>{const ln=L+fn;return(0,nn.
$Q)(`${ln===x?">":" "} ${String(ln).padStart(F)} | ${J.slice(G)}`.trimEnd(),C)})}function hn({title:A,message:x}){return x.includes(A)?x:A.includes(x)?A:(0,dn.oR)([A.replace(/\.$/,""),x],": ")}}),84354:((k,S,e)=>{
e.d(S,{g:()=>$});var c=e(6644),E=e(4461),_=e(23803),n=e(43228),r=e(32156),o=e(66849),t=e(83112);function d({groups:a}){return(0,c.c1)(a,h=>h.kind).filter(([{kind:h}])=>h!=="test").map(h=>(0,r.B2)(h[0].
kind,(0,c.XN)(h,T=>T.count)))}function m({steps:a},{groups:h}){const T=new Set(h.map(D=>D.step?.tier)),w=a.filter(D=>(0,t.iI)(D.status)&&!T.has(D.tier)&&!D.counts?.failed&&!(0,t.Oz)(D,a)),R=D=>D.timed_out?
"timed out":D.status;return(0,c.c1)(w,R).map(D=>`${(0,c.dM)(D.map(M=>M.tier)).join(", ").replace(/, (\w+)$/," and $1")} ${R(D[0])}`)}function l(a,h){if(a.run.cancelled)return"the run was cancelled";if((0,o.
xx)(a))return"Tiergate could not run";const{failed:T,errors:w}=a.execution_summary,R=[(0,t.GK)(T,"test failed","tests failed"),(0,t.GK)(w,"test error","test errors"),...d(h),...m(a,h),(0,t.GK)(a.reports.
filter(({error:v})=>v!==null).length,"file unreadable","files unreadable"),a.findings.some(({kind:v,level:M})=>v==="guard"&&M==="error")&&"the change weakens the gate",a.findings.some(({kind:v,level:M})=>v===
"proof"&&M==="error")&&"the change is unproven",(0,t.GK)(a.remarks.reasons.filter(({code:v})=>v==="needed-job").length,"job did not pass","jobs did not pass")];return a.remarks.reasons.some(({code:v})=>v===
"step-failed"||v==="job-failed")&&!(0,t.oR)(R)?"a step of the job failed":(0,t.oR)(R,", ")||(a.completion.error===null?"":"the run could not be completed")}function g(a){if(a.matrix)return`${(0,E.hS)(
a.matrix.include.length,"matrix job")} planned, nothing run yet`;if(a.remarks.risks.some(({code:v})=>v==="no-records"))return"no job failed";if(a.run.mode==="audit")return"the audit ran";if(a.run.selection.
failed&&a.steps.length===0)return"nothing to rerun, so nothing ran";const{passed:h,skipped:T,flaky:w}=a.execution_summary,R=a.tiers.filter(({name:v,status:M})=>M==="passed"||M==="partial"&&(v!=="mutat\
ion"||a.mutation)),D=[h?(0,E.hS)(h,"test passed","tests passed"):(0,t.GK)(R.length,"tier passed","tiers passed"),(0,t.GK)(w,"flaky"),(0,t.GK)(T,"skipped"),(0,t.GK)((0,_.PJ)(a).length,"step unaffected",
"steps unaffected"),(0,t.GK)(new Set(a.steps.flatMap(_.v3)).size,"test file unaffected","test files unaffected"),a.coverage&&`${(0,t.OP)(a.coverage)} covered`];return(0,t.oR)(D,", ")}function u({run:a,
steps:h}){return a.selection.failed&&h.length>0?"Only the earlier failures ran":h.some(T=>T.narrowed&&(0,n.lG)(T.tier))?"Only some of the tests ran":""}function $(a,h){const T=a.verdict==="green"?["Gr\
een",g(a)]:["Red",l(a,h)];return(0,t.oR)([(0,t.oR)(T,": "),u(a)],". ")}}),32156:((k,S,e)=>{e.d(S,{B2:()=>d,SZ:()=>t,dJ:()=>m,o8:()=>a,rl:()=>l});var c=e(6644),E=e(4461),_=e(81475);const n=3,r=/^\s+at .*$/gm,
o={type:"type error",test:"test failure",lint:"lint problem",format:"format problem"};function t({kind:h,step:T,count:w},{groups:R}){const v=R.filter(M=>M.kind===h).length===1?o[h].replace(/^./,M=>M.toUpperCase())+
(w>1?"s":""):d(h,w);return h==="test"&&T?`${v} \xB7 ${T.tier}`:v}function d(h,T){return(0,E.hS)(T,o[h])}function m(h){const T=new Map(h.steps.map(R=>[R.id,R])),w=new Map(h.test_results.map(R=>[R.tc_id,
R]));return h.findings.map(R=>({finding:R,test:w.get(R.tc_id??""),step:T.get(R.step??""),inChangedFile:Object.hasOwn(h.change?.lines??{},R.file??"")}))}function l({finding:h,test:T}){if(!T)return`${h.
rule}
${h.message}`;const w=T.error_message?.replace(r,"").trim(),R=(0,_.M)(T.stack_trace??"");return w?[w,T.expected_result,T.actual_result,...R].join(`
`):h.id}function g(h,T){const w=({test:R})=>+(R?.baseline==="already-failing");return Number(T.inChangedFile)-Number(h.inChangedFile)||w(h)-w(T)}function u(h){const T=(0,c.c1)(h,l).filter(D=>D.length>=
n),w=new Set(T.flat()),R=h.filter(D=>!w.has(D)).map(D=>[D]);return[...T.sort((D,v)=>v.length-D.length),...R].sort(([D],[v])=>g(D,v))}function $({finding:h}){return h.kind==="test"?"test":h.category??"\
lint"}function a(h){const T=m(h).filter(({finding:M})=>M.kind==="test"||M.kind==="diagnostic"),w=new Set(T.filter(({finding:M})=>M.level==="error").map(({step:M})=>M)),R=({finding:M,step:I})=>M.kind===
"test"||!I?M.level==="error":I.status==="failed"&&(M.level==="error"||!w.has(I)),D=(0,c.c1)(T.filter(R).sort(g),M=>`${$(M)} ${M.step?.tier} ${M.step?.project}`),v=([M])=>Object.keys(o).indexOf($(M));return D.
sort((M,I)=>g(M[0],I[0])||v(M)-v(I)),{groups:D.map(M=>({kind:$(M[0]),step:M[0].step,count:M.length,causes:u(M)})),failedSteps:[...new Set(D.flat().map(({step:M})=>M))],warnings:T.filter(M=>M.finding.kind===
"diagnostic"&&!R(M)).map(M=>M.finding)}}}),14869:((k,S,e)=>{e.d(S,{Lx:()=>_,Pb:()=>n,cC:()=>E});var c=e(24307);function E(r){return!/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.test(r)}const _=(0,c.
ZU)(r=>Buffer.from(r).toString().split("/").map(encodeURIComponent).join("/").replaceAll("(","%28").replaceAll(")","%29"));function n({run:r},{file:o,line:t,end_line:d}){if(!r.commit?.blob_url||!o||!E(
o))return null;const m=/\.(md|markdown|rst|adoc)$/i.test(o)?"?plain=1":"",l=t===null?"":`${m}#L${t}${d!==void 0&&d>t?`-L${d}`:""}`;return`${r.commit.blob_url}/${_(o)}${l}`}}),42495:((k,S,e)=>{e.d(S,{Bv:()=>h,
CS:()=>$,EU:()=>a,Qq:()=>u,TM:()=>w,aY:()=>d,e5:()=>R,tp:()=>D,uW:()=>T});var c=e(4461),E=e(13629);const _=/@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i,n=/[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,
r=/^(?:[#>+=[-]|\d+[.)](?= |$))/,o={"<":"&lt;","&":"&amp;"};function t(v,M){const I=v.match(/`+/g)??[];return"`".repeat(I.reduce((f,j)=>Math.max(f,j.length+1),M))}function d(v){const M=(0,E.TN)(v),I=t(
M,1),f=I.length>1?" ":"";return M&&I+f+M+f+I}function m(v){return v.replace(n,M=>o[M]??`\\${M}`)}function l(v){return _.test(v)?v.replace(/\S+/g,M=>_.test(M)?/[.,]$/.test(M)?d(M.slice(0,-1))+M.slice(-1):
d(M):m(M)):m(v)}function g(v){return v.replace(r,M=>`${M.slice(0,-1)}\\${M.slice(-1)}`)}function u(v){return g(l((0,E.TN)(v)))}function $(v){const I=(0,E.TN)(v).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/).map(
(f,j)=>j%2?d(f):l(f));return g(I.reduce((f,j)=>f+(f.endsWith("`")&&j.startsWith("`")?" ":"")+j))}function a(v,M="text"){const I=(0,c.wh)(v),f=t(I,3);return`${f}${M}
${I}
${f}`}function h(...v){return v.flat().filter(Boolean).join(`

`)}function T(v,...M){const I=h(...M);return I&&`### ${v}

${I}`}function w(v,...M){const I=h(...M);return I&&`<details><summary>${v}</summary>

${I}

</details>`}function R(v){return v.map(M=>`- ${M}`).join(`
`)}function D(v,M){if(M.length===0)return"";const I=[...v.keys()].filter(N=>M.some(X=>X[N])),f=N=>`| ${I.map(X=>N[X]?.replaceAll("|","\\|")).join(" | ")} |`,j=v.map(N=>N.endsWith(":")?"--:":":--");return[
v.map(N=>N.replace(/:$/,"")),j,...M].map(f).join(`
`)}}),87288:((k,S,e)=>{e.d(S,{C:()=>E});const c={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function E(_){return(n,r)=>_&&r?`\x1B[${c[n]}m${r}\x1B[0m`:r}}),76538:((k,S,e)=>{e.d(S,{Q:()=>_});var c=e(
4461);const E=[["PASS","passes","pass"],["ERROR","cannot load","cannot load"],["SKIP","does not run","do not run"]];function _({status:n,reason:r,tests:o,kept_files:[t]=[]}){if(n==="not-applicable")return`\
not applicable: ${r}`;const d=$=>o.filter(({on_base:a})=>a===$).length,m=(0,c.hS)(o.length,o.some($=>$.tc_id!==null)?"new test":"new test file"),l=`${d("FAIL")} of ${m} ${d("FAIL")===1||o.length===1?"\
fails":"fail"} without this change`,g=E.filter(([$])=>d($)>0).map(([$,a,h])=>`${d($)} ${d($)===1?a:h}`),u=[l,g.join(" and ")].filter(Boolean).join(", ");return n!=="weak"?u:`weak: ${u}${t?` (the edit \
of ${t} stayed in place)`:""}`}}),66849:((k,S,e)=>{e.d(S,{QA:()=>m,WA:()=>g,ZQ:()=>o,vW:()=>l,xx:()=>r});var c=e(6644),E=e(9812);const _=20,n=300;function r({steps:u,preparations:$,reports:a,tiers:h,verdict:T}){
const w=u.length+$.length+a.length;return T==="red"&&w===0&&h.every(({status:R})=>R==="blocked")}function o(u){return u.run.mode!=="plan"&&u.run.mode!=="report"&&!r(u)}function t(u,{failedSteps:$}){return u.
code==="shared-run-failed"?!0:u.summary_only?$.some(a=>a?(0,E.KH)(a,u):u.step===void 0):!1}function d(u,{steps:$}){return(0,c.c1)(u,a=>(0,E.$N)({...a,step:a.step&&"*"})).map(a=>{const h=a.flatMap(({step:R})=>R??
[]),T=h.length>1&&$.every(({id:R})=>h.includes(R)),w=h.length>_?` and ${h.length-_} more`:"";return(0,E.$N)({...a[0],step:T?void 0:h.slice(0,_).join(", ")+w})})}function m(u,$){return d(u.remarks.reasons.
filter(a=>!t(a,$)),u)}function l(u){const $=o(u)?"tiers-unavailable":null;return d(u.remarks.risks.filter(({code:a})=>a!==$),u)}function g(u){if(u.length<=n)return{start:u,rest:""};const $=u.slice(0,n-
2),a=$.replace(/`[^`]*`?/g,T=>"x".repeat(T.length)),h=/^.*[,;:.](?= )/s.exec(a)?.[0].length??$.length;return{start:`${u.slice(0,h)} \u2026`,rest:u.slice(h).trim()}}}),5672:((k,S,e)=>{e.d(S,{B:()=>Un});
var c=e(6644),E=e(4461),_=e(20194),n=e(42495),r=e(13629),o=e(83112),t=e(95772);const d=10;function m(s,i,p){const{label:O,gist:y,body:W}=p,{run:K,steps:Y}=s;return K.mode==="report"||Y.some(cn=>cn.tier===
i&&(0,o.iI)(cn.status)&&!(0,o.Oz)(cn,Y))?(0,n.Bv)(`### ${O}`,W):(0,n.TM)(Y.some(cn=>cn.tier===i)?y:O,W)}function l(s){const{percent:i,covered:p,total:O}=s;return[`${(0,n.aY)((0,o.M0)(i))} ${(0,o.OP)(s)}`,
O===null?"":`${p} of ${O}`]}function g(s,{projects:i}){const p=i.map(O=>{const{directory:y,metric:W,percent:K,target:Y}=O,U=Y&&`${t.I[K<Y?"failed":"passed"]} ${Y}%`;return[(0,n.aY)((0,o.j1)(y)),...l(O),
W,U||""]});return(0,t.c8)(s,["Project","Coverage","Covered:","Metric","Target"],p)}function u(s,{files:i}){const p=i.filter(O=>O.covered<O.total).slice(0,d).map(O=>[(0,t.aE)(s,{file:O.file,line:null}),
...l(O)]);return(0,t.c8)(s,["Least covered files","Coverage","Covered:"],p)}function $(s){const{record:i}=s,p=(0,o.gv)(i);if(!p)return"";const O=p.changed_lines,y=i.findings.filter(W=>W.kind==="covera\
ge"&&W.file!==null);return m(i,"coverage",{label:(0,o.oR)([`Coverage <code>${(0,o.M0)(p.percent)}</code> ${(0,o._)(p)}`,O&&(0,o.vp)(O)]),gist:"What is not covered",body:(0,n.Bv)((0,t.QQ)(s,y),p.projects.
length>1&&g(s,p),u(s,p))})}function a(s){const{record:i}=s;if(!i.mutation)return"";const p=i.findings.filter(O=>O.kind==="mutant");return m(i,"mutation",{label:`Mutation ${(0,o.VY)(i.mutation)}`,gist:"\
Surviving mutants",body:p.length>0?(0,n.Bv)(`${(0,E.hS)(p.length,"mutant")} that no test caught:`,(0,t.QQ)(s,p)):""})}function h(s){const{record:i}=s,{audit:p,coverage:O,mutation:y}=i;return(0,n.Bv)((0,n.
uW)("Coverage",O?[`Tests ran ${(0,o._)(O)}.`,g(s,O),u(s,O)]:(0,_.A6)(i,"coverage")),(0,n.uW)("Mutation",y?`Mutation ${(0,o.VY)(y)}.`:(0,_.A6)(i,"mutation")),(0,n.uW)("Findings by severity",p?w(s,p)||"\
None.":_.f),(0,n.uW)("Clean dimensions",p?(0,n.e5)((0,_.zk)(p)):_.f),(0,n.uW)("Recommended buckets",p?R(s,p)||"None.":_.f))}function T(s,i=null,p=null){return i===null?"suite":(0,t.aE)(s,{file:i,line:p})}
function w(s,i){const p=y=>(0,n.Qq)((0,r.$Q)(y,s.detail.width)),O=({id:y,file:W,line:K,title:Y,evidence:U,fix:cn})=>[(0,n.aY)(y),T(s,W,K),`**${p(Y)}**<br>${p(U)}`,cn];return(0,n.Bv)([...new Set(i.findings.
map(({severity:y})=>y))].flatMap(y=>{const W=i.findings.filter(K=>K.severity===y).map(O);return[`#### ${y}: ${(0,E.hS)(W.length,"finding")}`,(0,t.c8)(s,["Id","Where","Finding","Fix"],W)]}))}function R(s,i){
const p=i.buckets.map((O,y)=>[`${y+1}`,T(s,O.file),O.severity,(0,_.Sp)(O)]);return(0,t.c8)(s,["Order:","Where","Severity","Work"],p)}var D=e(32156),v=e(66849),M=e(69057);const I={listener:"the runner \
itself",report:"a report file",console:"the console output"};function f(s,i){return i&&(0,n.Bv)(`**${s}**`,i)}function j({detail:s},i){return(0,r.$Q)(i,s.width).trim().split(`
`).map(n.aY).join("<br>")}function N(s){const{preparations:i,steps:p,run:O}=s.record,y=U=>O.job?[]:[U],W=i.map(U=>[`${t.I[U.passed?"passed":"failed"]} ${U.kind}`,j(s,U.command),(0,n.aY)(U.directory),U.
exit_code===null?"did not finish":`exit ${U.exit_code}`,(0,E.S5)(U.duration_ms),...y((0,n.aY)(U.log))]),K=p.map(U=>[`${t.I[U.status]} ${(0,n.Qq)((0,o.oR)([(0,o.vO)(U),U.leg]))}`,j(s,U.command),(0,n.aY)(
U.directory),U.served_by===null?(0,o.pG)(U):`shares the run of ${(0,n.aY)(U.served_by)}`,U.duration_ms===null?"":(0,E.S5)(U.duration_ms),...y((0,n.aY)(U.log??""))]),Y=["Step","Command","Directory","Ou\
tcome","Time:",...y("Log")];return f("Commands",(0,t.c8)(s,Y,[...W,...K]))}function X(s,i){const p=W=>(0,n.CS)((0,r.$Q)(W,s.detail.width)),O=[...i.evidence.map(W=>(0,o.oR)([(0,t.aE)(s,W),p(W.what)]," ")),
...i.results_from?[`Results come from ${I[i.results_from]}.`]:[],...i.reasons.map(p)];return[(0,o.oR)([`**${(0,n.Qq)((0,o.vO)(i))}**`,i.framework&&(0,n.Qq)(i.framework),i.declared?"declared":"detected"]),
...O.map(W=>`  - ${W}`)].join(`
`)}function sn({tiers:s,skip:i,projects:p}){return(0,o.oR)([s?`the tiers ${s.join(", ")}`:"all configured tiers",i.length>0&&`without ${i.join(", ")}`,p&&`in ${p.map(n.aY).join(", ")}`],", ")}function nn({
record:{run:s,environment:i,execution_summary:p}}){const O=Object.entries(i.dependencies).map(([W,K])=>(0,n.aY)(`${W} ${K}`)),y={Time:`${s.started_at} to ${s.finished_at} (UTC), ${(0,E.S5)(p.duration_ms)}`,
Host:(0,n.Qq)(`${i.host} (${i.os}, ${i.arch})`),Runtime:i.runtime_version&&(0,n.aY)(i.runtime_version),Tools:O.join(", "),Selection:s.mode!=="report"&&sn(s.selection),"Working directory":(0,n.aY)(s.working_directory),
Config:s.config_file&&(0,n.aY)(s.config_file),Commit:s.commit&&(0,n.aY)(s.commit.sha),Tiergate:`${(0,n.Qq)(s.tiergate_version)}, mode ${s.mode}`};return f("Environment",(0,n.e5)(Object.entries(y).flatMap(
([W,K])=>K?`${W}: ${K}`:[])))}function rn(s){const{record:i,detail:p}=s;if(!p.appendix||(0,v.xx)(i))return"";const O=(0,r.Dt)([...i.steps,...i.left_out],p.rows,y=>X(s,y));return(0,n.TM)("Commands, det\
ection and environment",N(s),f("What was detected, and why",(0,n.e5)(O)),nn(s))}function dn(s){const i=(0,t.Y4)(s,(0,v.vW)(s.record),p=>{const{start:O,rest:y}=(0,v.WA)(p),W=(0,n.TM)("The rest",(0,n.CS)(
(0,r.$Q)(y,s.detail.width)));return(0,o.oR)([(0,n.CS)(O),W.replace(/^(?=.)/gm,"  ")],`
`)});return(0,n.uW)("Residual risks",i)}function gn(s){return(0,n.uW)("Unaffected, so not run",(0,t.MT)(s,(0,M.WA)(s.record)))}function Dn(s){const{flakiest:i=[],slowest:p=[],slower:O=[]}=s.record.trends??
{},y=({test_name:Y})=>(0,n.aY)((0,r.$Q)(Y,s.detail.width)),W=i.map(Y=>[y(Y),...[Y.flaky,Y.failures,Y.runs].map(String)]),K=p.map(Y=>[y(Y),(0,E.S5)(Y.duration_ms)]);return(0,n.Bv)((0,n.uW)("Much slower\
 than usual",(0,t.MT)(s,O.map(o.uw))),(0,n.TM)("Flakiest tests of recent runs",(0,t.c8)(s,["Test","Flaky:","Failed:","Runs:"],W)),s.record.verdict==="green"&&(0,n.TM)("Slowest tests",(0,t.c8)(s,["Test",
"Time:"],K)))}function $n(s){const i=s.record.findings.filter(p=>p.kind==="guard");return(0,n.Bv)((0,n.uW)("This change weakens the gate",(0,t.QQ)(s,i.filter(({level:p})=>p==="error"))),(0,n.uW)("Chan\
ges to the tests, for review",(0,t.QQ)(s,i.filter(({level:p})=>p!=="error"))))}function On({detail:s},i,{count:p,names:O}){const y=O.slice(0,s.rows).map(K=>(0,n.aY)((0,r.$Q)(K,s.width))),W=p>y.length?
[`\u2026 and ${(0,o.GK)(p-y.length,"more")}`]:[];return p>0?(0,n.Bv)(`**${i}**`,(0,n.e5)([...y,...W])):""}function vn(s){const{comparison:i}=s.record;return i?(0,n.TM)("Tests that differ from the base\
line",On(s,"Removed",i.removed),On(s,"Newly skipped",i.newly_skipped),On(s,"Added",i.added)):""}var pn=e(35854),P=e(33542);const b={lines:6,width:240},H={new:"**new**","already-failing":"_already fail\
ing on the base_"};function B({detail:s},{finding:i,test:p}){return(0,n.aY)((0,r.$Q)(p?.test_name??i.title,s.width))||"A test with no name"}function z({detail:s},{finding:i,test:p}){return(0,n.Qq)((0,r.
$Q)((0,E.TM)(p?.error_message??i.message),Math.min(b.width,s.width)))}function V(s,{finding:i,test:p,step:O}){return(0,o.oR)([(0,t.aE)(s,i),i.raised_at?.[0]&&`raised at ${(0,t.aE)(s,i.raised_at[0])}`,
O?.leg&&(0,n.Qq)(O.leg),p?.baseline&&H[p.baseline],p&&(0,o.u_)(p)])}function q({detail:s},i){const{finding:p,test:O}=i,y=Math.min(b.width,s.width),W=(0,P.ue)(i),K=(0,r.UV)(W.message,{...b,width:y}),Y=(0,P.
NI)(W.diff,{lines:s.lines,width:y}).join(`
`),U=(0,P.tE)(p,y).join(`
`),cn=O?(0,P.Gh)(O):"",Z=An=>Y?An.replace(/^(?=.)/gm,"  "):An,an=(0,P.ex)(O,K,y).join(`
`),_n=(0,o.oR)([Z(K),Y,Z(an),Z(U)],`

`),Tn=O?.reproduce&&O.reproduce.length<=s.width&&`Reproduce: ${(0,n.aY)(O.reproduce)}`,Rn=cn!==K&&cn&&(0,n.EU)((0,r.UV)(cn,s)),Sn=`${O?.stack_trace?"Stack":"Whole message"}${Tn?", and how to reproduce\
 it":""}`;return(0,n.Bv)(_n&&(0,n.EU)(_n,Y?"diff":"text"),Rn?(0,n.TM)(Sn,Tn,Rn):Tn,O?.output&&(0,n.TM)("Output of the test",(0,n.EU)((0,r.w$)(O.output,s))))}function tn(s,i){const[p]=i,O=i.length>1&&`\
and ${(0,E.hS)(i.length-1,"more test")}`;return(0,o.oR)([B(s,p),V(s,p),O,z(s,p)])}function en(s,i){const[p]=i,O=W=>`${t.I.failed} **${W}**`;if(i.length===1)return(0,n.Bv)((0,o.oR)([O(B(s,p)),V(s,p)]),
q(s,p));const y=(0,r.Dt)(i,s.detail.rows,W=>(0,o.oR)([B(s,W),V(s,W)]));return(0,n.Bv)(`${O(`${(0,E.hS)(i.length,"test")} with the same error`)}, such as ${y[0]}`,q(s,p),(0,n.TM)(`The other ${(0,E.hS)(
i.length-1,"test")}`,(0,n.e5)(y.slice(1))))}function on(s,i){const{width:p}=s.detail,O=i.error_message&&(0,n.Qq)((0,r.$Q)((0,E.TM)(i.error_message),Math.min(b.width,p)));return(0,o.oR)([(0,n.aY)((0,r.
$Q)(i.test_name,p)),(0,t.aE)(s,i),O])}const un=3,hn=4,A=3;function x({detail:s},{message:i,rule:p}){return(0,o.oR)([(0,n.CS)((0,r.$Q)((0,E.TM)(i),s.width)),p&&(0,n.aY)((0,r.$Q)(p,s.width))]," ")}function C(s,i){
return(0,o.oR)([(0,t.aE)(s,i),x(s,i)]," ")}function L(s,i){const[{finding:p}]=i;if(i.length===1)return C(s,p);const O=(0,r.Dt)(i,s.detail.rows,K=>(0,t.aE)(s,K.finding)).filter(Boolean),y=(0,n.TM)((0,E.
hS)(i.length-A,"more place"),O.slice(A).join(", ")),W=`**${(0,E.hS)(i.length,"time")}:** ${x(s,p)}`;return(0,o.oR)([(0,o.oR)([W,O.slice(0,A).join(", ")]),y.replace(/^(?=.)/gm,"  ")],`
`)}function Q(s,i){const{failures:p,rows:O}=s.detail,y=i.slice(0,p).map(U=>en(s,U)),W=(0,r.Dt)(i.slice(p),O,U=>tn(s,U)),K=Math.min(Math.ceil(un/s.inventory.groups.length),p),Y=(0,c.XN)(i.slice(K),U=>U.
length);return(0,n.Bv)(y.slice(0,K),(0,n.TM)((0,E.hS)(Y,"more failure"),y.slice(K),(0,n.e5)(W)))}function F(s,i){const{kind:p,step:O,causes:y}=i,W=O&&O.project!=="."&&(0,n.aY)(O.project),K=p==="test"?
Q(s,y):(0,t.Y4)(s,y,Y=>L(s,Y));return s.inventory.groups.length===1&&!W&&(0,v.QA)(s.record,s.inventory).length===0?K:(0,n.uW)((0,o.oR)([(0,D.SZ)(i,s.inventory),W]),K)}function G(s){const{detail:i,inventory:p}=s,
O=U=>Math.ceil(U/p.groups.length),y={...s,detail:{...i,failures:O(i.failures),rows:O(i.rows)}},W=(0,r.Dt)(p.groups,i.rows,U=>F(y,U)),K=W.length>hn+1?hn:W.length,Y=(0,c.XN)(p.groups.slice(K),({count:U})=>U);
return(0,n.Bv)(W.slice(0,K),(0,n.TM)(`${(0,E.hS)(Y,"more failure")} in other steps`,W.slice(K)))}function J({record:s,detail:i}){const p=y=>s.run.job?"the whole output is in the job's log":`the full l\
og is ${(0,n.aY)(y)}`,O=(0,r.Dt)((0,pn.D)(s),i.failures,({label:y,command:W,ending:K,output:Y,log:U})=>(0,n.uW)(`Last output of ${(0,n.Qq)(y)}`,(0,o.oR)([(0,n.aY)((0,r.$Q)(W,i.width)),K,U&&p(U)]),(0,n.
EU)((0,r.w$)(Y,i))));return(0,n.Bv)(O)}function fn(s){const i=s.record.test_results.filter(p=>p.flaky);return(0,n.uW)(`${(0,E.hS)(i.length,"flaky test")}: both passed and failed`,(0,t.Y4)(s,i,p=>on(s,
p)))}function ln(s){const i=s.inventory.warnings,p=(0,r.Dt)(i,s.detail.rows,O=>C(s,O));return(0,n.TM)(`${(0,E.hS)(i.length,"warning")} from linters and compilers`,(0,n.e5)(p))}function mn({state:s,exit_code:i,
signal:p}){return s==="ended"?p?`ended by ${p}`:`exit ${i}`:{unfinished:"did not finish",skipped:"skipped","not-observed":"not observed"}[s]}function Mn(s){const i=s.record.job_steps??[],p=i.map(O=>[(0,n.
Qq)((0,r.$Q)(O.name,s.detail.width)),O.tiers.join(", "),mn(O),O.duration_ms===null?"":(0,E.S5)(O.duration_ms),(0,t.aE)(s,O)]);return(0,n.TM)(`The job's ${(0,E.hS)(i.length,"step")}`,(0,t.c8)(s,["Step",
"Tier","Outcome","Time:","Where"],p))}var En=e(84036),yn=e(24325),Cn=e(43228);const jn=["failed","blocked","partial","passed","not-selected"];function xn(s){const i=jn.find(y=>s.some(W=>W.status===y));
if(!i)return"";const p=(0,yn.W_)(s.map(y=>y.counts)),O=p&&((0,o.iI)(i)?(0,o.GK)(p.failed+p.errors,"failed"):(0,o.GK)(p.passed,"passed"));return`${t.I[i]} ${O||o.ly[i]}`}function Wn(s){const{steps:i}=s.
record,p=Z=>Number(Z.some(an=>(0,o.iI)(an.status))),O=(0,c.c1)(i,Z=>`${Z.project}
${Z.leg}`).sort((Z,an)=>p(an)-p(Z));if(O.length<2)return"";const y=Cn.iB.filter(Z=>i.some(an=>an.tier===Z)),W=O.map(Z=>{const[{project:an,leg:_n}]=Z;return[(0,o.oR)([(0,n.aY)((0,o.j1)(an)),_n!==an&&_n&&
(0,n.Qq)(_n)]),...y.map(Rn=>xn(Z.filter(Sn=>Sn.tier===Rn)))]}),K=Z=>(0,t.c8)(s,["Project",...y],Z),Y=i.some(Z=>Z.leg)?"job":"project",U=(0,E.hS)(O.length,Y),cn=O.filter(p).length;return cn===0?(0,n.TM)(
U,K(W)):(0,n.uW)(U,K(W.slice(0,cn)),(0,n.TM)((0,E.hS)(O.length-cn,`green ${Y}`),K(W.slice(cn))))}function In(s){return["failed","missing","unfinished"].includes(s)}function Ln(s){const{record:i,detail:p}=s,
O=i.steps.flatMap(Z=>Z.lifecycle?{step:Z,...Z.lifecycle}:[]),y=Z=>{const an=Z.replace("-"," ");return In(Z)?`**${an}**`:an},W=O.map(({step:Z,run_id:an,setup:_n,test:Tn,evidence:Rn,teardown:Sn})=>[`${t.
I[Z.status]} ${(0,n.Qq)((0,o.vO)(Z))}`,...[_n,Tn,Rn,Sn].map(y),(0,n.aY)(an)]),K=O.flatMap(({step:Z,kept_folder:an})=>an===null?[]:`${(0,n.Qq)((0,o.vO)(Z))} keeps its folder for the clean-up: ${(0,n.aY)(
an)}`),Y=O.flatMap(Z=>Z.evidence_files),U=(0,n.Bv)((0,t.c8)(s,["Suite","Set-up","Test","Evidence","Teardown","Run id"],W),(0,n.e5)((0,r.Dt)(K,p.rows,String)),(0,n.TM)((0,E.hS)(Y.length,"evidence file"),
(0,n.e5)((0,r.Dt)(Y,p.rows,n.aY))));return(O.some(({setup:Z,evidence:an,teardown:_n})=>[Z,an,_n].some(In))?n.uW:n.TM)("Set-up, evidence and teardown",U)}const Bn=60,bn=[En.WJ,({pageUrl:s})=>s?`[Open t\
he full report](${s})`:"",G,J,$n,({detail:s})=>wn(s.cut),En.M0,({record:s})=>(0,n.Bv)((0,En.Ow)(s)),Mn,fn,Wn,gn,Ln,s=>s.record.run.mode==="audit"?h(s):(0,n.Bv)($(s),a(s)),dn,s=>(s.record.verdict==="gr\
een"?n.TM:n.uW)("Notes",(0,t.MT)(s,s.record.notes)),ln,vn,Dn,En.CG,rn,En.wc];function wn(s){return s===null?"":`> Cut to fit the size limit: ${s}. The full report is \`test-report.md\`, in the folder gi\
ven by the \`output-directory\` output.`}function Un(s,{maxBytes:i=1/0,pageUrl:p}={}){const O=(0,D.o8)(s),y=(0,c.XN)(O.groups,K=>K.causes.length),W=K=>Math.min(K.failures,y)*Bn<=i;for(const K of t.Dl.
filter(W)){const Y=`${(0,n.Bv)(bn.map(U=>U({record:s,inventory:O,detail:K,pageUrl:p})))}
`;if(Buffer.byteLength(Y)<=i)return Y}return(0,r.Wp)(`${(0,n.Bv)((0,En.DD)({record:s,inventory:O}),wn("all but the verdict"))}
`,i)}}),13629:((k,S,e)=>{e.d(S,{$Q:()=>_,Dt:()=>m,TN:()=>r,UV:()=>t,Wp:()=>n,w$:()=>d});var c=e(4461);const E="\u2026";function _(l,g){return l.length<=g?l:l.slice(0,g-1).replace(/[\ud800-\udbff]$/,"")+
E}function n(l,g){if(Buffer.byteLength(l)<=g)return l;const u=new Uint8Array(Math.max(0,g-Buffer.byteLength(E)));return l.slice(0,new TextEncoder().encodeInto(l,u).read)+E}function r(l){return(0,c.wh)(
l).replace(/[^\S ]\s*/g," ").trim()}function o(l){return(0,c.wh)(l).replace(/^\n+/,"").trimEnd().split(`
`)}function t(l,{lines:g,width:u}){const $=o(l),a=$.slice(0,g).map(h=>_(h,u));return $.length>g&&a.push(`${E} ${(0,c.hS)($.length-g,"more line")}`),a.join(`
`)}function d(l,{lines:g,width:u}){const $=o(l),a=$.slice(-g).map(h=>_(h,u));return $.length>g&&a.unshift(`${E} ${(0,c.hS)($.length-g,"earlier line")}`),a.join(`
`)}function m(l,g,u){const $=l.slice(0,g).map(a=>u(a));return l.length>g&&$.push(`${E} and ${(0,c.hS)(l.length-g,"more","more")}`),$}}),81475:((k,S,e)=>{e.d(S,{J:()=>t,M:()=>m});var c=e(6644),E=e(4461);
const _=/(?:^[ \t]+at .*(?:\n|$))+/gm,n=/[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\)|^\s+at (?:\S*\/)?(?:java|jdk|sun|kotlin|scala|org\.(?:junit|opentest4j|testng|gradle|assertj|hamcrest|mockito|apache\.maven)|System|Xunit|NUnit\.Framework|Microsoft\.VisualStudio)\./,
r=/^[ \t]{0,40}(?:Caused by:|\[cause\]:) *(.+)/gm,o=/^(?:The above exception was the|During handling of the above).*/m;function t(l){return l.replace(_,g=>{const u=g.trimEnd().split(`
`),$=u.filter(T=>!n.test(T));if($.length===0||$.length===u.length)return g;const a=$.every((T,w)=>T===u[w])?"the runner":"dependencies and the runner",h=`    \u2026 ${(0,E.hS)(u.length-$.length,"frame")}\
 of ${a}`;return[...$,h].join(`
`)+(g.endsWith(`
`)?`
`:"")})}function d(l){return l.split(o).slice(0,-1).reverse().map(u=>/^E +(.+)/m.exec(u)?.[1]??u.trim().split(`
`).at(-1)??"")}function m(l){const g=[...l.matchAll(r)].map(([,u=""])=>u);return(0,c.pD)([...g,...d(l)].filter(Boolean))}}),84036:((k,S,e)=>{e.d(S,{CG:()=>T,DD:()=>R,M0:()=>h,Ow:()=>v,WJ:()=>D,wc:()=>M});
var c=e(4461),E=e(35854),_=e(84354),n=e(42495),r=e(76538),o=e(66849),t=e(13629),d=e(45886),m=e(83112),l=e(95772);const g=7;function u({record:I,detail:f}){const j=(0,d.Z)(I).map(({tier:N,status:X,result:sn,
tools:nn,time:rn})=>[(0,m.iI)(X)?`**${N}**`:N,(0,l.fo)(X),(0,n.Qq)((0,t.$Q)(sn,f.width)),(0,n.Qq)((0,t.$Q)(nn,f.width)),rn.replaceAll(" ","\xA0")]);return(0,n.tp)(["Tier","Status","Result","Tools","Ti\
me:"],j)}function $(I){const{reports:f}=I.record,N=f.toSorted((sn,nn)=>+(sn.error===null)-+(nn.error===null)).map(({file:sn,format:nn,error:rn})=>[(0,n.aY)(sn),rn===null?(0,n.Qq)(nn??""):`${l.I.failed}\
 ${(0,n.CS)((0,t.$Q)(rn,I.detail.width))}`]),X=(0,l.c8)(I,["File","Read as"],N);return f.length>g?(0,n.TM)((0,c.hS)(f.length,"file"),X):X}function a(I){const f=(I.record.matrix?.include??[]).map(j=>[(0,n.
aY)(j.leg),(0,n.Qq)(j.name),(0,n.aY)(j.directory)]);return(0,l.c8)(I,["`leg`","Name","Directory"],f)}function h(I){const{record:f,inventory:j}=I,{run:N,execution_summary:X}=f;if((0,o.xx)(f))return"";const sn=j.
groups.length+(0,E.D)(f).length>0||f.findings.some(({kind:rn})=>rn==="guard"),nn=(rn,dn)=>sn?(0,n.uW)(rn,dn):dn;return N.mode==="plan"?nn("Matrix jobs",a(I)):N.mode!=="report"?nn("Tiers",u(I)):nn("Rep\
orts",(0,n.Bv)(X.total_tests!==null&&`**Tests:** ${(0,m.WN)(X)}`,$(I)))}function T(I){const{run:f,reports:j}=I.record,N=j.map(({file:X,error:sn})=>[(0,n.aY)(X),sn===null?"read":(0,n.CS)(sn)]);return f.
mode==="merge"?(0,n.TM)("Merged records",(0,l.c8)(I,["File","Outcome"],N)):""}const w=120;function R({record:I,inventory:f}){return`## ${l.I[I.verdict==="green"?"passed":"failed"]} ${(0,_.g)(I,f)}`}function D(I){
const f=(0,o.QA)(I.record,I.inventory),[j=""]=f;return(0,n.Bv)(R(I),f.length===1?(0,n.CS)((0,t.$Q)(j,I.detail.width)):(0,l.MT)(I,f))}function v(I){const f=(0,m.gv)(I)?.changed_lines;return[f?.total?`*\
*Coverage of this change:** ${(0,m.vp)(f)}`:null,I.proof&&`**Proof:** ${(0,r.Q)(I.proof)}`,I.comparison&&`**Compared with the baseline:** ${(0,m.VF)(I.comparison,I)}`].flatMap(N=>N??[])}function M({record:I}){
return`<sub>Tiergate / ${(0,n.Qq)((0,t.$Q)(I.run.name,w))} \xB7 ${(0,c.S5)(I.execution_summary.duration_ms)}</sub>`}}),95772:((k,S,e)=>{e.d(S,{Dl:()=>l,I:()=>g,MT:()=>T,QQ:()=>w,Y4:()=>h,aE:()=>a,c8:()=>R,
fo:()=>$});var c=e(4461),E=e(33542),_=e(14869),n=e(42495),r=e(13629),o=e(83112);const t="the ends of long stacks and messages",d=`${t}, the details of later failures and the ends of long lists`,m=`the\
 commands, the environment, ${d}`,l=[{failures:1/0,rows:1/0,lines:1/0,width:1/0,appendix:!0,cut:null},{failures:1/0,rows:1/0,lines:20,width:1e3,appendix:!0,cut:t},{failures:100,rows:4e3,lines:20,width:500,
appendix:!0,cut:d},{failures:50,rows:1e3,lines:20,width:300,appendix:!0,cut:d},{failures:20,rows:300,lines:15,width:300,appendix:!0,cut:d},{failures:10,rows:100,lines:10,width:200,appendix:!1,cut:m},{
failures:5,rows:30,lines:10,width:200,appendix:!1,cut:m},{failures:1,rows:7,lines:5,width:120,appendix:!1,cut:m}],g={passed:"\u2705",partial:"\u26A0\uFE0F",failed:"\u274C",blocked:"\u26D4",unavailable:"\
\u2796","not-selected":"\u23ED\uFE0F",unaffected:"\u2611\uFE0F"},u=8;function $(D){const v=o.ly[D].replace(" ","&nbsp;");return`${g[D]}&nbsp;${(0,o.iI)(D)?`**${v}**`:v}`}function a({record:D},v){const M=(0,n.
aY)((0,o.Z9)(v)),I=(0,_.Pb)(D,v);return I===null?M:`[${M}](${I})`}function h({detail:D},v,M){const I=(0,r.Dt)(v,D.rows,M);if(I.length<=u+1)return(0,n.e5)(I);const f=(0,c.hS)(v.length-u,"more","more");
return(0,n.Bv)((0,n.e5)(I.slice(0,u)),(0,n.TM)(f,(0,n.e5)(I.slice(u))))}function T(D,v){return h(D,v,M=>(0,n.CS)((0,r.$Q)(M,D.detail.width)))}function w(D,v){return h(D,v,M=>(0,o.oR)([a(D,M),(0,n.CS)(
(0,r.$Q)((0,E.NK)(M),D.detail.width))]," "))}function R({detail:D},v,M){const I=M.length-D.rows;return(0,n.Bv)((0,n.tp)(v,M.slice(0,D.rows)),I>0&&`\u2026 and ${(0,c.hS)(I,"more row")}`)}}),95037:((k,S,e)=>{
e.d(S,{b:()=>pn});var c=e(4461),E=e(20194),_=e(13629),n=e(30423),r=e(83112);const o=20;function t(P,b,H){const{coverage:B,mutation:z}=b,V=(en,on)=>(0,n.FY)(P("bold",en),on.length>0?on:["None."]),q=(0,_.
Dt)(H.findings,o,({severity:en,file:on,line:un,title:hn,evidence:A})=>{const x=P("cyan",(0,n.n8)(on?`${on}:${un}`:"suite"));return`${en.padEnd(6)}  ${x}  ${(0,n.n8)(`${hn}. ${A}`)}`}),tn=(0,_.Dt)(H.buckets,
o,en=>`${P("cyan",(0,n.n8)(en.file??"suite"))}  ${(0,E.Sp)(en)}`);return[V("Coverage",[B?(0,r._)(B):(0,E.A6)(b,"coverage")]),V("Mutation",[z?(0,r.VY)(z):(0,E.A6)(b,"mutation")]),V("Findings by severit\
y",q),V("Clean dimensions",(0,E.zk)(H)),V("Recommended buckets",tn)]}var d=e(33542),m=e(84354),l=e(32156),g=e(87288),u=e(76538),$=e(66849),a=e(6644),h=e(35854);const T={groups:10,tests:10,diagnostics:20,
members:3,commands:5},w={lines:4,width:200},R={lines:16,width:200},D={"-":"green","+":"red","\u2026":"dim"},v={lines:5,width:200},M={lines:15,width:200};function I(P,{finding:b,test:H}){const B=P("bol\
d",(0,n.n8)(H?.test_name??b.title));return(0,r.oR)([B,P("cyan",(0,n.n8)((0,r.Z9)(b))),H?.baseline&&`(${H.baseline.replace("-"," ")})`,H&&P("yellow",(0,r.u_)(H))],"  ")}function f(P,b,H){const[B]=b,{finding:z,
test:V}=B,{message:q,diff:tn}=(0,d.ue)(B),en=[(0,_.UV)(q,w),...(0,d.NI)(tn,R).map(un=>{const hn=D[un.charAt(0)];return hn?P(hn,un):un}),...(0,d.ex)(V,(0,_.UV)(q,w),w.width),...(H?(0,d.tE)(z,w.width):[]).
map(un=>un.startsWith(">")?un:P("dim",un)),z.raised_at?.[0]&&`Raised at ${P("cyan",(0,n.n8)((0,r.Z9)(z.raised_at[0])))}`,(0,d.jO)(V,v),...b.length>1?(0,_.Dt)(b,T.members,un=>I(P,un)):[],V?.reproduce&&
P("dim",`$ ${(0,n.n8)(V.reproduce,1/0)}`)],on=b.length>1?P("bold",`${(0,c.hS)(b.length,"test")} with the same error`):I(P,B);return(0,r.oR)([`${P("red","\u2717")} ${on}`,(0,n.gu)((0,r.oR)(en,`
`))],`
`)}function j(P,b){const[{finding:H}]=b,B=b.length>1&&`(and ${(0,c.hS)(b.length-1,"more place")})`,z=[P("cyan",(0,n.n8)((0,r.Z9)(H))),(0,n.n8)((0,c.TM)(H.message)),P("dim",(0,n.n8)(H.rule??"")),B];return(0,r.
oR)(z,"  ")}function N(P,b,H){const{kind:B,step:z,causes:V}=b,q=(0,r.oR)([(0,l.SZ)(b,H),z?.project!=="."&&z?.project]),tn=(0,a.pD)(V,([{finding:on}])=>(0,r.Z9)(on)),en=B==="test"?(0,_.Dt)(V,T.tests,on=>f(
P,on,tn.includes(on))):(0,_.Dt)(V,T.diagnostics,on=>j(P,on));return(0,n.FY)(P("bold",(0,n.n8)(q)),en)}function X(P,b,H){return[...(0,_.Dt)(H.groups,T.groups,B=>N(P,B,H)),...(0,_.Dt)((0,h.D)(b),T.commands,
({label:B,command:z,ending:V,output:q})=>(0,n.FY)(P("bold",`Last output of ${(0,n.n8)(B)}`),[P("dim",`$ ${(0,n.n8)(z)}  (${V})`),(0,_.w$)(q,M)]))]}var sn=e(45886),nn=e(69057);const rn=15,dn={passed:["\
green","\u2713"],partial:["yellow","!"],failed:["red","\u2717"],blocked:["red","\u2717"],unavailable:["dim","-"],"not-selected":["dim","-"],unaffected:["green","="]};function gn(P){return(0,_.Dt)(P,rn,
b=>`- ${(0,n.n8)(b,1e3)}`)}function Dn(P,b){if(b.run.mode==="plan"){const V=(b.matrix?.include??[]).map(({leg:q,name:tn})=>[(0,n.n8)(q),tn===q?"":(0,n.n8)(tn)]);return(0,n.FY)(P("bold","Matrix jobs"),
(0,n.YB)(V))}if(b.run.mode==="report"){const V=(0,_.Dt)(b.reports,rn,({file:tn,format:en,error:on})=>r.oR([(0,n.n8)(tn),on===null?P("dim",en??""):P("red","unreadable")],"  ")),q=b.execution_summary;return r.
oR([(0,n.FY)(P("bold","Files"),V),q.total_tests!==null&&`Tests: ${r.WN(q)}`],`

`)}const H=(0,sn.Z)(b),B=H.filter(({status:V})=>dn[V][0]==="dim").map(({tier:V,status:q,result:tn})=>P("dim",`- ${r.ly[q]}: ${V}${tn&&` (${tn})`}`)),z=H.filter(({status:V})=>dn[V][0]!=="dim").map(({tier:V,
status:q,result:tn,tools:en,time:on})=>{const[un,hn]=dn[q],A=P(un,r.ly[q]);return[`${P(un,hn)} ${V}`,A,(0,n.n8)(tn),P("dim",(0,n.n8)(en)),P("dim",on)]});return(0,n.gu)([...(0,n.YB)(z),...B].join(`
`))}function $n(P,b,H){const B=b.findings.filter(z=>z.kind===H&&(H==="guard"||z.file));return(0,_.Dt)(B,rn,z=>r.oR([P("cyan",(0,n.n8)(r.Z9(z))),(0,n.n8)((0,d.NK)(z))],"  "))}function On(P,b){const{mutation:H}=b,
B=r.gv(b),z=(tn,en)=>(0,n.FY)(P("bold",tn),en)||P("bold",tn),V=(B&&B.projects.length>1?B.projects:[]).map(tn=>[(0,n.n8)(tn.directory),r.M0(tn.percent,20),r.OP(tn)]),q=B?.changed_lines&&r.vp(B.changed_lines);
return[B?z(r.oR([`Coverage: ${r._(B)}`,q]),[...(0,n.YB)(V),...$n(P,b,"coverage")]):"",H?z(`Mutation ${r.VY(H)}`,$n(P,b,"mutant")):""]}function vn(P,b,H){const[B,z]=dn[b.verdict==="green"?"passed":"fai\
led"],V=P("bold",P(B,`${z} ${(0,m.g)(b,H)}`)),q=P("dim",`(${(0,c.S5)(b.execution_summary.duration_ms)})`),tn=gn((0,$.QA)(b,H));return[`${V} ${q}`,...tn.map(n.gu)].join(`
`)}function pn(P,{colour:b,quiet:H}){const B=(0,g.C)(b);if((0,$.xx)(P)){const en=[...P.reasons,...P.notes].map(c.wh);return`${B("red","\u2717")} ${en.join(`
`)}
`}const z=(0,l.o8)(P),V=P.test_results.filter(en=>en.flaky),q=[...X(B,P,z),(0,n.FY)(B("bold","Changes to the gate and the tests"),$n(B,P,"guard"))];if(H){const en=P.risks.length>0&&B("dim",`The full r\
eport names ${(0,c.hS)(P.risks.length,"residual risk")}.`);return`${r.oR([...q,r.oR([vn(B,P,z),en],`
`)],`

`)}
`}const tn=[...q,(0,n.FY)(B("yellow","Flaky: both passed and failed"),(0,_.Dt)(V,rn,en=>(0,n.n8)(en.test_name))),...P.audit?t(B,P,P.audit):On(B,P),P.proof&&`Proof: ${(0,u.Q)(P.proof)}`,P.comparison&&`\
Compared with the baseline: ${r.VF(P.comparison,P)}`,(0,n.FY)(B("bold","Unaffected, so not run"),gn((0,nn.WA)(P))),(0,n.FY)(B("yellow","Much slower than usual"),gn((P.trends?.slower??[]).map(r.uw))),(0,n.
FY)(B("yellow","Residual risks"),gn((0,$.vW)(P))),(0,n.FY)(B("bold","Notes"),gn(P.notes)),Dn(B,P),vn(B,P,z)];return`${r.oR(tn,`

`)}
`}}),30423:((k,S,e)=>{e.d(S,{FY:()=>r,YB:()=>o,gu:()=>n,n8:()=>_});var c=e(4461),E=e(13629);function _(t,d=300){return(0,E.$Q)((0,E.TN)(t),d)}function n(t){return t.replace(/^(?=.)/gm,"  ")}function r(t,d){
return d.length>0?`${t}
${n(d.join(`
`))}`:""}function o(t){const d=(g="")=>(0,c.wh)(g).length,m=(t[0]??[]).map((g,u)=>Math.max(...t.map($=>d($[u])))),l=(g,u)=>m[u]?g+" ".repeat(m[u]-d(g)+2):"";return t.map(g=>g.map(l).join("").trimEnd())}}),
45886:((k,S,e)=>{e.d(S,{Z:()=>$});var c=e(6644),E=e(24325),_=e(4461),n=e(23803),r=e(43228),o=e(69057),t=e(83112);const d=["not-selected","unavailable"];function m(a,h){const T=new Set(h.map(D=>D.id)),
w=a.findings.filter(D=>D.kind==="diagnostic"&&T.has(D.step)),R=w.filter(D=>D.level==="error").length;return(0,t.oR)([(0,t.GK)(R,"error","errors"),(0,t.GK)(w.length-R,"warning","warnings")],", ")}function l(a,h,T){
const w=h==="coverage"&&(0,t.gv)(a);if(h==="coverage")return w?(0,t._)(w):"";if(h==="mutation")return a.mutation?(0,t.VY)(a.mutation):"";if(!(0,r.lG)(h))return m(a,T);const R=(0,E.W_)(T.map(v=>v.counts)),
D=T.filter(v=>!v.counts&&!(0,t.iI)(v.status)).length;return R?(0,t.oR)([(0,t.WN)(R),D>0&&`${(0,_.hS)(D,"step")} unmeasured`]):D?"counts unmeasured":""}function g(a){const h=(0,c.dM)(a.map(R=>R.project));
if(h.length<2)return"";const T=(0,c.dM)(a.filter(R=>(0,t.iI)(R.status)).map(R=>R.project)),[w]=T;return w===void 0?(0,_.hS)(h.length,"project"):`red in ${T.length===1?(0,t.j1)(w):`${T.length} of ${h.length}\
 projects`}`}function u(a,h,T){if(T.length===0)return"";const w=T.filter(v=>(0,t.iI)(v.status)),R=l(a,h,T);if(w.length>0&&w.every(v=>(0,t.Oz)(v,a.steps)))return(0,t.oR)([R,"its tests are red"]);const D=R?
w.filter(v=>v.timed_out):w.filter(v=>v.status!=="blocked");return(0,t.oR)([R,(0,c.dM)(D.map(t.pG)).join(", "),g(T)])}function $(a){const h=a.tiers.map(({name:w,status:R})=>{const D=a.steps.filter(f=>f.
tier===w),v=D.length>0?D:a.left_out.filter(f=>f.tier===w),M=(0,o.x_)((0,n.PJ)(a).filter(f=>f.tier===w),D.length===0),I=(0,c.XN)(D,f=>f.served_by===null?f.duration_ms:null);return{tier:w,status:R,result:R===
"unavailable"?`${a.run.mode==="observe"?"not run by your CI":"not configured"}, which is a residual risk`:(0,t.oR)([u(a,w,D),M]),tools:(0,c.dM)(v.map(f=>f.framework)).join(", "),time:I>0?(0,_.S5)(I):""}}),
T=d.flatMap(w=>{const[R,...D]=h.filter(v=>v.status===w);return R?{...R,tier:[R,...D].map(({tier:v})=>v).join(", "),tools:""}:[]});return[...h.filter(({status:w})=>!d.includes(w)),...T]}}),69057:((k,S,e)=>{
e.d(S,{WA:()=>m,cX:()=>t,x_:()=>o});var c=e(6644),E=e(4461),_=e(23803),n=e(13629);const r=20;function o(l,g){if(l.length===0)return"";const u=(0,c.dM)(l.map(({passed_on:a})=>a&&(0,E.CQ)(a))),$=u.length===
1?`passed ${u[0]}`:u.length>1?"passed on earlier commits":"its command selected no test";return g?$:`${(0,E.hS)(l.length,"step")} unaffected`}function t(l={}){return(0,c.c1)(Object.entries(l),([,g])=>g).
map(g=>`${(0,n.Dt)(g,r,([$])=>$).join(", ")}: ${g[0][1]??"Unaffected, so not run."}`)}function d({id:l,unaffected_files:g=[]}){return g.map(({passed_on:u,files:$})=>{const a=(0,n.Dt)((0,_.Mj)({test_files:$}),
r,h=>h).join(", ");return`${l}: ${a} passed ${(0,E.CQ)(u)}, on the same inputs.`})}function m(l){return[...(0,c.c1)((0,_.PJ)(l),({reasons:u})=>u[0]).map(u=>{const[{passed_on:$,reasons:a}]=u,h=(0,n.Dt)(
u,r,({id:T})=>T).join(", ");return $?`${h} passed ${(0,E.CQ)($)}, on the same inputs.`:`${h}: ${a.join(" ")}`}),...l.steps.flatMap(d)]}}),83112:((k,S,e)=>{e.d(S,{GK:()=>d,M0:()=>v,OP:()=>a,Oz:()=>r,VF:()=>D,
VY:()=>w,WN:()=>m,Z9:()=>l,_:()=>h,gv:()=>R,iI:()=>n,j1:()=>o,ly:()=>_,oR:()=>t,pG:()=>$,u_:()=>M,uw:()=>I,vO:()=>u,vp:()=>T});var c=e(4461);const E=1e3,_={passed:"passed",partial:"partial",failed:"fa\
iled",blocked:"blocked",unavailable:"UNAVAILABLE","not-selected":"not selected",unaffected:"unaffected"};function n(f){return f==="failed"||f==="blocked"}function r(f,j){return j.some(({id:N,status:X})=>N===
f.served_by&&n(X))}function o(f){return f==="."?"(root)":f}function t(f,j=" \xB7 "){return f.filter(Boolean).join(j)}function d(f,j,N=j){return f?(0,c.hS)(f,j,N):""}function m(f){const j=[d(f.failed,"\
failed"),d(f.errors,"error","errors"),d(f.passed,"passed")+(f.flaky?` (${d(f.flaky,"flaky")})`:""),d(f.skipped,"skipped")];return t(j,", ")||"no tests"}function l({file:f,line:j,end_line:N}){return f===
null||j===null?f??"":N!==void 0&&N>j?`${f}:${j}-${N}`:`${f}:${j}`}function g(f){const j=f.shard&&`shard ${f.shard.index}/${f.shard.total}`;return t([f.check,f.project!=="."&&f.project,j],", ")}function u(f){
return t([f.tier,g(f)])}function $(f){return f.timed_out?"timed out":f.signal?`ended by ${f.signal}`:f.exit_code===null?"did not run":`exit ${f.exit_code}`}function a({percent:f,at_least:j}){return`${j?
"at least ":""}${(0,c.fL)(f)}`}function h(f){return`${a(f)} of ${f.metric}${f.target?` (target ${f.target}%)`:""}`}function T({covered:f,total:j,percent:N}){return N===null?"no executable line changed":
`${(0,c.fL)(N)} of changed lines (${f} of ${j})`}function w(f){const j=[(0,c.hS)(f.killed,"killed","killed"),(0,c.hS)(f.survived,"survived","survived"),d(f.no_coverage,"uncovered"),d(f.timeout,"timed \
out")];return t([f.score!==null&&`score ${(0,c.fL)(f.score)}`,t(j,", ")],": ")}function R({coverage:f,steps:j,run:N}){if(!f||N.mode==="merge"||!j.some(({shard:sn})=>sn))return f;const X=f.projects.map(
sn=>({...sn,target:null}));return{...f,target:null,changed_lines:null,projects:X}}function D(f,{trends:j}){const{coverage_change:N,duration_change_ms:X}=f,sn=X!==null&&Math.abs(X)>Math.max(j?.spread_ms??
1/0,E),nn=Number(N?.toFixed(2)),rn=[d(f.new_failures,"new failure","new failures"),d(f.already_failing,"already failing"),d(f.added.count,"test added","tests added"),d(f.removed.count,"test removed","\
tests removed"),d(f.newly_skipped.count,"newly skipped")];return t([t(rn)||"no change in the tests",N!==null&&(nn?`coverage ${nn>0?"+":""}${nn} points`:"coverage unchanged"),sn?`${(0,c.S5)(Math.abs(X))}\
 ${X>0?"slower":"faster"}`:""])}function v(f,j=10){const N=Math.min(j,Math.max(0,Math.floor(f*j/100)));return"\u2588".repeat(N)+"\u2591".repeat(j-N)}function M({history:f}){if(!f||f.runs<2)return"";const{
runs:j,failures:N,flaky:X}=f;return N===1&&X===0?`first failure in the last ${j} runs`:`${X>0?"flaky: ":""}failed in ${N} of the last ${j} runs`}function I({step:f,duration_ms:j,usual_ms:N}){return`${f}\
 took ${(0,c.S5)(j)}. It usually takes ${(0,c.S5)(N)}.`}}),31650:((k,S,e)=>{e.d(S,{EW:()=>r,gZ:()=>n,on:()=>t,wX:()=>o});var c=e(73024),E=e.n(c),_=e(36290);const n=8*1024*1024;function r(d){try{const m=(0,c.
statSync)(d,{throwIfNoEntry:!1});return m?.isFile()&&m.size<=n?(0,_.g7)((0,c.readFileSync)(d)):null}catch{return null}}function o(d){try{return(0,c.readdirSync)(d)}catch{return[]}}function t(d,m,l){const g=(0,c.
statSync)(d,{throwIfNoEntry:!1});if(!g?.isFile())return"";const[u,$]=[Buffer.alloc(m),(0,c.openSync)(d,"r")];try{const a=l==="start"?0:Math.max(0,g.size-m);return u.toString("utf8",0,(0,c.readSync)($,
u,{position:a}))}finally{(0,c.closeSync)($)}}}),69757:((k,S,e)=>{e.d(S,{Qo:()=>a,_K:()=>u,bd:()=>d,rf:()=>l,s0:()=>$});var c=e(31421),E=e.n(c),_=e(73024),n=e.n(_),r=e(76760),o=e.n(r),t=e(41228);const d=[
"-c","core.quotePath=false","-c","core.fsmonitor=false"],m=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;function l(h){if((0,_.existsSync)((0,r.join)(h,".git")))return h;const T=(0,r.dirname)(h);
return T===h?null:l(T)}function g(h){const{GITHUB_ACTIONS:T,GITHUB_WORKSPACE:w=""}=process.env;if(T!=="true"||!(0,_.existsSync)(w)||!(0,_.existsSync)(h))return{};const R=l((0,_.realpathSync)(h));return R===
null||(0,t.R)((0,_.realpathSync)(w),R)===null?{}:{GIT_DIR:(0,r.join)(R,".git"),GIT_WORK_TREE:R}}function u(h){const T={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[w,R]of Object.entries(process.
env))R!==void 0&&!m.test(w)&&(T[w]=R);return{...T,...g(h)}}function $(h,T,w={}){const{status:R,stdout:D}=(0,c.spawnSync)("git",[...d,...T],{cwd:h,env:{...u(h),...w.env},input:w.input??"",maxBuffer:1/0,
windowsHide:!0});return R===0?D:null}function a(h){const T=String($(h,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[w=""]=T.split(`

`,1),R=/^(\w+) commit /.exec(w)?.[1],D=w.match(/(?<=^parent )\w+$/gm)??[];return R?{sha:R,parents:D,hasFirstParent:!T.endsWith(`HEAD^ missing
`)}:null}}),16123:((k,S,e)=>{e.d(S,{$6:()=>r,Zd:()=>t,af:()=>_,b6:()=>l,bI:()=>c,c3:()=>d,fK:()=>E,gT:()=>n,i1:()=>o,rl:()=>g,tI:()=>m});function c(u){return typeof u=="object"&&u!==null&&!Array.isArray(
u)}function E(u,...$){return $.reduce((a,h)=>typeof a=="object"&&a!==null&&Object.hasOwn(a,h)?a[h]:void 0,u)}function _(u,...$){const a=E(u,...$);return c(a)?a:{}}function n(u,...$){const a=E(u,...$);
return Array.isArray(a)?a:a==null?[]:[a]}function r(u,...$){const a=E(u,...$);return typeof a=="number"||typeof a=="boolean"||typeof a=="bigint"?String(a):typeof a=="string"?a:null}function o(u,...$){
return n(u,...$).flatMap(a=>r(a)??[])}function t(u,...$){return Object.fromEntries(Object.entries(_(u,...$)).flatMap(([a,h])=>{const T=r(h);return T===null?[]:[[a,T]]}))}function d(u){return Array.isArray(
u)?u:[]}function m(u){return d(u).filter(c)}function l(u){return typeof u=="string"?u:void 0}function g(u){return typeof u=="number"?u:void 0}}),41228:((k,S,e)=>{e.d(S,{R:()=>_,p:()=>n});var c=e(76760),
E=e.n(c);function _(r,o){const t=(0,c.relative)(r,o).replaceAll(c.sep,"/");return t===".."||t.startsWith("../")||(0,c.isAbsolute)(t)?null:t||"."}function n(r,o){return _(r,o)??o.replaceAll(c.sep,"/")}}),
48999:((k,S,e)=>{e.d(S,{$7:()=>m,GH:()=>l});var c=e(31421),E=e.n(c),_=e(73024),n=e.n(_);function r(g,u){try{return(0,_.readFileSync)(`/proc/${g}/${u}`,"latin1")}catch{return""}}function o(g){const u=r(
g,"stat"),$=u.slice(u.lastIndexOf(")")+2).split(" ");if(!u||$[0]==="Z")return[];const a=h=>r(g,"environ").includes(h);return[{pid:g,parent:Number($[1]),group:Number($[2]),started:Number($[19]),carries:a}]}
function t(g){return[...g.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(\w+ +\w+ +\d+ [\d:]+ \d+)(.*)$/gm)].map(([,$,a,h,T="",w=""])=>({pid:Number($),parent:Number(a),group:Number(h),started:Date.parse(
T),carries:R=>w.includes(R)}))}function d(g){const u=process.platform==="darwin"?"-E":"-e",$=[...g,u,"-ww","-o","pid=,ppid=,pgid=,stat=,lstart=,command="],{stdout:a}=(0,c.spawnSync)("/bin/ps",$,{encoding:"\
utf8",env:{LC_ALL:"C"},maxBuffer:2**26});return t(a??"")}function m(){return process.platform!=="linux"?d(["-A"]):(0,_.readdirSync)("/proc").map(Number).filter(Number.isInteger).flatMap(o)}function l(g){
if(process.platform==="win32")return null;const[u]=process.platform==="linux"?o(g):d(["-p",String(g)]);return u?.started??null}}),36290:((k,S,e)=>{e.d(S,{P$:()=>d,cj:()=>l,g7:()=>m});var c=e(73024),E=e.
n(c),_=e(57075),n=e.n(_),r=e(46262),o=e(95453);const t={defaultEncoding:"utf-8",maxBytes:64};function d(g){return(0,r._1)(g,t)}function m(g){const u=(0,o.tA)(g,t);return u.replaceAll(u.includes(`
`)?`\r
`:"\r",`
`)}function l(g){return(0,_.pipeline)((0,c.createReadStream)(g),new o.HI(t),()=>{})}})};
