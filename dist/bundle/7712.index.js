"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var D=Object.defineProperty;var b=Object.getOwnPropertyDescriptor;var I=Object.getOwnPropertyNames;var C=Object.prototype.hasOwnProperty;var $=(M,m)=>{for(var u in m)D(M,u,{get:m[u],enumerable:!0})},L=(M,m,u,f)=>{if(m&&typeof m=="object"||typeof m=="function")for(let g of I(m))!C.call(M,g)&&g!==u&&D(M,g,{get:()=>m[g],enumerable:!(f=b(m,
g))||f.enumerable});return M};var j=M=>L(D({},"__esModule",{value:!0}),M);var U={};$(U,{id:()=>N,ids:()=>K,modules:()=>B});module.exports=j(U);const N=7712,K=[7712],B={98614:((M,m,u)=>{u.d(m,{F6:()=>E,KE:()=>g,c0:()=>d,oB:()=>v});var f=u(21112);const g="tiergate:accept";function v(r){
return r.some(o=>o.toLowerCase()===g)}function p({setting:r,adopts:o,inMergeQueue:a,labels:e}){return v(e)?`the label ${g} accepts it`:a?"a merge queue has no labels with which to accept it":o?"this c\
hange adopts Tiergate":r===null?"the base's config is broken":r==="warn"?"the base sets guard to warn":null}function E(r,o){const a=r.filter(({level:s})=>s==="error"),e=p(o),n=({file:s,line:i})=>s===null?
"":` (${s}${i===null?"":`:${i}`})`,t=s=>`guard: ${s.title}${n(s)}.`;if(e===null){const s=o.labelsForbidden?`Undo it, or accept it with the label ${g} and push again. A re-run cannot see the label unti\
l the job has the permission \`pull-requests: read\`.`:`Undo it, or accept it with the label ${g} and run the job again.`;return{findings:[...r],judgement:(0,f.bn)(a.map(i=>(0,f.wv)("guard",`${t(i)} ${s}`)))}}
return{findings:r.map(s=>s.level==="error"?{...s,level:"warning",severity:"Medium"}:s),judgement:(0,f.bn)(a.map(s=>(0,f.kw)("guard",`${t(s)} This is only a warning, because ${e}.`)))}}function d({ref:r,
why:o,gatesChangedLines:a}){const[e=""]=o.trim().split(`
`,1),n=`Tiergate could not fetch the base commit ${r}, so the guard did not run and changed lines were not measured. ${e.replace(/^(?:fatal|error):/,"git says:").replace(/\.?$/,".")} The job needs git\
, a checkout, and \`contents: read\` or \`fetch-depth: 0\`.`;return{...(0,f.bn)([(0,f.kw)("no-base",n),a?(0,f.wv)("no-base",`coverage.changed-lines cannot be checked without the base ${r}. Fetch the b\
ase, or remove the target.`):f.CQ]),findings:[{kind:"run",level:"warning",severity:"Medium",rule:"no-base",title:"The change was not compared with its base",message:n,file:null,line:null,step:null}]}}}),
21112:((M,m,u)=>{u.d(m,{CQ:()=>f,Cv:()=>r,HP:()=>v,Z5:()=>E,bn:()=>d,kw:()=>p,wv:()=>g});const f={reasons:[],risks:[]};function g(o,a){return{...f,reasons:[{code:o,text:a}]}}function v(o,a){return{...f,
reasons:[{code:o,text:a,summary_only:!0}]}}function p(o,a){return{...f,risks:[{code:o,text:a}]}}function E({cause:o,remedy:a,category:e}){return{...f,reasons:[{code:"blocked",text:o,remedy:a,category:e}]}}
function d(o){return{reasons:o.flatMap(({reasons:a})=>a),risks:o.flatMap(({risks:a})=>a)}}function r(o,{reasons:a,risks:e}){const n=t=>({...t,step:o});return{reasons:a.map(n),risks:e.map(n)}}}),36721:((M,m,u)=>{
u.d(m,{av:()=>r,eB:()=>n,hH:()=>E,oX:()=>d});var f=u(6644),g=u(4461),v=u(98614),p=u(21112);function E(t,s){return{status:"not-applicable",reason:s,level:t,tests:[]}}function d(t,s,i=[]){const l=_=>s.some(
({on_base:O})=>O===_),c=l("ERROR")||!l("PASS")||i.length>0;return{status:l("FAIL")?"proven":c?"weak":"unproven",reason:null,level:t,...i.length>0&&{kept_files:[...i]},tests:[...s]}}function r(t){const s=t.
some(l=>l.level==="fail")?"fail":"warn",i=(0,f.pD)(t.flatMap(l=>l.tests),l=>JSON.stringify(l));return i.length>0?d(s,i,(0,f.dM)(t.flatMap(l=>l.kept_files??[]))):t[0]}function o({level:t},{labels:s,inMergeQueue:i}){
return t==="warn"?"prove is set to warn":(0,v.oB)(s)?`the label ${v.KE} accepts it`:i?"a merge queue has no labels with which to accept it":null}function a(t,s){const[{file:i,line:l,test_name:c}]=t,h=t.
length===1?`"${c}" does`:`${(0,g.hS)(t.length,"new test")} of this file do`;return{kind:"proof",severity:s?"High":"Medium",level:s?"error":"warning",title:"No new test fails without this change",message:`${h}\
 not fail with the base's source. Add a test that fails there.`,file:i,line:l,step:null}}function e({tests:t,kept_files:[s]=[]}){const i=t.filter(({added:c,on_base:h})=>c&&h==="PASS"),l=s?`The change \
also edits ${s}, which stayed in place, so the test may depend on that edit.`:"If it is meant to test this change, make it check the new behaviour.";return(0,f.c1)(i,({file:c,line:h})=>`${c}:${h}`).map(
([{file:c,line:h,test_name:_}])=>({kind:"proof",severity:"Low",level:s?"notice":"warning",title:"This new test also passes without the change",message:`"${_}" passes with the base commit's source. ${l}`,
file:c,line:h,step:null}))}async function n(t,s){if(t?.status!=="unproven")return{...p.CQ,findings:t&&e(t)};const l={labels:(t.level==="fail"?await s?.labels():void 0)?.names??[],inMergeQueue:s?.event===
"merge-queue"},c=o(t,l),h="prove: No new test fails without this change.",_=`Add one that does. If the change keeps all behaviour, accept it with the label ${v.KE}.`;return{...c===null?(0,p.wv)("unpro\
ven",`${h} ${_}`):(0,p.kw)("unproven",`${h} This is only a warning, because ${c}.`),findings:(0,f.c1)(t.tests,({file:O,line:P,added:A})=>A?`${O}:${P}`:O).map(O=>a(O,c===null))}}}),41564:((M,m,u)=>{u.d(
m,{H:()=>v});var f=u(62401),g=u(55059);class v{projects=new Map;addFile(r,o,a,e){this.fileTally(r,o).add(a,e)}addTotal(r,{metric:o,percent:a,covered:e,total:n}){n!==0&&this.projectTally(r).totals.push(
e===void 0||n===void 0?{metric:o,covered:null,total:null,percent:a}:{metric:o,covered:e,total:n,percent:(0,f.pR)(e,n)})}addRecord({projects:r,files:o}){for(const a of o)this.fileTally(a.project,a.file).
addRecord(a);for(const{directory:a,metric:e,covered:n,total:t,percent:s,at_least:i}of r)this.projectTally(a).totals.push({metric:e,covered:n,total:t,percent:s,...i&&{at_least:!0}})}figureOf(r){const o=this.
projects.get(r);return o?p(o.files)??(0,f.kg)(E(o.totals)):null}summarise(r){const o=[...this.projects.keys()].sort().flatMap(c=>{const h=this.figureOf(c);return h?[{directory:c,...h,target:r(c)}]:[]}),
a=this.fileRecords(),e=new Set(a.map(({project:c})=>c)),n=p((0,g.X)(a)),t=[...this.projects].flatMap(([c,{totals:h}])=>e.has(c)?[]:E(h)),s=(0,f.kg)(n?[n,...t]:t);if(!s)return null;const[i=null,...l]=new Set(
o.map(c=>c.target));return{...s,target:l.length>0?null:i,changed_lines:null,projects:o,files:a}}fileRecords(){return[...this.projects].flatMap(([r,{files:o}])=>[...o].map(([a,e])=>e.toRecord(a,r))).filter(
({total:r})=>r>0).sort((r,o)=>r.percent-o.percent||o.total-r.total||(r.file<o.file?-1:1))}projectTally(r){const o=this.projects.get(r)??{files:new Map,totals:[]};return this.projects.set(r,o),o}fileTally(r,o){
const{files:a}=this.projectTally(r),e=a.get(o)??new g.N;return a.set(o,e),e}}function p(d){return(0,f.dz)([...d.values()].map(r=>r.counts()))}function E(d){const r=d.toSorted((o,a)=>o.percent-a.percent);
return[...new Map(r.map(o=>[o.total??o,o])).values()]}}),62401:((M,m,u)=>{u.d(m,{dz:()=>v,kg:()=>E,pR:()=>g});var f=u(6644);function g(d,r){return d*100/r}function v(d){const r=d.filter(({total:t})=>t>
0),[o]=r;if(!o)return null;const a=(0,f.XN)(r,t=>t.covered),e=(0,f.XN)(r,t=>t.total);return{metric:r.every(t=>t.metric===o.metric)?o.metric:"lines and statements",covered:a,total:e,percent:g(a,e)}}function p(d){
return d.covered!==null&&d.total!==null}function E(d){const r=v(d.filter(p)),o=[...d.filter(n=>!p(n)),...r?[r]:[]],[a]=o.sort((n,t)=>n.percent-t.percent);if(!a)return null;if(o.length===1)return a;const e=o.
every(n=>n.percent===a.percent&&!n.at_least);return{...a,covered:null,total:null,...e?{}:{at_least:!0}}}}),55059:((M,m,u)=>{u.d(m,{N:()=>r,X:()=>e});var f=u(6644),g=u(62401),v=u(76575),p=u(7395);class E{byFormat=new Map;recorded=null;add(t,s){
const i=this.byFormat.get(t)??new Map;this.byFormat.set(t,i);for(const{line:l,name:c,ran:h}of s){const _=i.get(l)??new Map;i.set(l,_.set(c,h||_.get(c)===!0))}}addRecorded(t){this.recorded=this.recorded?
d(this.recorded,t):t}list(){return this.byFormat.size===0?this.recorded?.slice():this.recorded?d(this.recorded,this.reported()):this.reported()}reported(){const t=new Map;for(const s of this.byFormat.
values())for(const[i,l]of s){const c=[...l].filter(([,h])=>!h).map(([h])=>h);c.length<(t.get(i)?.length??1/0)&&t.set(i,c)}return[...t].sort(([s],[i])=>s-i).flatMap(([s,i])=>i.map(l=>({line:s,name:l})))}}
function d(n,t){const s=new Set(t.map(({line:i,name:l})=>`${i} ${l}`));return n.filter(({line:i,name:l})=>s.has(`${i} ${l}`))}class r{blocks=new Map;lines=new Map;bareCounts={covered:0,total:0};functions=new E;branches=new E;candidates;add(t,s){
this.candidates??=s;const{format:i,functions:l,branches:c}=t;this.merge(t),l?.length&&this.functions.add(i,l),c?.length&&this.branches.add(i,c)}addRecord({lines:t,blocks:s,covered:i,total:l,never_ran:c,
candidates:h}){this.candidates??=h,this.merge({lines:t&&(0,p.AL)(t),blocks:s&&(0,p.JV)(s),counts:{covered:i,total:l}}),c?.functions&&this.functions.addRecorded(c.functions),c?.branches&&this.branches.
addRecorded(c.branches)}counts(){if(this.blocks.size>0){const s=[...this.blocks.values()];return{metric:"statements",covered:a(s.filter(l=>l.covered)),total:a(s)}}const{lines:t}=this;return t.size===0?
{metric:"lines",...this.bareCounts}:{metric:"lines",covered:[...t.values()].filter(Boolean).length,total:t.size}}coverableLines(){if(this.blocks.size===0)return this.lines;const t=new Map;for(const{span:s,
statements:i,covered:l}of this.blocks.values()){const[c=0,h=c]=s.split(",").map(_=>parseInt(_));if(i>0)for(const _ of(0,v.hl)({first:c,last:h}))o(t,_,l)}return t}toRecord(t,s){const{covered:i,total:l}=this.
counts(),c={file:t,project:s,covered:i,total:l,percent:(0,g.pR)(i,l)};this.candidates&&(c.candidates=[...this.candidates]),this.blocks.size>0?c.blocks=(0,p.GS)([...this.blocks.values()]):this.lines.size>
0&&(c.lines=(0,p.xS)(this.lines));const[h,_]=[this.functions.list(),this.branches.list()];return(h??_)&&(c.never_ran={functions:h,branches:_}),c}merge({lines:t,blocks:s=[],counts:i}){for(const[l,c]of t??
[])o(this.lines,l,c);for(const l of s)this.blocks.get(l.span)?.covered||this.blocks.set(l.span,l);i&&i.covered>=this.bareCounts.covered&&(this.bareCounts=i)}}function o(n,t,s){n.get(t)||n.set(t,s)}function a(n){
return(0,f.XN)(n,({statements:t})=>t)}function e(n){const t=new Map;for(const s of n){const i=t.get(s.file)??new r;t.set(s.file,i),i.addRecord(s)}return t}}),76575:((M,m,u)=>{u.d(m,{OM:()=>v,hl:()=>g,
uv:()=>p,wA:()=>f});function f(E){const d=[];for(const r of[...E].sort((o,a)=>o-a)){const o=d.at(-1);o&&r<=o.last+1?o.last=r:d.push({first:r,last:r})}return d}function g({first:E,last:d}){return Array.
from({length:d-E+1},(r,o)=>E+o)}function v(E){return f(E).map(({first:d,last:r})=>d===r?`${d}`:`${d}-${r}`).join(",")}function p(E){return[...E.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,d,r=d])=>g({first:Number(
d),last:Number(r)}))}}),65425:((M,m,u)=>{u.d(m,{w:()=>g});var f=u(62401);class g{counts={killed:0,survived:0,no_coverage:0,timeout:0};add({status:p}){this.counts[p==="no-coverage"?"no_coverage":p]+=1}addRecord(p){
for(const E of["killed","survived","no_coverage","timeout"])this.counts[E]+=p[E]}summarise(){const{killed:p,survived:E,no_coverage:d,timeout:r}=this.counts,o=p+E+d+r;return o>0?{...this.counts,score:(0,f.
pR)(p+r,o)}:null}}}),7395:((M,m,u)=>{u.d(m,{AL:()=>v,GS:()=>p,JV:()=>E,xS:()=>g});var f=u(76575);function g(d){const r=o=>(0,f.OM)([...d.keys()].filter(a=>d.get(a)===o));return{covered:r(!0),missed:r(
!1)}}function v({covered:d,missed:r}){return new Map([...(0,f.uv)(r).map(o=>[o,!1]),...(0,f.uv)(d).map(o=>[o,!0])])}function p(d){const r=o=>d.filter(({covered:a})=>a===o).map(({span:a,statements:e})=>`${a}\
=${e}`).join(" ");return{covered:r(!0),missed:r(!1)}}function E(d){const r=(o,a)=>[...o.matchAll(/(\S+)=(\d+)/g)].map(([,e="",n])=>({span:e,statements:Number(n),covered:a}));return[...r(d.covered,!0),
...r(d.missed,!1)]}}),25697:((M,m,u)=>{u.d(m,{FP:()=>o,OE:()=>E,gb:()=>p,k:()=>v,nW:()=>r,sw:()=>a,wg:()=>d});var f=u(6644),g=u(4461);function v(e){return e!==null&&/tiergate/i.test(e)&&!e.includes(".\
github/")}function p({status:e}){return e==="covered"||e==="differs"}function E(e){const n=e.filter(({status:t})=>t!=="set-up");return(0,f.c1)(n,({directory:t,command:s})=>`${t} ${s}`).map(t=>t.find(s=>!p(
s))??t.find(({lacking:s})=>s)??t[0])}function d(e){return e.some(({status:n,command:t})=>n==="set-up"&&/^[\w./-]+$/.test(t)&&v(t))}function r(e){return d(e)?"other check":"check"}function o(e){return(0,f.
c1)(e.flat(),({file:n,line:t,command:s,directory:i})=>JSON.stringify([n,t,s,i])).map(n=>n.find(({status:t})=>t==="covered")??n.find(p)??n[0])}function a(e){const n=e.replace(/\s*\\\n\s*/g," ").split(`\

`).filter(t=>!/^\s*(#|set [-+]|$)/.test(t));return`${(0,g.TM)(n[0]??e).trim()}${n.length>1?" \u2026":""}`}}),52621:((M,m,u)=>{u.d(m,{x:()=>f});const f="1.1.0"}),15582:((M,m,u)=>{u.d(m,{A:()=>s,N:()=>a});
var f=u(36721),g=u(41564),v=u(65425),p=u(25697),E=u(24325),d=u(30244),r=u(37214);const o={reasons:[],risks:[],notes:[],run:{},tiers:[],steps:[],left_out:[],preparations:[],reports:[],findings:[],coverage:null,
mutation:null,change:null,comparison:null,matrix:null,tests:null,counts:null,versions:{},runtime:null,files:[]};function a(i,l=null){const c=new g.H;i.forEach(_=>c.addRecord(_));const h=i.flatMap(_=>_.
projects);return c.summarise(_=>l??h.find(({directory:O})=>O===_)?.target??null)}const e={run:i=>i.reduce((l,c)=>({...l,...c})),counts:E.W_,ci:p.FP,proof:f.av,coverage:a,mutation(i){const l=new v.w;return i.
forEach(c=>l.addRecord(c)),l.summarise()},versions:i=>Object.fromEntries(i.flatMap(l=>Object.entries(l)))};function n(i){if(!i.every(c=>Array.isArray(c)))return i[0];const l=new Set;return i.flatMap(c=>{
const h=c.map(O=>JSON.stringify(O)),_=c.filter((O,P)=>!l.has(h[P]??""));return h.forEach(O=>l.add(O)),_})}function t(i){if(i.filter(({tests:_})=>_).length<2)return i;const l=new d.ug,c=new r.H,h=_=>`${_.
file} ${_.test_name}`;return i.map(_=>{if(!_.tests)return _;const O=new Set(_.repeatsTests?l.notable.filter(E.N6).map(h):[]),P=c.nextPart(),A=new Map,y=(0,E.Vl)();for(const T of _.tests){if(_.repeatsTests&&
O.has(h(T)))continue;const R=P(T.tc_id);(0,E.N6)(T)&&A.set(T.tc_id,R),(0,E.kX)(y,T),l.add({...T,tc_id:R})}const S=_.findings?.flatMap(T=>T.tc_id===void 0?T:A.has(T.tc_id)?{...T,tc_id:A.get(T.tc_id)}:[]),
w=_.repeatsTests?y.total_tests>0?y:null:_.counts;return{..._,tests:l,findings:S,counts:w}})}function s(i){const l=new Map;for(const h of t(i))for(const[_,O]of Object.entries({...h,repeatsTests:null,runners:null})){
const P=l.get(_)??[];O!=null&&(Array.isArray(O)&&O.length===0&&_ in o||P.push(O),P.length>0&&l.set(_,P))}const c=[...l].map(([h,_])=>{const O=e[h]??n;return[h,_.length===1?_[0]:O(_)]});return{...o,...Object.
fromEntries(c)}}}),30244:((M,m,u)=>{u.d(m,{KS:()=>a,Yk:()=>p,ug:()=>o});var f=u(24325),g=u(4461),v=u(41810);const p={ERROR:"Critical",FAIL:"High",FLAKY:"Medium",SKIP:"Low"},E=300;function d(e){const n=e.
status!=="PASS"?e.status:e.flaky?"FLAKY":null;if(n===null)return null;const t=e.burn_in?`failed in ${e.burn_in.failures} of ${e.burn_in.runs} runs`:"passed on a retry",s=n==="FLAKY"?t:(0,g.TM)(e.error_message??
"").slice(0,E);return{tc_id:e.tc_id,type:n,severity:p[n],description:s?`${e.test_name}: ${s}`:e.test_name}}class r{spool=new v.Q;separator=`
`;add(n){this.spool.write(this.separator+n),this.separator=`,
`}}class o{rows=new r;deviations=new r;notable=[];add(n){this.rows.add(JSON.stringify(n));const t=d(n);t&&this.deviations.add(JSON.stringify(t)),((0,f.N6)(n)||n.flaky)&&this.notable.push(n)}*batches(){
let n="";for(const t of this.rows.spool.read()){const s=n+t,i=s.lastIndexOf(`,
`);n=s.slice(i+1),i>=0&&(yield JSON.parse(`[${s.slice(0,i)}]`))}yield JSON.parse(`[${n}]`)}*[Symbol.iterator](){for(const n of this.batches())yield*n}}function a(e,n){const t=new o;for(const s of e)t.
add(n(s));return t}}),37214:((M,m,u)=>{u.d(m,{H:()=>o});const f=/(?<![A-Za-z0-9])TC-[A-Za-z0-9]+(?:-[A-Z0-9]+(?![a-z]))*/,g={low:-2128831035,high:-1640531527};function v(a,{low:e,high:n}=g){for(let t=0;t<
a.length;t++){const s=a.charCodeAt(t);e=Math.imul(e^s,16777619),n=Math.imul(n^s,2246822507)^n>>>13}return{low:e,high:n}}function p({low:a,high:e}){return(e>>>12)*2**32+(a>>>0)||1}class E{slots=new Float64Array(
1024);size=0;has(e){return this.slots[this.slotOf(e)]===e}add(e){const n=this.slotOf(e);return this.slots[n]===e?!1:(this.slots[n]=e,++this.size*2>this.slots.length&&this.grow(),!0)}slotOf(e){const n=this.
slots.length-1;let t=(e^e/2**32)&n;for(;this.slots[t]!==0&&this.slots[t]!==e;)t=t+1&n;return t}grow(){const e=this.slots;this.slots=new Float64Array(e.length*2),this.size=0;for(const n of e)n!==0&&this.
add(n)}}const d=Array.from({length:256},(a,e)=>e.toString(16).padStart(2,"0"));function r(a){return`${a>>>24}${d[a>>>16&255]}${d[a>>>8&255]}${d[a&255]}`}class o{given=new E;repeats=new Map;ofLastPart=[];scope;derive(e,n,t){
const s=t.includes("TC-")?f.exec(t)?.[0]:void 0;if(s)return s+this.suffix(p(v(s)));(e!==this.scope?.step||n!==this.scope.file)&&(this.scope={step:e,file:n,hash:v(`${e}
${n}
`)});const i=v(t,this.scope.hash),l=i.high>>>12<<6|i.low>>>26;return`T-${r(l)}${r(i.low&67108863)}${this.suffix(p(i))}`}nextPart(){for(const e of this.ofLastPart.splice(0))this.suffix(e);return e=>{const[
,n=e,t=1]=/^(.*)#(\d+)$/.exec(e)??[],s=p(v(n));return this.ofLastPart.push(s),this.given.has(s)?`${n}#${(this.repeats.get(s)??1)+Number(t)}`:e}}suffix(e){if(this.given.add(e))return"";const n=(this.repeats.
get(e)??1)+1;return this.repeats.set(e,n),`#${n}`}}}),58707:((M,m,u)=>{u.d(m,{Cn:()=>i,IU:()=>o,eh:()=>s});var f=u(38005),g=u(73024),v=u.n(g),p=u(76760),E=u.n(p);const d=8,r=2048;class o{values=new Set;heads=null;add(c){
this.values.add(c),this.heads=null}find(c){const h=[];if(this.values.size===0||c.length<r&&!this.anyHead().test(c))return h;for(const _ of this.values)for(let O=c.indexOf(_);O>=0;O=c.indexOf(_,O+_.length))
h.push({start:O,end:O+_.length});return h}unfinishedFrom(c){let h=c.length;for(const _ of this.values){const O=_.charAt(0);let P=c.indexOf(O,c.length-_.length+1);for(;P>=0&&!_.startsWith(c.slice(P));)
P=c.indexOf(O,P+1);P>=0&&(h=Math.min(h,P))}return h}anyHead(){const c=h=>(0,f.K)(h.slice(0,d));return this.heads??=new RegExp([...this.values].map(c).join("|"))}}const a=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,
e=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,n=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,
t=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;function s(l){const c=l.toUpperCase().replace(/[-.]/g,"_");return(a.
test(c)||e.test(c))&&!n.test(c)}function i(l){const c=/\d/.test(l)&&/[a-z]/i.test(l)?6:8;return l.length<c||t.test(l)||(0,p.isAbsolute)(l)&&(0,g.existsSync)(l)}}),41810:((M,m,u)=>{u.d(m,{Q:()=>t});var f=u(
73024),g=u.n(f),v=u(48161),p=u.n(v),E=u(76760),d=u.n(E),r=u(46193),o=u.n(r),a=u(99768);const e=65536;function n(){(0,f.mkdirSync)((0,v.tmpdir)(),{recursive:!0});const s=(0,f.mkdtempSync)((0,E.join)((0,v.
tmpdir)(),"tiergate-spool-")),i=(0,f.openSync)((0,E.join)(s,"text"),"w+",384);return(0,a.hW)(s),i}class t{pending="";descriptor=null;size=0;isFull=!1;write(i){if(this.pending+=i,!(this.pending.length<
e||this.isFull))try{this.descriptor??=n(),(0,f.writeFileSync)(this.descriptor,this.pending),this.size+=Buffer.byteLength(this.pending),this.pending=""}catch(l){if(!(0,a.b$)(l))throw l;this.isFull=!0}}*bytes(i=16*
e){const l=Buffer.alloc(Math.min(i,this.size));for(let c=0,h=1;this.descriptor!==null&&h>0;c+=h)h=(0,f.readSync)(this.descriptor,l,0,Math.min(l.length,this.size-c),c),yield l.subarray(0,h);yield Buffer.
from(this.pending)}*read(){const i=new r.StringDecoder("utf8");for(const l of this.bytes(e))yield i.write(l)}discard(){this.size=0,this.pending="",this.descriptor!==null&&(0,f.closeSync)(this.descriptor),
this.descriptor=null}}})};
