export const id=8802,ids=[8802,8734],modules={25697:((Q,j,i)=>{i.d(j,{FP:()=>s,OE:()=>c,gb:()=>r,k:()=>m,nW:()=>a,sw:()=>g});var f=i(6644),h=i(4461);function m(l){return l!==null&&/tiergate/i.test(l)&&
!l.includes(".github/")}function r({status:l}){return l==="covered"||l==="differs"}function c(l){const e=l.filter(({status:S})=>S!=="set-up");return(0,f.c1)(e,({directory:S,command:L})=>`${S} ${L}`).map(
S=>S.find(L=>!r(L))??S.find(({lacking:L})=>L)??S[0])}function a(l){return l.some(({status:e,command:S})=>e==="set-up"&&/^[\w./-]+$/.test(S)&&m(S))?"other check":"check"}function s(l){return(0,f.c1)(l.
flat(),({file:e,line:S,command:L,directory:k})=>JSON.stringify([e,S,L,k])).map(e=>e.find(({status:S})=>S==="covered")??e.find(r)??e[0])}function g(l){const e=l.replace(/\s*\\\n\s*/g," ").split(`
`).filter(S=>!/^\s*(#|set [-+]|$)/.test(S));return`${(0,h.TM)(e[0]??l).trim()}${e.length>1?" \u2026":""}`}}),6644:((Q,j,i)=>{i.d(j,{$z:()=>m,XN:()=>c,c1:()=>r,dM:()=>h,pD:()=>f});function f(a,s=g=>g){
const g=new Map;for(const l of a){const e=s(l);g.has(e)||g.set(e,l)}return[...g.values()]}function h(a){return[...new Set(a)].filter(s=>s!==null)}function m(a,s){const g=new Map;for(const l of a){const e=s(
l),S=g.get(e);S?S.push(l):g.set(e,[l])}return g}function r(a,s){return[...m(a,s).values()]}function c(a,s){return a.reduce((g,l)=>g+(s(l)??0),0)}}),24325:((Q,j,i)=>{i.d(j,{N6:()=>a,Vl:()=>m,W_:()=>c,kX:()=>r});
var f=i(6644);const h={PASS:"passed",FAIL:"failed",ERROR:"errors",SKIP:"skipped"};function m(){return{total_tests:0,passed:0,failed:0,errors:0,skipped:0,flaky:0}}function r(s,g,l=1){s.total_tests+=l,s[h[g.
status]]+=l,g.flaky&&(s.flaky+=l)}function c(s){const g=s.filter(e=>e!==null);if(g.length===0)return null;const l=m();for(const e of Object.keys(l))l[e]=(0,f.XN)(g,S=>S[e]);return l}function a({status:s}){
return s==="FAIL"||s==="ERROR"}}),31628:((Q,j,i)=>{i.d(j,{B:()=>h,i:()=>f});function f(m,r){const c=Math.min(m.length,r.length);let[a,s]=[0,0];for(;a<c&&m[a]===r[a];)a++;for(/[\ud800-\udbff]/.test(m.charAt(
a-1))&&a--;s<c-a&&m[m.length-1-s]===r[r.length-1-s];)s++;return/[\udc00-\udfff]/.test(m.charAt(m.length-s))&&s--,{start:a,end:s}}function h(m){const r=[];let c=[];for(const a of m)a.sign==="-"?c.push(
a):a.sign!=="+"?c=[]:r.push(...c.splice(0,1).map(s=>[s,a]));return r}}),24307:((Q,j,i)=>{i.d(j,{RZ:()=>h,ZU:()=>m,y3:()=>f});function f(r){const c=new Map;return a=>{let s=c.get(a);return s===void 0&&
!c.has(a)&&c.set(a,s=r(a)),s}}function h(r){const c=f(r);return()=>c(void 0)}function m(r,c=2e4){const a=new Map;return s=>{const g=a.get(s);if(g!==void 0)return g;a.size>=c&&a.clear();const l=r(s);return a.
set(Buffer.from(s).toString(),l),l}}}),91933:((Q,j,i)=>{i.d(j,{EK:()=>g,UO:()=>a,bV:()=>c,iZ:()=>s,jt:()=>r,uJ:()=>m});var f=i(76760),h=i.n(f);function m(...l){return f.posix.join(...l).replace(/(.)\/$/,
"$1")}function r(l){const e=l.lastIndexOf("/");return e<0?".":l.slice(0,e)}function c(l){return l.slice(l.lastIndexOf("/")+1)}function a(l,e){return l==="."||e.startsWith(l)&&(e[l.length]??"/")==="/"}
function s(l,e){return f.posix.relative(`/${l}`,`/${e}`)||"."}function g(l,e){return a(l,e)||a(e,l)}}),4461:((Q,j,i)=>{i.d(j,{CQ:()=>g,S5:()=>a,TM:()=>r,fL:()=>s,hS:()=>c,wh:()=>m});const f=/[\x00-\x08\x0b-\x1f\x7f]/,
h=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function m(l){return f.test(l)?l.replace(h,"").replace(/\r\n?/g,`
`):l}function r(l){return l.trimStart().split(`
`,1)[0]??""}function c(l,e,S=`${e}s`){return`${String(l).replace(/\B(?=(\d{3})+$)/g,",")} ${l===1?e:S}`}function a(l){if(l<999.5)return`${Math.round(l)} ms`;if(l<59950)return`${Number((l/1e3).toFixed(
1))} s`;const e=Math.round(l/1e3);return`${Math.floor(e/60)} min${e%60?` ${e%60} s`:""}`}function s(l){return`${Math.floor(l*100+1e-9)/100}%`}function g({commit:l,uncommitted:e}){return l===null?"in a\
n earlier run":`on ${l.slice(0,7)}${e?" with uncommitted changes":""}`}}),28734:((Q,j,i)=>{i.d(j,{Problem:()=>m,RS:()=>h,Uu:()=>f,messageOf:()=>c,ny:()=>r});const f=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function h(a){return{cause:`The disk is full: ${a}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class m extends Error{blocker;constructor(s){
super(`${s.cause} ${s.remedy}`),this.blocker=s}}class r extends m{constructor(s,g,l={}){super({cause:s,remedy:g,category:"VALIDATION_ERROR",...l})}}function c(a){return typeof a=="object"&&a!==null&&"\
message"in a?String(a.message):String(a)}}),9812:((Q,j,i)=>{i.d(j,{$N:()=>h,BE:()=>m,KH:()=>r,rl:()=>f});function f({leg:c,step:a,text:s}){return`${c?`[${c}] `:""}${a?`${a}: `:""}${s}`}function h(c){return c.
remedy?`${f(c)} ${c.remedy}`:f(c)}function m({category:c}){return c!==void 0}function r(c,a){return a.step===(c.planned_id??c.id)&&(a.leg??c.leg)===c.leg}}),34692:((Q,j,i)=>{i.d(j,{FN:()=>f,Qh:()=>h,UP:()=>c,
Zk:()=>r,sM:()=>m});const f=["run","report","plan","merge","audit"],h=["mode","working-directory","config","command","tiers","skip","projects","checks","leg","install","concurrency","retries","fail-fa\
st","history","affected","timeout","coverage-target","reports","baseline","prove","burn-in","base","name","output-directory"],m=["all","changed"],r=["off","warn","fail"],c=["junit","ctrf","html"]}),23803:((Q,j,i)=>{
i.d(j,{Mj:()=>s,PJ:()=>r,Sx:()=>c,We:()=>m,c1:()=>a});var f=i(6644),h=i(91933);function m(g){return g.filter(({unreached:l})=>l.length>0).map(({unreached:l})=>`No step runs the test ${l.length===1?"fi\
le":"files"} ${l.join(", ")}.`).sort()}function r(g){return g.left_out.filter(({status:l})=>l==="unaffected")}function c(g){return[...g.steps,...r(g).map(l=>({...l,reasons:[]}))]}function a(g){const l=(0,f.
$z)([...g].sort(),h.jt);return Object.fromEntries([...l].map(([e,S])=>[e,S.map(h.bV)]))}function s({test_files:g={}}){return Object.entries(g).flatMap(([l,e])=>e.map(S=>(0,h.uJ)(l,S)))}}),43228:((Q,j,i)=>{
i.d(j,{BZ:()=>h,iB:()=>f,lG:()=>m});const f=["typecheck","unit","integration","e2e","coverage","lint","mutation"],h=["unit","integration","e2e"];function m(r){return h.includes(r)}}),20194:((Q,j,i)=>{
i.d(j,{A6:()=>a,Sp:()=>c,f:()=>m,zk:()=>r});var f=i(4461);const h={coverage:{name:"coverage target",clean:"Every project meets its coverage target.",work:"raise coverage"},mutation:{name:"mutation",clean:"\
The tests noticed every mutant.",work:"kill the mutants"},functions:{name:"functions",clean:"Every function ran.",work:"call the functions"},branches:{name:"branches",clean:"Every branch of the code t\
hat ran was taken.",work:"take the branches"},"skipped-tests":{name:"skipped tests",clean:"No test was skipped.",work:"run or delete the skipped tests"}},m="The audit did not run.";function r({dimensions:s}){
const g=s.filter(({status:e})=>e==="clean").map(({name:e})=>h[e].clean),l=s.filter(({status:e})=>e==="not-measured").map(({name:e})=>h[e].name);return[...g.length>0?g:["None."],...l.length>0?[`Not mea\
sured, so not known to be clean: ${l.join(", ")}.`]:[]]}function c({dimensions:s,findings:g}){return`${s.map(l=>h[l].work).join(", ")} (${(0,f.hS)(g.length,"finding")})`}function a({tiers:s},g){const l=s.
find(({name:e})=>e===g)?.status;return l==="unavailable"?`UNAVAILABLE: no ${g} command is configured.`:l==="not-selected"?"Not measured: it was not selected.":l==="failed"||l==="blocked"?"Not measured\
: it could not run to its end.":"Not measured: it gave no figures."}}),68426:((Q,j,i)=>{i.d(j,{G:()=>r,T:()=>m});var f=i(25697),h=i(4461);function m(c,a="ran here"){const s=(0,f.OE)(c);return s.length>
0?`${s.filter(f.gb).length} of your CI's ${(0,h.hS)(s.length,(0,f.nW)(c))} ${a}`:""}function r(c){return(0,f.OE)(c).sort((a,s)=>Number((0,f.gb)(a))-Number((0,f.gb)(s))).map(a=>{const s=a.steps.length>
3?(0,h.hS)(a.steps.length,"step"):a.steps.join(", "),g=[(0,f.gb)(a)&&`As ${s}.`,a.detail].filter(Boolean).join(" ");return{entry:a,status:a.status.replace("-"," "),command:(0,f.sw)(a.command),detail:g}})}}),
35854:((Q,j,i)=>{i.d(j,{D:()=>h});var f=i(83112);function h({preparations:m,steps:r}){const c=m.filter(s=>!s.passed).map(({kind:s,directory:g,command:l,exit_code:e,output_tail:S,log:L})=>({label:(0,f.
oR)([s,g!=="."&&g]),directory:g,command:l,ending:e===null?"did not finish":`exit ${e}`,output:S??"",log:L})),a=r.map(s=>({label:(0,f.vO)(s),directory:s.directory,command:s.command,ending:(0,f.pG)(s),output:s.
output_tail??"",log:s.log}));return[...c,...a].filter(({output:s})=>s.trim()!=="")}}),33542:((Q,j,i)=>{i.d(j,{NI:()=>un,tE:()=>U,NK:()=>K,Gh:()=>cn,ue:()=>sn});var f=i(4461),h=i(61318),m=i(75367),r=i(
31628),c=i(24307);const a=3,s=100,g=30,l=300,e=24,S={sign:"\u2026",text:""},L=/^([ \t]*)(?:- (?:Expected|Snapshot)\b.*\n[ \t]*\+ Received\b.*\n[ \t]*|--- [Ee]xpected\n[ \t]*\+\+\+ [Aa]ctual)\n/m;function k(_,y){
return y.map(T=>({sign:_,text:T}))}function d(_){const y=L.exec(_);if(!y)return null;const[{length:T},x=""]=y,b=y[0].includes("+++")?1:2,C=_.slice(y.index+T).split(`
`),N=C.findIndex(V=>V!==""&&!(V.startsWith(x)&&/^[-+ @]/.test(V.slice(x.length)))),F=(N<0?C:C.slice(0,N)).map(V=>{const H=V.slice(x.length);return H.startsWith("@@")?S:{sign:H[0]==="-"||H[0]==="+"?H[0]:
" ",text:H.slice(b)}}),Z=[_.slice(0,y.index),...N<0?[]:C.slice(N)].join(`
`);return F.some(I)?{lines:F,rest:Z}:null}function E(_,y){const[T,x]=[_.split(`
`),y.split(`
`)],b=(0,h.E)(T,x,{maxEditLength:l});if(b)return b.flatMap(({added:F,removed:Z,value:V})=>k(F?"+":Z?"-":" ",V));const C=T.findIndex((F,Z)=>F!==x[Z]),N=C<0?T.length:C;return[...k(" ",T.slice(0,N)),...k(
"-",T.slice(N)),...k("+",x.slice(N))]}function I({sign:_}){return _==="-"||_==="+"}function p(_,y){const{start:T,end:x}=(0,r.i)(_,y),[b,C]=[_.slice(T,_.length-x),y.slice(T,y.length-x)],N=(0,m.pR)(b,C,
{maxEditLength:l})??[{value:b,added:!1,removed:!0},{value:C,added:!0,removed:!1}],F=(V,H,fn)=>V.length>H+fn+1?`${V.slice(0,H)}\u2026${V.slice(V.length-fn)}`.replace(/\p{Surrogate}/gu,""):V,Z=V=>[F(_.slice(
0,T),0,g),...N.filter(H=>!H[V]).map(({value:H,added:fn,removed:_n})=>fn||_n?H:F(H,g,g)),F(_.slice(_.length-x),g,0)].join("");return[Z("added"),Z("removed")]}function D(_){const y=_.map(T=>({...T}));for(const[
T,x]of(0,r.B)(y).slice(0,e))if(Math.max(T.text.length,x.text.length)>s&&([T.text,x.text]=p(T.text,x.text)),T.text.trimEnd()===x.text.trimEnd())for(const b of[T,x])b.text=b.text.trimEnd().padEnd(b.text.
length,"\xB7");return y}function w(_){const y=C=>_.slice(Math.max(0,C-a),C+a+1).some(I),T=[];let x=[];const b=()=>{x.length>0&&T.push(...x.length===1?x:[S]),x=[]};for(const[C,N]of _.entries())y(C)&&N.
sign!=="\u2026"?(b(),T.push(N)):x.push(N);for(b();T.at(-1)?.sign===" "&&!T.at(-1)?.text.trim();)T.pop();return T}function A(_){const{expected_result:y,actual_result:T}=_,x=(0,f.wh)(_.error_message??""),
b=y!==null&&T!==null&&y!==T,C=d(x)??(b&&{lines:E((0,f.wh)(y),(0,f.wh)(T)),rest:x});return C?{...C,lines:D(w(C.lines))}:null}const v=(0,c.y3)(A);var $=i(13629),B=i(83112);const nn=/^\s+at\b.*(?:[\\/]node_modules[\\/]|[( ]node:|\(<anonymous>\))/,
on=/\n\s*(?:(?:expected|received|actual|left|got|but was)[\w ]{0,12}:|[-+] (?:actual|expected)\b|\S.* !== |Full diff:|Use -v )/i,rn=/ ?(?:==> )?expected: ?<[^]*/,an=/^\S+\.go:\d+: *\n\s*Error Trace:.*\n(?:.*\n)*?\s*Error: +\t/,
ln=/^\s*Messages: +\t(.*)/m,X={lines:4,width:160},tn=24,dn=["- expected","+ received"];function q(_){const y=_.split(`
`),T=y.findLastIndex(x=>!nn.test(x))+1;return T===y.length||!/^\s+at /.test(y[T-1]??"")?_:[...y.slice(0,T),`    \u2026 ${(0,f.hS)(y.length-T,"frame")} of the runner`].join(`
`)}function cn(_){const y=_.error_message?.trim()??"",T=_.stack_trace?.trimEnd()??"";return y.includes(T.trim())?y:(0,B.oR)([!T.includes(y)&&y,q(T)],`

`)}function sn({finding:_,test:y}){const T=y&&v(y),b=(0,f.wh)(T?.rest??y?.error_message??_?.message??"").replace(an,"").trim().replace(/\n\s*\n/g,`
`);if(!T)return{message:b,diff:[]};const[C=""]=b.replace(rn,"").split(on,1),N=C.split(`
`).map(Z=>(0,$.$Q)(Z.trimEnd(),X.width)),F=N.length>X.lines?N.slice(0,1):N;return{message:(0,B.oR)([...F,ln.exec(b)?.[1]],`
`),diff:T.lines}}function un(_,{lines:y,width:T}){const[x,b]=_;if(!x)return[];if(_.length===2&&x.sign==="-"&&b?.sign==="+")return[x,b].map(({text:N},F)=>(0,$.$Q)(`${dn[F]}: ${N}`,T));const C=O(_,Math.
min(y,tn));return[...dn,"",...C.map(({sign:N,text:F})=>(0,$.$Q)(`${N} ${F}`.trimEnd(),T))]}function O(_,y){if(_.length<=y)return _;const T=Math.ceil(y/3),x=N=>({sign:"\u2026",text:(0,f.hS)(N,"more lin\
e")}),b=[];let C=0;for(;C<_.length&&b.length<y;){let N=C+1;for(;_[N]&&_[N]?.sign===_[C]?.sign;)N++;b.push(..._.slice(C,Math.min(N,C+T))),N-C>T&&b.push(x(N-C-T)),C=N}return C<_.length?[...b,x(_.length-
C)]:b}function U({excerpt:_,line:y},T){if(!_)return[];const{first_line:x}=_,b=_.lines.map(F=>(0,f.wh)(F).replace(/\t/g,"  ")),C=String(x+b.length-1).length,N=Math.min(...b.filter(F=>F.trim()).map(F=>F.
search(/\S/)));return b.map((F,Z)=>{const V=x+Z;return(0,$.$Q)(`${V===y?">":" "} ${String(V).padStart(C)} | ${F.slice(N)}`.trimEnd(),T)})}function K({title:_,message:y}){return y.includes(_)?y:_.includes(
y)?_:(0,B.oR)([_.replace(/\.$/,""),y],": ")}}),84354:((Q,j,i)=>{i.d(j,{g:()=>k});var f=i(6644),h=i(4461),m=i(43228),r=i(23803),c=i(32156),a=i(66849),s=i(83112);function g({groups:d}){return(0,f.c1)(d,
E=>E.kind).filter(([{kind:E}])=>E!=="test").map(E=>(0,c.B2)(E[0].kind,(0,f.XN)(E,I=>I.count)))}function l({steps:d},{groups:E}){const I=new Set(E.map(w=>w.step?.tier)),p=d.filter(w=>(0,s.iI)(w.status)&&
!I.has(w.tier)&&!w.counts?.failed&&!(0,s.Oz)(w,d)),D=w=>w.timed_out?"timed out":w.status;return(0,f.c1)(p,D).map(w=>`${(0,f.dM)(w.map(v=>v.tier)).join(", ").replace(/, (\w+)$/," and $1")} ${D(w[0])}`)}
function e(d,E){if(d.run.cancelled)return"the run was cancelled";if((0,a.xx)(d))return"Tiergate could not run";const{failed:I,errors:p}=d.execution_summary,D=[(0,s.GK)(I,"test failed","tests failed"),
(0,s.GK)(p,"test error","test errors"),...g(E),...l(d,E),(0,s.GK)(d.reports.filter(({error:w})=>w!==null).length,"file unreadable","files unreadable"),d.findings.some(({kind:w,level:A})=>w==="guard"&&
A==="error")&&"the change weakens the gate",d.findings.some(({kind:w,level:A})=>w==="proof"&&A==="error")&&"the change is unproven"];return(0,s.oR)(D,", ")||(d.completion.error===null?"":"the run coul\
d not be completed")}function S(d){if(d.matrix)return`${(0,h.hS)(d.matrix.include.length,"leg")} planned, nothing run yet`;if(d.run.mode==="audit")return"the audit ran";if(d.run.selection.failed&&d.steps.
length===0)return"nothing to rerun, so nothing ran";const{passed:E,skipped:I,flaky:p}=d.execution_summary,D=d.tiers.filter(({name:A,status:v})=>v==="passed"||v==="partial"&&(A!=="mutation"||d.mutation)),
w=[E?(0,h.hS)(E,"test passed","tests passed"):(0,s.GK)(D.length,"tier passed","tiers passed"),(0,s.GK)(p,"flaky"),(0,s.GK)(I,"skipped"),(0,s.GK)((0,r.PJ)(d).length,"step unaffected","steps unaffected"),
d.coverage&&`${(0,s.OP)(d.coverage)} covered`];return(0,s.oR)(w,", ")}function L({run:d,steps:E}){return d.selection.failed&&E.length>0?"Only what failed last ran":E.some(I=>I.narrowed&&(0,m.lG)(I.tier))?
"Only a part of the tests ran":""}function k(d,E){const I=d.verdict==="green"?["Green",S(d)]:["Red",e(d,E)];return(0,s.oR)([(0,s.oR)(I,": "),L(d)],". ")}}),32156:((Q,j,i)=>{i.d(j,{B2:()=>s,SZ:()=>a,dJ:()=>g,
o8:()=>k,rl:()=>l});var f=i(6644),h=i(4461);const m=3,r=/^\s+at .*$/gm,c={type:"type error",test:"test failure",lint:"lint problem",format:"format problem"};function a({kind:d,step:E,count:I},{groups:p}){
const w=p.filter(A=>A.kind===d).length===1?c[d].replace(/^./,A=>A.toUpperCase())+(I>1?"s":""):s(d,I);return d==="test"&&E?`${w} \xB7 ${E.tier}`:w}function s(d,E){return(0,h.hS)(E,c[d])}function g(d){const E=new Map(
d.steps.map(p=>[p.id,p])),I=new Map(d.test_results.map(p=>[p.tc_id,p]));return d.findings.map(p=>({finding:p,test:I.get(p.tc_id??""),step:E.get(p.step??""),inChangedFile:Object.hasOwn(d.change?.lines??
{},p.file??"")}))}function l({finding:d,test:E}){if(!E)return`${d.rule}
${d.message}`;const I=E.error_message?.replace(r,"").trim();return I?`${I}
${E.expected_result}
${E.actual_result}`:d.id}function e(d,E){const I=({test:p})=>+(p?.baseline==="already-failing");return Number(E.inChangedFile)-Number(d.inChangedFile)||I(d)-I(E)}function S(d){const E=(0,f.c1)(d,l).filter(
D=>D.length>=m),I=new Set(E.flat()),p=d.filter(D=>!I.has(D)).map(D=>[D]);return[...E.sort((D,w)=>w.length-D.length),...p].sort(([D],[w])=>e(D,w))}function L({finding:d}){return d.kind==="test"?"test":
d.category??"lint"}function k(d){const E=g(d).filter(({finding:A})=>A.kind==="test"||A.kind==="diagnostic"),I=new Set(E.filter(({finding:A})=>A.level==="error").map(({step:A})=>A)),p=({finding:A,step:v})=>A.
kind==="test"||!v?A.level==="error":v.status==="failed"&&(A.level==="error"||!I.has(v)),D=(0,f.c1)(E.filter(p).sort(e),A=>`${L(A)} ${A.step?.tier} ${A.step?.project}`),w=([A])=>Object.keys(c).indexOf(
L(A));return D.sort((A,v)=>e(A[0],v[0])||w(A)-w(v)),{groups:D.map(A=>({kind:L(A[0]),step:A[0].step,count:A.length,causes:S(A)})),failedSteps:[...new Set(D.flat().map(({step:A})=>A))],warnings:E.filter(
A=>A.finding.kind==="diagnostic"&&!p(A)).map(A=>A.finding)}}}),14869:((Q,j,i)=>{i.d(j,{Lx:()=>m,Pb:()=>r,cC:()=>h});var f=i(24307);function h(c){return!/^(?:[\\/]|\.\.[\\/]|[a-z]:[\\/]|[a-z][\w+.-]*:\/\/)/i.
test(c)}const m=(0,f.ZU)(c=>Buffer.from(c).toString().split("/").map(encodeURIComponent).join("/").replaceAll("(","%28").replaceAll(")","%29"));function r({run:c},{file:a,line:s,end_line:g}){if(!c.commit?.
blob_url||!a||!h(a))return null;const l=/\.(md|markdown|rst|adoc)$/i.test(a)?"?plain=1":"",e=s===null?"":`${l}#L${s}${g!==void 0&&g>s?`-L${g}`:""}`;return`${c.commit.blob_url}/${m(a)}${e}`}}),87288:((Q,j,i)=>{
i.d(j,{C:()=>h});const f={bold:1,dim:2,red:31,green:32,yellow:33,cyan:36};function h(m){return(r,c)=>m&&c?`\x1B[${f[r]}m${c}\x1B[0m`:c}}),76538:((Q,j,i)=>{i.d(j,{Q:()=>h});var f=i(4461);function h({status:m,
reason:r,tests:c}){if(m==="not-applicable")return`not applicable: ${r}`;const a=c.filter(l=>m==="weak"?l.on_base!=="PASS":l.on_base==="FAIL").length,s=a===1||c.length===1,g=`${a} of ${(0,f.hS)(c.length,
c.some(l=>l.tc_id!==null)?"new test":"new test file")}`;return m!=="weak"?`${g} ${s?"fails":"fail"} without this change`:`weak: ${g} ${s?"does":"do"} not load or run without this change, and none fail\
s`}}),66849:((Q,j,i)=>{i.d(j,{QA:()=>g,ZQ:()=>c,vW:()=>l,xx:()=>r});var f=i(6644),h=i(9812);const m=20;function r({steps:e,preparations:S,reports:L,tiers:k,verdict:d}){const E=e.length+S.length+L.length;
return d==="red"&&E===0&&k.every(({status:I})=>I==="blocked")}function c(e){return e.run.mode!=="plan"&&e.run.mode!=="report"&&!r(e)}function a(e,{failedSteps:S}){return e.code==="shared-run-failed"?!0:
e.summary_only?S.some(L=>L?(0,h.KH)(L,e):e.step===void 0):!1}function s(e,{steps:S}){return(0,f.c1)(e,L=>(0,h.$N)({...L,step:L.step&&"*"})).map(L=>{const k=L.flatMap(({step:I})=>I??[]),d=k.length>1&&S.
every(({id:I})=>k.includes(I)),E=k.length>m?` and ${k.length-m} more`:"";return(0,h.$N)({...L[0],step:d?void 0:k.slice(0,m).join(", ")+E})})}function g(e,S){return s(e.remarks.reasons.filter(L=>!a(L,S)),
e)}function l(e){const S=c(e)?"tiers-unavailable":null;return s(e.remarks.risks.filter(({code:L})=>L!==S),e)}}),88776:((Q,j,i)=>{i.d(j,{B:()=>St});var f=i(6644),h=i(4461),m=i(20194),r=i(13629);const c=/@[\w-]|#\d|\bGH-\d|:\/\/|www\.|:[\w+-]+:(?![\w:])|\$/i,
a=/[\\`*~<]|(?<=\])\(|\[(?=\^)|&(?=#?\w+;)|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu,s=/^(?:[#>+=[-]|\d+[.)](?= |$))/,g={"<":"&lt;","&":"&amp;"};function l(n,t){const o=n.match(/`+/g)??[];return"`".repeat(
o.reduce((u,R)=>Math.max(u,R.length+1),t))}function e(n){const t=(0,r.TN)(n),o=l(t,1),u=o.length>1?" ":"";return t&&o+u+t+u+o}function S(n){return n.replace(a,t=>g[t]??`\\${t}`)}function L(n){return c.
test(n)?n.replace(/\S+/g,t=>c.test(t)?/[.,]$/.test(t)?e(t.slice(0,-1))+t.slice(-1):e(t):S(t)):S(n)}function k(n){return n.replace(s,t=>`${t.slice(0,-1)}\\${t.slice(-1)}`)}function d(n){return k(L((0,r.
TN)(n)))}function E(n){const o=(0,r.TN)(n).split(/(?<!`)`(?! +`)([^`]+)`(?!`)/).map((u,R)=>R%2?e(u):L(u));return k(o.reduce((u,R)=>u+(u.endsWith("`")&&R.startsWith("`")?" ":"")+R))}function I(n,t="tex\
t"){const o=(0,h.wh)(n),u=l(o,3);return`${u}${t}
${o}
${u}`}function p(...n){return n.flat().filter(Boolean).join(`

`)}function D(n,...t){const o=p(...t);return o&&`### ${n}

${o}`}function w(n,...t){const o=p(...t);return o&&`<details><summary>${n}</summary>

${o}

</details>`}function A(n){return n.map(t=>`- ${t}`).join(`
`)}function v(n,t){if(t.length===0)return"";const o=[...n.keys()].filter(M=>t.some(P=>P[M])),u=M=>`| ${o.map(P=>M[P]?.replaceAll("|","\\|")).join(" | ")} |`,R=n.map(M=>M.endsWith(":")?"--:":":--");return[
n.map(M=>M.replace(/:$/,"")),R,...t].map(u).join(`
`)}var $=i(83112),B=i(33542),nn=i(14869);const on="the ends of long stacks and messages",rn=`${on}, the details of later failures and the ends of long lists`,an=`the commands, the environment, ${rn}`,
ln=[{failures:1/0,rows:1/0,lines:1/0,width:1/0,appendix:!0,cut:null},{failures:1/0,rows:1/0,lines:20,width:1e3,appendix:!0,cut:on},{failures:100,rows:4e3,lines:20,width:500,appendix:!0,cut:rn},{failures:50,
rows:1e3,lines:20,width:300,appendix:!0,cut:rn},{failures:20,rows:300,lines:15,width:300,appendix:!0,cut:rn},{failures:10,rows:100,lines:10,width:200,appendix:!1,cut:an},{failures:5,rows:30,lines:10,width:200,
appendix:!1,cut:an},{failures:1,rows:7,lines:5,width:120,appendix:!1,cut:an}],X={passed:"\u2705",partial:"\u26A0\uFE0F",failed:"\u274C",blocked:"\u26D4",unavailable:"\u2796","not-selected":"\u23ED\uFE0F",
unaffected:"\u2611\uFE0F"},tn=8;function dn(n){const t=$.ly[n].replace(" ","&nbsp;");return`${X[n]}&nbsp;${(0,$.iI)(n)?`**${t}**`:t}`}function q({record:n},t){const o=e((0,$.Z9)(t)),u=(0,nn.Pb)(n,t);return u===
null?o:`[${o}](${u})`}function cn({detail:n},t,o){const u=(0,r.Dt)(t,n.rows,o);if(u.length<=tn+1)return A(u);const R=(0,h.hS)(t.length-tn,"more","more");return p(A(u.slice(0,tn)),w(R,A(u.slice(tn))))}
function sn(n,t){return cn(n,t,o=>E((0,r.$Q)(o,n.detail.width)))}function un(n,t){return cn(n,t,o=>(0,$.oR)([q(n,o),E((0,r.$Q)((0,B.NK)(o),n.detail.width))]," "))}function O({detail:n},t,o){const u=o.
length-n.rows;return p(v(t,o.slice(0,n.rows)),u>0&&`\u2026 and ${(0,h.hS)(u,"more row")}`)}const U=10;function K(n,t,o){const{label:u,gist:R,body:M}=o,{run:P,steps:W}=n;return P.mode==="report"||W.some(
J=>J.tier===t&&(0,$.iI)(J.status)&&!(0,$.Oz)(J,W))?p(`### ${u}`,M):w(W.some(J=>J.tier===t)?R:u,M)}function _(n){const{percent:t,covered:o,total:u}=n;return[`${e((0,$.M0)(t))} ${(0,$.OP)(n)}`,u===null?
"":`${o} of ${u}`]}function y(n,{projects:t}){const o=t.map(u=>{const{directory:R,metric:M,percent:P,target:W}=u,Y=W&&`${X[P<W?"failed":"passed"]} ${W}%`;return[e((0,$.j1)(R)),..._(u),M,Y||""]});return O(
n,["Project","Coverage","Covered:","Metric","Target"],o)}function T(n,{files:t}){const o=t.filter(u=>u.covered<u.total).slice(0,U).map(u=>[q(n,{file:u.file,line:null}),..._(u)]);return O(n,["Least cov\
ered files","Coverage","Covered:"],o)}function x(n){const{record:t}=n;if(!t.coverage)return"";const o=t.coverage.changed_lines,u=t.findings.filter(R=>R.kind==="coverage"&&R.file!==null);return K(t,"co\
verage",{label:(0,$.oR)([`Coverage <code>${(0,$.M0)(t.coverage.percent)}</code> ${(0,$._)(t.coverage)}`,o&&(0,$.vp)(o)]),gist:"What is not covered",body:p(un(n,u),t.coverage.projects.length>1&&y(n,t.coverage),
T(n,t.coverage))})}function b(n){const{record:t}=n;if(!t.mutation)return"";const o=t.findings.filter(u=>u.kind==="mutant");return K(t,"mutation",{label:`Mutation ${(0,$.VY)(t.mutation)}`,gist:"Survivi\
ng mutants",body:o.length>0?p(`${(0,h.hS)(o.length,"mutant")} that no test caught:`,un(n,o)):""})}function C(n){const{record:t}=n,{audit:o,coverage:u,mutation:R}=t;return p(D("Coverage",u?[`Tests ran ${(0,$.
_)(u)}.`,y(n,u),T(n,u)]:(0,m.A6)(t,"coverage")),D("Mutation",R?`Mutation ${(0,$.VY)(R)}.`:(0,m.A6)(t,"mutation")),D("Findings by severity",o?F(n,o)||"None.":m.f),D("Clean dimensions",o?A((0,m.zk)(o)):
m.f),D("Recommended buckets",o?Z(n,o)||"None.":m.f))}function N(n,t=null,o=null){return t===null?"suite":q(n,{file:t,line:o})}function F(n,t){const o=R=>d((0,r.$Q)(R,n.detail.width)),u=({id:R,file:M,line:P,
title:W,evidence:Y,fix:J})=>[e(R),N(n,M,P),`**${o(W)}**<br>${o(Y)}`,J];return p([...new Set(t.findings.map(({severity:R})=>R))].flatMap(R=>{const M=t.findings.filter(P=>P.severity===R).map(u);return[`\
#### ${R}: ${(0,h.hS)(M.length,"finding")}`,O(n,["Id","Where","Finding","Fix"],M)]}))}function Z(n,t){const o=t.buckets.map((u,R)=>[`${R+1}`,N(n,u.file),u.severity,(0,m.Sp)(u)]);return O(n,["Order:","\
Where","Severity","Work"],o)}var V=i(32156),H=i(66849),fn=i(25697),_n=i(68426),xn=i(69057);const Ln={listener:"the runner itself",report:"a report file",console:"the console output"};function $n(n,t){
return t&&p(`**${n}**`,t)}function Rn({detail:n},t){return(0,r.$Q)(t,n.width).trim().split(`
`).map(e).join("<br>")}function Cn(n){const{preparations:t,steps:o}=n.record,u=t.map(P=>[`${X[P.passed?"passed":"failed"]} ${P.kind}`,Rn(n,P.command),e(P.directory),P.exit_code===null?"did not finish":
`exit ${P.exit_code}`,(0,h.S5)(P.duration_ms),e(P.log)]),R=o.map(P=>[`${X[P.status]} ${d((0,$.oR)([(0,$.vO)(P),P.leg]))}`,Rn(n,P.command),e(P.directory),P.served_by===null?(0,$.pG)(P):`served by ${e(P.
served_by)}`,P.duration_ms===null?"":(0,h.S5)(P.duration_ms),e(P.log??"")]);return $n("Commands",O(n,["Step","Command","Directory","Ending","Time:","Log"],[...u,...R]))}function bn(n,t){const o=M=>E((0,r.
$Q)(M,n.detail.width)),u=[...t.evidence.map(M=>(0,$.oR)([q(n,M),o(M.what)]," ")),...t.results_from?[`Results come from ${Ln[t.results_from]}.`]:[],...t.reasons.map(o)];return[(0,$.oR)([`**${d((0,$.vO)(
t))}**`,t.framework&&d(t.framework),t.declared?"declared":"detected"]),...u.map(M=>`  - ${M}`)].join(`
`)}function jn({tiers:n,skip:t,projects:o}){return(0,$.oR)([n?`the tiers ${n.join(", ")}`:"all configured tiers",t.length>0&&`without ${t.join(", ")}`,o&&`in ${o.map(e).join(", ")}`],", ")}function Nn({
record:{run:n,environment:t,execution_summary:o}}){const u=Object.entries(t.dependencies).map(([M,P])=>e(`${M} ${P}`)),R={Time:`${n.started_at} to ${n.finished_at} (UTC), ${(0,h.S5)(o.duration_ms)}`,Host:d(
`${t.host} (${t.os}, ${t.arch})`),Runtime:t.runtime_version&&e(t.runtime_version),Tools:u.join(", "),Selection:n.mode!=="report"&&jn(n.selection),"Working directory":e(n.working_directory),Config:n.config_file&&
e(n.config_file),Commit:n.commit&&e(n.commit.sha),Tiergate:`${d(n.tiergate_version)}, mode ${n.mode}`};return $n("Environment",A(Object.entries(R).flatMap(([M,P])=>P?`${M}: ${P}`:[])))}function Wn(n){
const{record:t,detail:o}=n;if(!o.appendix||(0,H.xx)(t))return"";const u=(0,r.Dt)([...t.steps,...t.left_out],o.rows,R=>bn(n,R));return w("Commands, detection and environment",Cn(n),$n("What was detecte\
d, and why",A(u)),Nn(n))}function kn(n){const{ci:t=[],run:o}=n.record,u=(0,_n.G)(t).map(({entry:M,status:P,command:W,detail:Y})=>[(0,fn.gb)(M)?P:`**${P}**`,e((0,r.$Q)(W,n.detail.width)),q(n,M),E((0,r.
$Q)(Y,n.detail.width))]),R=o.mode!=="plan"&&!o.leg;return w((0,_n.T)(t,R?"ran here":"are in the plan"),O(n,["Status","Command","Where","Detail"],u))}function Un(n){return D("Unaffected, so not run",sn(
n,(0,xn.W)(n.record)))}function Bn(n){const{flakiest:t=[],slowest:o=[],slower:u=[]}=n.record.trends??{},R=({test_name:W})=>e((0,r.$Q)(W,n.detail.width)),M=t.map(W=>[R(W),...[W.flaky,W.failures,W.runs].
map(String)]),P=o.map(W=>[R(W),(0,h.S5)(W.duration_ms)]);return p(D("Much slower than usual",sn(n,u.map($.uw))),w("Flakiest tests of recent runs",O(n,["Test","Flaky:","Failed:","Runs:"],M)),w("Slowest\
 tests",O(n,["Test","Time:"],P)))}function Kn(n){const t=n.record.findings.filter(o=>o.kind==="guard");return p(D("This change weakens the gate",un(n,t.filter(({level:o})=>o==="error"))),D("Changes to\
 the tests, for review",un(n,t.filter(({level:o})=>o!=="error"))))}function En({detail:n},t,{count:o,names:u}){const R=u.slice(0,n.rows).map(P=>e((0,r.$Q)(P,n.width))),M=o>R.length?[`\u2026 and ${(0,$.
GK)(o-R.length,"more")}`]:[];return o>0?p(`**${t}**`,A([...R,...M])):""}function Fn(n){const{comparison:t}=n.record;return t?w("Tests that differ from the baseline",En(n,"Removed",t.removed),En(n,"New\
ly skipped",t.newly_skipped),En(n,"Added",t.added)):""}var Sn=i(35854);const pn={lines:6,width:240},Gn={new:"**new**","already-failing":"_already failing on the base_"};function vn({detail:n},{finding:t,
test:o}){return e((0,r.$Q)(o?.test_name??t.title,n.width))||"A test with no name"}function Qn({detail:n},{finding:t,test:o}){return d((0,r.$Q)((0,h.TM)(o?.error_message??t.message),Math.min(pn.width,n.
width)))}function On(n,{finding:t,test:o,step:u}){return(0,$.oR)([q(n,t),u?.leg&&d(u.leg),o?.baseline&&Gn[o.baseline],o&&(0,$.u_)(o)])}function wn({detail:n},t){const{finding:o,test:u}=t,R=Math.min(pn.
width,n.width),M=(0,B.ue)(t),P=(0,r.UV)(M.message,{...pn,width:R}),W=(0,B.NI)(M.diff,{lines:n.lines,width:R}).join(`
`),Y=(0,B.tE)(o,R).join(`
`),J=u?(0,B.Gh)(u):"",G=mn=>W?mn.replace(/^(?=.)/gm,"  "):mn,z=(0,$.oR)([G(P),W,G(Y)],`

`),en=u?.reproduce&&u.reproduce.length<=n.width&&`Reproduce: ${e(u.reproduce)}`,hn=J!==P&&J&&I((0,r.UV)(J,n)),gn=`${u?.stack_trace?"Stack":"Whole message"}${en?", and how to reproduce it":""}`;return p(
z&&I(z,W?"diff":"text"),hn?w(gn,en,hn):en)}function Yn(n,t){const[o]=t,u=t.length>1&&`and ${(0,h.hS)(t.length-1,"more test")}`;return(0,$.oR)([vn(n,o),On(n,o),u,Qn(n,o)])}function Vn(n,t){const[o]=t,u=M=>`${X.
failed} **${M}**`;if(t.length===1)return p((0,$.oR)([u(vn(n,o)),On(n,o)]),wn(n,o));const R=(0,r.Dt)(t,n.detail.rows,M=>(0,$.oR)([vn(n,M),On(n,M)]));return p(`${u(`${(0,h.hS)(t.length,"test")} with the\
 same error`)}, such as ${R[0]}`,wn(n,o),w(`The other ${(0,h.hS)(t.length-1,"test")}`,A(R.slice(1))))}function Zn(n,t){const{width:o}=n.detail,u=t.error_message&&d((0,r.$Q)((0,h.TM)(t.error_message),Math.
min(pn.width,o)));return(0,$.oR)([e((0,r.$Q)(t.test_name,o)),q(n,t),u])}const Hn=3,Mn=4,Tn=3;function Dn({detail:n},{message:t,rule:o}){return(0,$.oR)([E((0,r.$Q)((0,h.TM)(t),n.width)),o&&e((0,r.$Q)(o,
n.width))]," ")}function yn(n,t){return(0,$.oR)([q(n,t),Dn(n,t)]," ")}function zn(n,t){const[{finding:o}]=t;if(t.length===1)return yn(n,o);const u=(0,r.Dt)(t,n.detail.rows,P=>q(n,P.finding)).filter(Boolean),
R=w((0,h.hS)(t.length-Tn,"more place"),u.slice(Tn).join(", ")),M=`**${(0,h.hS)(t.length,"time")}:** ${Dn(n,o)}`;return(0,$.oR)([(0,$.oR)([M,u.slice(0,Tn).join(", ")]),R.replace(/^(?=.)/gm,"  ")],`
`)}function Xn(n,t){const{failures:o,rows:u}=n.detail,R=t.slice(0,o).map(Y=>Vn(n,Y)),M=(0,r.Dt)(t.slice(o),u,Y=>Yn(n,Y)),P=Math.min(Math.ceil(Hn/n.inventory.groups.length),o),W=(0,f.XN)(t.slice(P),Y=>Y.
length);return p(R.slice(0,P),w((0,h.hS)(W,"more failure"),R.slice(P),A(M)))}function Jn(n,t){const{kind:o,step:u,causes:R}=t,M=u&&u.project!=="."&&e(u.project),P=o==="test"?Xn(n,R):cn(n,R,W=>zn(n,W));
return n.inventory.groups.length===1&&!M&&(0,H.QA)(n.record,n.inventory).length===0?P:D((0,$.oR)([(0,V.SZ)(t,n.inventory),M]),P)}function qn(n){const{detail:t,inventory:o}=n,u=Y=>Math.ceil(Y/o.groups.
length),R={...n,detail:{...t,failures:u(t.failures),rows:u(t.rows)}},M=(0,r.Dt)(o.groups,t.rows,Y=>Jn(R,Y)),P=M.length>Mn+1?Mn:M.length,W=(0,f.XN)(o.groups.slice(P),({count:Y})=>Y);return p(M.slice(0,
P),w(`${(0,h.hS)(W,"more failure")} in other steps`,M.slice(P)))}function nt({record:n,detail:t}){const o=(0,r.Dt)((0,Sn.D)(n),t.failures,({label:u,command:R,ending:M,output:P,log:W})=>D(`Last output \
of ${d(u)}`,(0,$.oR)([e((0,r.$Q)(R,t.width)),M,W&&`the whole log is ${e(W)}`]),I((0,r.w$)(P,t))));return p(o)}function tt(n){const t=n.record.test_results.filter(o=>o.flaky);return D(`${(0,h.hS)(t.length,
"flaky test")}: both passed and failed`,cn(n,t,o=>Zn(n,o)))}function et(n){const t=n.inventory.warnings,o=(0,r.Dt)(t,n.detail.rows,u=>yn(n,u));return w(`${(0,h.hS)(t.length,"warning")} from linters an\
d compilers`,A(o))}var st=i(84354),ot=i(76538),rt=i(45886);const it=7;function lt({record:n,detail:t}){const o=(0,rt.Z)(n).map(({tier:u,status:R,result:M,tools:P,time:W})=>[(0,$.iI)(R)?`**${u}**`:u,dn(
R),d((0,r.$Q)(M,t.width)),d((0,r.$Q)(P,t.width)),W.replaceAll(" ","\xA0")]);return v(["Tier","Status","Result","Tools","Time:"],o)}function ct(n){const{reports:t}=n.record,u=t.toSorted((M,P)=>+(M.error===
null)-+(P.error===null)).map(({file:M,format:P,error:W})=>[e(M),W===null?d(P??""):`${X.failed} ${E((0,r.$Q)(W,n.detail.width))}`]),R=O(n,["File","Read as"],u);return t.length>it?w((0,h.hS)(t.length,"f\
ile"),R):R}function ut(n){const t=(n.record.matrix?.include??[]).map(o=>[e(o.leg),d(o.name),e(o.directory)]);return O(n,["Leg","Name","Directory"],t)}function at(n){const{record:t,inventory:o}=n,{run:u,
execution_summary:R}=t;if((0,H.xx)(t))return"";const M=o.groups.length+(0,Sn.D)(t).length>0||t.findings.some(({kind:W})=>W==="guard"),P=(W,Y)=>M?D(W,Y):Y;return u.mode==="plan"?P("Legs",ut(n)):u.mode!==
"report"?P("Tiers",lt(n)):P("Reports",p(R.total_tests!==null&&`**Tests:** ${(0,$.WN)(R)}`,ct(n)))}function dt(n){const{run:t,reports:o}=n.record,u=o.map(({file:R,error:M})=>[e(R),M===null?"read":E(M)]);
return t.mode==="merge"?w("Merged records",O(n,["File","Outcome"],u)):""}const ft=120;function Pn({record:n,inventory:t}){return`## ${X[n.verdict==="green"?"passed":"failed"]} ${(0,st.g)(n,t)}`}function mt(n){
const t=(0,H.QA)(n.record,n.inventory),[o=""]=t;return p(Pn(n),t.length===1?E((0,r.$Q)(o,n.detail.width)):sn(n,t))}function ht({record:n}){const t=n.coverage?.changed_lines;return p(t&&`**Coverage of \
this change:** ${(0,$.vp)(t)}`,n.proof&&`**Proof:** ${(0,ot.Q)(n.proof)}`,n.comparison&&`**Against the baseline:** ${(0,$.VF)(n.comparison)}`)}function gt({record:n}){return`<sub>Tiergate / ${d((0,r.$Q)(
n.run.name,ft))} \xB7 ${(0,h.S5)(n.execution_summary.duration_ms)}</sub>`}var _t=i(24325),pt=i(43228);const $t=["failed","blocked","partial","passed","not-selected"];function Et(n){const t=$t.find(R=>n.
some(M=>M.status===R));if(!t)return"";const o=(0,_t.W_)(n.map(R=>R.counts)),u=o&&((0,$.iI)(t)?(0,$.GK)(o.failed+o.errors,"failed"):(0,$.GK)(o.passed,"passed"));return`${X[t]} ${u||$.ly[t]}`}function vt(n){
const{steps:t}=n.record,o=G=>Number(G.some(z=>(0,$.iI)(z.status))),u=(0,f.c1)(t,G=>`${G.project}
${G.leg}`).sort((G,z)=>o(z)-o(G));if(u.length<2)return"";const R=pt.iB.filter(G=>t.some(z=>z.tier===G)),M=u.map(G=>{const[{project:z,leg:en}]=G;return[(0,$.oR)([e((0,$.j1)(z)),en!==z&&en&&d(en)]),...R.
map(gn=>Et(G.filter(mn=>mn.tier===gn)))]}),P=G=>O(n,["Project",...R],G),W=t.some(G=>G.leg)?"leg":"project",Y=(0,h.hS)(u.length,W),J=u.filter(o).length;return J===0?w(Y,P(M)):D(Y,P(M.slice(0,J)),w((0,h.
hS)(u.length-J,`green ${W}`),P(M.slice(J))))}function In(n){return["failed","missing","unfinished"].includes(n)}function Ot(n){const{record:t,detail:o}=n,u=t.steps.flatMap(G=>G.lifecycle?{step:G,...G.
lifecycle}:[]),R=G=>{const z=G.replace("-"," ");return In(G)?`**${z}**`:z},M=u.map(({step:G,run_id:z,setup:en,test:hn,evidence:gn,teardown:mn})=>[`${X[G.status]} ${d((0,$.vO)(G))}`,...[en,hn,gn,mn].map(
R),e(z)]),P=u.flatMap(({step:G,kept_folder:z})=>z===null?[]:`${d((0,$.vO)(G))} keeps its folder for the clean-up: ${e(z)}`),W=u.flatMap(G=>G.evidence_files),Y=p(O(n,["Suite","Set-up","Test","Evidence",
"Teardown","Run id"],M),A((0,r.Dt)(P,o.rows,String)),w((0,h.hS)(W.length,"evidence file"),A((0,r.Dt)(W,o.rows,e))));return(u.some(({setup:G,evidence:z,teardown:en})=>[G,z,en].some(In))?D:w)("Set-up, e\
vidence and teardown",Y)}const Tt=60,Rt=[mt,qn,nt,Kn,({detail:n})=>An(n.cut),at,ht,kn,tt,vt,Un,Ot,n=>n.record.run.mode==="audit"?C(n):p(x(n),b(n)),n=>D("Residual risks",sn(n,(0,H.vW)(n.record))),n=>(n.
record.verdict==="green"?w:D)("Notes",sn(n,n.record.notes)),et,Fn,Bn,dt,Wn,gt];function An(n){return n===null?"":`> Cut to fit the size limit: ${n}. The whole is \`test-report.md\`, in the folder that t\
he \`output-directory\` output names.`}function St(n,{maxBytes:t=1/0}={}){const o=(0,V.o8)(n),u=(0,f.XN)(o.groups,M=>M.causes.length),R=M=>Math.min(M.failures,u)*Tt<=t;for(const M of ln.filter(R)){const P=`${p(
Rt.map(W=>W({record:n,inventory:o,detail:M})))}
`;if(Buffer.byteLength(P)<=t)return P}return(0,r.Wp)(`${p(Pn({record:n,inventory:o}),An("all but the verdict"))}
`,t)}}),13629:((Q,j,i)=>{i.d(j,{$Q:()=>m,Dt:()=>l,TN:()=>c,UV:()=>s,Wp:()=>r,w$:()=>g});var f=i(4461);const h="\u2026";function m(e,S){return e.length<=S?e:e.slice(0,S-1).replace(/[\ud800-\udbff]$/,"")+
h}function r(e,S){if(Buffer.byteLength(e)<=S)return e;const L=new Uint8Array(Math.max(0,S-Buffer.byteLength(h)));return e.slice(0,new TextEncoder().encodeInto(e,L).read)+h}function c(e){return(0,f.wh)(
e).replace(/[^\S ]\s*/g," ").trim()}function a(e){return(0,f.wh)(e).replace(/^\n+/,"").trimEnd().split(`
`)}function s(e,{lines:S,width:L}){const k=a(e),d=k.slice(0,S).map(E=>m(E,L));return k.length>S&&d.push(`${h} ${(0,f.hS)(k.length-S,"more line")}`),d.join(`
`)}function g(e,{lines:S,width:L}){const k=a(e),d=k.slice(-S).map(E=>m(E,L));return k.length>S&&d.unshift(`${h} ${(0,f.hS)(k.length-S,"earlier line")}`),d.join(`
`)}function l(e,S,L){const k=e.slice(0,S).map(d=>L(d));return e.length>S&&k.push(`${h} and ${(0,f.hS)(e.length-S,"more","more")}`),k}}),95037:((Q,j,i)=>{i.d(j,{b:()=>un});var f=i(4461),h=i(20194),m=i(
13629),r=i(30423),c=i(83112);const a=20;function s(O,U,K){const{coverage:_,mutation:y}=U,T=(C,N)=>(0,r.FY)(O("bold",C),N.length>0?N:["None."]),x=(0,m.Dt)(K.findings,a,({severity:C,file:N,line:F,title:Z,
evidence:V})=>{const H=O("cyan",(0,r.n8)(N?`${N}:${F}`:"suite"));return`${C.padEnd(6)}  ${H}  ${(0,r.n8)(`${Z}. ${V}`)}`}),b=(0,m.Dt)(K.buckets,a,C=>`${O("cyan",(0,r.n8)(C.file??"suite"))}  ${(0,h.Sp)(
C)}`);return[T("Coverage",[_?(0,c._)(_):(0,h.A6)(U,"coverage")]),T("Mutation",[y?(0,c.VY)(y):(0,h.A6)(U,"mutation")]),T("Findings by severity",x),T("Clean dimensions",(0,h.zk)(K)),T("Recommended bucke\
ts",b)]}var g=i(33542),l=i(84354),e=i(32156),S=i(87288),L=i(76538),k=i(66849),d=i(6644),E=i(35854);const I={groups:10,tests:10,diagnostics:20,members:3,commands:5},p={lines:4,width:200},D={lines:16,width:200},
w={"-":"green","+":"red","\u2026":"dim"},A={lines:15,width:200};function v(O,{finding:U,test:K}){const _=O("bold",(0,r.n8)(K?.test_name??U.title));return(0,c.oR)([_,O("cyan",(0,r.n8)((0,c.Z9)(U))),K?.
baseline&&`(${K.baseline.replace("-"," ")})`,K&&O("yellow",(0,c.u_)(K))],"  ")}function $(O,U,K){const[_]=U,{finding:y,test:T}=_,{message:x,diff:b}=(0,g.ue)(_),C=[(0,m.UV)(x,p),...(0,g.NI)(b,D).map(F=>{
const Z=w[F.charAt(0)];return Z?O(Z,F):F}),...(K?(0,g.tE)(y,p.width):[]).map(F=>F.startsWith(">")?F:O("dim",F)),...U.length>1?(0,m.Dt)(U,I.members,F=>v(O,F)):[],T?.reproduce&&O("dim",`$ ${(0,r.n8)(T.reproduce,
1/0)}`)],N=U.length>1?O("bold",`${(0,f.hS)(U.length,"test")} with the same error`):v(O,_);return(0,c.oR)([`${O("red","\u2717")} ${N}`,(0,r.gu)((0,c.oR)(C,`
`))],`
`)}function B(O,U){const[{finding:K}]=U,_=U.length>1&&`(and ${(0,f.hS)(U.length-1,"more place")})`,y=[O("cyan",(0,r.n8)((0,c.Z9)(K))),(0,r.n8)((0,f.TM)(K.message)),O("dim",(0,r.n8)(K.rule??"")),_];return(0,c.
oR)(y,"  ")}function nn(O,U,K){const{kind:_,step:y,causes:T}=U,x=(0,c.oR)([(0,e.SZ)(U,K),y?.project!=="."&&y?.project]),b=(0,d.pD)(T,([{finding:N}])=>(0,c.Z9)(N)),C=_==="test"?(0,m.Dt)(T,I.tests,N=>$(
O,N,b.includes(N))):(0,m.Dt)(T,I.diagnostics,N=>B(O,N));return(0,r.FY)(O("bold",(0,r.n8)(x)),C)}function on(O,U,K){return[...(0,m.Dt)(K.groups,I.groups,_=>nn(O,_,K)),...(0,m.Dt)((0,E.D)(U),I.commands,
({label:_,command:y,ending:T,output:x})=>(0,r.FY)(O("bold",`Last output of ${(0,r.n8)(_)}`),[O("dim",`$ ${(0,r.n8)(y)}  (${T})`),(0,m.w$)(x,A)]))]}var rn=i(45886),an=i(69057);const ln=15,X={passed:["g\
reen","\u2713"],partial:["yellow","!"],failed:["red","\u2717"],blocked:["red","\u2717"],unavailable:["dim","-"],"not-selected":["dim","-"],unaffected:["green","="]};function tn(O){return(0,m.Dt)(O,ln,
U=>`- ${(0,r.n8)(U,1e3)}`)}function dn(O,U){if(U.run.mode==="plan"){const T=(U.matrix?.include??[]).map(({leg:x,name:b})=>[(0,r.n8)(x),b===x?"":(0,r.n8)(b)]);return(0,r.FY)(O("bold","Legs"),(0,r.YB)(T))}
if(U.run.mode==="report"){const T=(0,m.Dt)(U.reports,ln,({file:b,format:C,error:N})=>c.oR([(0,r.n8)(b),N===null?O("dim",C??""):O("red","unreadable")],"  ")),x=U.execution_summary;return c.oR([(0,r.FY)(
O("bold","Files"),T),x.total_tests!==null&&`Tests: ${c.WN(x)}`],`

`)}const K=(0,rn.Z)(U),_=K.filter(({status:T})=>X[T][0]==="dim").map(({tier:T,status:x,result:b})=>O("dim",`- ${c.ly[x]}: ${T}${b&&` (${b})`}`)),y=K.filter(({status:T})=>X[T][0]!=="dim").map(({tier:T,
status:x,result:b,tools:C,time:N})=>{const[F,Z]=X[x],V=O(F,c.ly[x]);return[`${O(F,Z)} ${T}`,V,(0,r.n8)(b),O("dim",(0,r.n8)(C)),O("dim",N)]});return(0,r.gu)([...(0,r.YB)(y),..._].join(`
`))}function q(O,U,K){const _=U.findings.filter(y=>y.kind===K&&(K==="guard"||y.file));return(0,m.Dt)(_,ln,y=>c.oR([O("cyan",(0,r.n8)(c.Z9(y))),(0,r.n8)((0,g.NK)(y))],"  "))}function cn(O,U){const{coverage:K,
mutation:_}=U,y=(b,C)=>(0,r.FY)(O("bold",b),C)||O("bold",b),T=(K&&K.projects.length>1?K.projects:[]).map(b=>[(0,r.n8)(b.directory),c.M0(b.percent,20),c.OP(b)]),x=K?.changed_lines&&c.vp(K.changed_lines);
return[K?y(c.oR([`Coverage: ${c._(K)}`,x]),[...(0,r.YB)(T),...q(O,U,"coverage")]):"",_?y(`Mutation ${c.VY(_)}`,q(O,U,"mutant")):""]}function sn(O,U,K){const[_,y]=X[U.verdict==="green"?"passed":"failed"],
T=O("bold",O(_,`${y} ${(0,l.g)(U,K)}`)),x=O("dim",`(${(0,f.S5)(U.execution_summary.duration_ms)})`),b=tn((0,k.QA)(U,K));return[`${T} ${x}`,...b.map(r.gu)].join(`
`)}function un(O,{colour:U,quiet:K}){const _=(0,S.C)(U);if((0,k.xx)(O)){const C=[...O.reasons,...O.notes].map(f.wh);return`${_("red","\u2717")} ${C.join(`
`)}
`}const y=(0,e.o8)(O),T=O.test_results.filter(C=>C.flaky),x=[...on(_,O,y),(0,r.FY)(_("bold","Changes to the gate and the tests"),q(_,O,"guard"))];if(K){const C=O.risks.length>0&&_("dim",`The full repo\
rt names ${(0,f.hS)(O.risks.length,"residual risk")}.`);return`${c.oR([...x,c.oR([sn(_,O,y),C],`
`)],`

`)}
`}const b=[...x,(0,r.FY)(_("yellow","Flaky: both passed and failed"),(0,m.Dt)(T,ln,C=>(0,r.n8)(C.test_name))),...O.audit?s(_,O,O.audit):cn(_,O),O.proof&&`Proof: ${(0,L.Q)(O.proof)}`,O.comparison&&`Aga\
inst the baseline: ${c.VF(O.comparison)}`,(0,r.FY)(_("bold","Unaffected, so not run"),tn((0,an.W)(O))),(0,r.FY)(_("yellow","Much slower than usual"),tn((O.trends?.slower??[]).map(c.uw))),(0,r.FY)(_("y\
ellow","Residual risks"),tn((0,k.vW)(O))),(0,r.FY)(_("bold","Notes"),tn(O.notes)),dn(_,O),sn(_,O,y)];return`${c.oR(b,`

`)}
`}}),30423:((Q,j,i)=>{i.d(j,{FY:()=>c,YB:()=>a,gu:()=>r,n8:()=>m});var f=i(4461),h=i(13629);function m(s,g=300){return(0,h.$Q)((0,h.TN)(s),g)}function r(s){return s.replace(/^(?=.)/gm,"  ")}function c(s,g){
return g.length>0?`${s}
${r(g.join(`
`))}`:""}function a(s){const g=(S="")=>(0,f.wh)(S).length,l=(s[0]??[]).map((S,L)=>Math.max(...s.map(k=>g(k[L])))),e=(S,L)=>l[L]?S+" ".repeat(l[L]-g(S)+2):"";return s.map(S=>S.map(e).join("").trimEnd())}}),
45886:((Q,j,i)=>{i.d(j,{Z:()=>k});var f=i(6644),h=i(24325),m=i(4461),r=i(43228),c=i(23803),a=i(69057),s=i(83112);const g=["not-selected","unavailable"];function l(d,E){const I=new Set(E.map(w=>w.id)),
p=d.findings.filter(w=>w.kind==="diagnostic"&&I.has(w.step)),D=p.filter(w=>w.level==="error").length;return(0,s.oR)([(0,s.GK)(D,"error","errors"),(0,s.GK)(p.length-D,"warning","warnings")],", ")}function e(d,E,I){
if(E==="coverage")return d.coverage?(0,s._)(d.coverage):"";if(E==="mutation")return d.mutation?(0,s.VY)(d.mutation):"";if(!(0,r.lG)(E))return l(d,I);const p=(0,h.W_)(I.map(w=>w.counts)),D=I.filter(w=>!w.
counts&&!(0,s.iI)(w.status)).length;return p?(0,s.oR)([(0,s.WN)(p),D>0&&`${(0,m.hS)(D,"step")} unmeasured`]):D?"counts unmeasured":""}function S(d){const E=(0,f.dM)(d.map(D=>D.project));if(E.length<2)
return"";const I=(0,f.dM)(d.filter(D=>(0,s.iI)(D.status)).map(D=>D.project)),[p]=I;return p===void 0?(0,m.hS)(E.length,"project"):`red in ${I.length===1?(0,s.j1)(p):`${I.length} of ${E.length} project\
s`}`}function L(d,E,I){if(I.length===0)return"";const p=I.filter(A=>(0,s.iI)(A.status)),D=e(d,E,I);if(p.length>0&&p.every(A=>(0,s.Oz)(A,d.steps)))return(0,s.oR)([D,"its tests are red"]);const w=D?p.filter(
A=>A.timed_out):p.filter(A=>A.status!=="blocked");return(0,s.oR)([D,(0,f.dM)(w.map(s.pG)).join(", "),S(I)])}function k(d){const E=d.tiers.map(({name:p,status:D})=>{const w=d.steps.filter(B=>B.tier===p),
A=w.length>0?w:d.left_out.filter(B=>B.tier===p),v=(0,a.x)((0,c.PJ)(d).filter(B=>B.tier===p),w.length===0),$=(0,f.XN)(w,B=>B.served_by===null?B.duration_ms:null);return{tier:p,status:D,result:D==="unav\
ailable"?"not configured, so a residual risk":(0,s.oR)([L(d,p,w),v]),tools:(0,f.dM)(A.map(B=>B.framework)).join(", "),time:$>0?(0,m.S5)($):""}}),I=g.flatMap(p=>{const[D,...w]=E.filter(A=>A.status===p);
return D?{...D,tier:[D,...w].map(({tier:A})=>A).join(", "),tools:""}:[]});return[...E.filter(({status:p})=>!g.includes(p)),...I]}}),69057:((Q,j,i)=>{i.d(j,{W:()=>s,x:()=>a});var f=i(6644),h=i(4461),m=i(
23803),r=i(13629);const c=20;function a(g,l){if(g.length===0)return"";const e=(0,f.dM)(g.map(({passed_on:L})=>L&&(0,h.CQ)(L))),S=e.length===1?`passed ${e[0]}`:e.length>1?"passed on earlier commits":"i\
ts command chose no test";return l?S:`${(0,h.hS)(g.length,"step")} unaffected`}function s(g){return(0,f.c1)((0,m.PJ)(g),({reasons:l})=>l[0]).map(l=>{const[{passed_on:e,reasons:S}]=l,L=(0,r.Dt)(l,c,({id:k})=>k).
join(", ");return e?`${L} passed ${(0,h.CQ)(e)}, on the same inputs.`:`${L}: ${S.join(" ")}`})}}),83112:((Q,j,i)=>{i.d(j,{GK:()=>s,M0:()=>D,OP:()=>k,Oz:()=>r,VF:()=>p,VY:()=>I,WN:()=>g,Z9:()=>l,_:()=>d,
iI:()=>m,j1:()=>c,ly:()=>h,oR:()=>a,pG:()=>L,u_:()=>w,uw:()=>A,vO:()=>S,vp:()=>E});var f=i(4461);const h={passed:"passed",partial:"partial",failed:"failed",blocked:"blocked",unavailable:"UNAVAILABLE",
"not-selected":"not selected",unaffected:"unaffected"};function m(v){return v==="failed"||v==="blocked"}function r(v,$){return $.some(({id:B,status:nn})=>B===v.served_by&&m(nn))}function c(v){return v===
"."?"(root)":v}function a(v,$=" \xB7 "){return v.filter(Boolean).join($)}function s(v,$,B=$){return v?(0,f.hS)(v,$,B):""}function g(v){const $=[s(v.failed,"failed"),s(v.errors,"error","errors"),s(v.passed,
"passed")+(v.flaky?` (${s(v.flaky,"flaky")})`:""),s(v.skipped,"skipped")];return a($,", ")||"no tests"}function l({file:v,line:$,end_line:B}){return v===null||$===null?v??"":B!==void 0&&B>$?`${v}:${$}\
-${B}`:`${v}:${$}`}function e(v){const $=v.shard&&`shard ${v.shard.index}/${v.shard.total}`;return a([v.check,v.project!=="."&&v.project,$],", ")}function S(v){return a([v.tier,e(v)])}function L(v){return v.
timed_out?"timed out":v.signal?`ended by ${v.signal}`:v.exit_code===null?"did not run":`exit ${v.exit_code}`}function k({percent:v,at_least:$}){return`${$?"at least ":""}${(0,f.fL)(v)}`}function d(v){
return`${k(v)} of ${v.metric}${v.target?` (target ${v.target}%)`:""}`}function E({covered:v,total:$,percent:B}){return B===null?"no coverable line changed":`${(0,f.fL)(B)} of changed lines (${v} of ${$}\
)`}function I(v){const $=[(0,f.hS)(v.killed,"killed","killed"),(0,f.hS)(v.survived,"survived","survived"),s(v.no_coverage,"uncovered"),s(v.timeout,"timed out")];return a([v.score!==null&&`score ${(0,f.
fL)(v.score)}`,a($,", ")],": ")}function p(v){const{coverage_change:$,duration_change_ms:B}=v,nn=Number($?.toFixed(2)),on=[s(v.new_failures,"new failure","new failures"),s(v.already_failing,"already f\
ailing"),s(v.added.count,"test added","tests added"),s(v.removed.count,"test removed","tests removed"),s(v.newly_skipped.count,"newly skipped")];return a([a(on)||"no change in the tests",$!==null&&(nn?
`coverage ${nn>0?"+":""}${nn} points`:"coverage unchanged"),B?`${(0,f.S5)(Math.abs(B))} ${B>0?"slower":"faster"}`:""])}function D(v,$=10){const B=Math.min($,Math.max(0,Math.floor(v*$/100)));return"\u2588".
repeat(B)+"\u2591".repeat($-B)}function w({history:v}){if(!v||v.runs<2)return"";const{runs:$,failures:B,flaky:nn}=v;return B===1&&nn===0?`first failure in ${$} runs`:`${nn>0?"flaky: ":""}failed in ${B}\
 of the last ${$} runs`}function A({step:v,duration_ms:$,usual_ms:B}){return`${v} took ${(0,f.S5)($)}. It usually takes ${(0,f.S5)(B)}.`}}),69757:((Q,j,i)=>{i.d(j,{Qo:()=>d,_K:()=>L,bd:()=>g,rf:()=>e,
s0:()=>k});var f=i(31421),h=i.n(f),m=i(73024),r=i.n(m),c=i(76760),a=i.n(c),s=i(41228);const g=["-c","core.quotePath=false","-c","core.fsmonitor=false"],l=/^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR)$/;
function e(E){if((0,m.existsSync)((0,c.join)(E,".git")))return E;const I=(0,c.dirname)(E);return I===E?null:e(I)}function S(E){const{GITHUB_ACTIONS:I,GITHUB_WORKSPACE:p=""}=process.env;if(I!=="true"||
!(0,m.existsSync)(p)||!(0,m.existsSync)(E))return{};const D=e((0,m.realpathSync)(E));return D===null||(0,s.R)((0,m.realpathSync)(p),D)===null?{}:{GIT_DIR:(0,c.join)(D,".git"),GIT_WORK_TREE:D}}function L(E){
const I={GIT_TERMINAL_PROMPT:"0",GIT_OPTIONAL_LOCKS:"0"};for(const[p,D]of Object.entries(process.env))D!==void 0&&!l.test(p)&&(I[p]=D);return{...I,...S(E)}}function k(E,I,p={}){const{status:D,stdout:w}=(0,f.
spawnSync)("git",[...g,...I],{cwd:E,env:{...L(E),...p.env},input:p.input??"",maxBuffer:1/0,windowsHide:!0});return D===0?w:null}function d(E){const I=String(k(E,["cat-file","--batch"],{input:`HEAD
HEAD^
`})),[p=""]=I.split(`

`,1),D=/^(\w+) commit /.exec(p)?.[1],w=p.match(/(?<=^parent )\w+$/gm)??[];return D?{sha:D,parents:w,hasFirstParent:!I.endsWith(`HEAD^ missing
`)}:null}}),41228:((Q,j,i)=>{i.d(j,{R:()=>m,p:()=>r});var f=i(76760),h=i.n(f);function m(c,a){const s=(0,f.relative)(c,a).replaceAll(f.sep,"/");return s===".."||s.startsWith("../")||(0,f.isAbsolute)(s)?
null:s||"."}function r(c,a){return m(c,a)??a.replaceAll(f.sep,"/")}})};
