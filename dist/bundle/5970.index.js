"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var T=Object.defineProperty;var R=Object.getOwnPropertyDescriptor;var j=Object.getOwnPropertyNames;var L=Object.prototype.hasOwnProperty;var C=(O,m)=>{for(var c in m)T(O,c,{get:m[c],enumerable:!0})},I=(O,m,c,f)=>{if(m&&typeof m=="object"||typeof m=="function")for(let v of j(m))!L.call(O,v)&&v!==c&&T(O,v,{get:()=>m[v],enumerable:!(f=R(m,
v))||f.enumerable});return O};var k=O=>I(T({},"__esModule",{value:!0}),O);var W={};C(W,{id:()=>S,ids:()=>B,modules:()=>K});module.exports=k(W);const S=5970,B=[5970],K={98614:((O,m,c)=>{c.d(m,{F6:()=>p,KE:()=>v,c0:()=>d,oB:()=>E});var f=c(21112);const v="tiergate:accept";function E(r){
return r.some(o=>o.toLowerCase()===v)}function g({setting:r,adopts:o,inMergeQueue:a,labels:e}){return E(e)?`the label ${v} accepts it`:a?"a merge queue has no labels with which to accept it":o?"this c\
hange adopts Tiergate":r===null?"the base's config is broken":r==="warn"?"the base sets guard to warn":null}function p(r,o){const a=r.filter(({level:s})=>s==="error"),e=g(o),n=({file:s,line:i})=>s===null?
"":` (${s}${i===null?"":`:${i}`})`,t=s=>`guard: ${s.title}${n(s)}.`;if(e===null){const s=o.labelsForbidden?`Undo it, or accept it with the label ${v} and push again. A re-run cannot see the label unti\
l the job has the permission \`pull-requests: read\`.`:`Undo it, or accept it with the label ${v} and run the job again.`;return{findings:[...r],judgement:(0,f.bn)(a.map(i=>(0,f.wv)("guard",`${t(i)} ${s}`)))}}
return{findings:r.map(s=>s.level==="error"?{...s,level:"warning",severity:"Medium"}:s),judgement:(0,f.bn)(a.map(s=>(0,f.kw)("guard",`${t(s)} This is only a warning, because ${e}.`)))}}function d({ref:r,
why:o,gatesChangedLines:a}){const[e=""]=o.trim().split(`
`,1),n=`Tiergate could not fetch the base commit ${r}, so the guard did not run and changed lines were not measured. ${e.replace(/^(?:fatal|error):/,"git says:").replace(/\.?$/,".")} The job needs git\
, a checkout, and \`contents: read\` or \`fetch-depth: 0\`.`;return{...(0,f.bn)([(0,f.kw)("no-base",n),a?(0,f.wv)("no-base",`coverage.changed-lines cannot be checked without the base ${r}. Fetch the b\
ase, or remove the target.`):f.CQ]),findings:[{kind:"run",level:"warning",severity:"Medium",rule:"no-base",title:"The change was not compared with its base",message:n,file:null,line:null,step:null}]}}}),
21112:((O,m,c)=>{c.d(m,{CQ:()=>f,Cv:()=>r,HP:()=>E,Z5:()=>p,bn:()=>d,kw:()=>g,wv:()=>v});const f={reasons:[],risks:[]};function v(o,a){return{...f,reasons:[{code:o,text:a}]}}function E(o,a){return{...f,
reasons:[{code:o,text:a,summary_only:!0}]}}function g(o,a){return{...f,risks:[{code:o,text:a}]}}function p({cause:o,remedy:a,category:e}){return{...f,reasons:[{code:"blocked",text:o,remedy:a,category:e}]}}
function d(o){return{reasons:o.flatMap(({reasons:a})=>a),risks:o.flatMap(({risks:a})=>a)}}function r(o,{reasons:a,risks:e}){const n=t=>({...t,step:o});return{reasons:a.map(n),risks:e.map(n)}}}),36721:((O,m,c)=>{
c.d(m,{av:()=>r,eB:()=>n,hH:()=>p,oX:()=>d});var f=c(6644),v=c(4461),E=c(98614),g=c(21112);function p(t,s){return{status:"not-applicable",reason:s,level:t,tests:[]}}function d(t,s,i=[]){const l=_=>s.some(
({on_base:M})=>M===_),u=l("ERROR")||!l("PASS")||i.length>0;return{status:l("FAIL")?"proven":u?"weak":"unproven",reason:null,level:t,...i.length>0&&{kept_files:[...i]},tests:[...s]}}function r(t){const s=t.
some(l=>l.level==="fail")?"fail":"warn",i=(0,f.pD)(t.flatMap(l=>l.tests),l=>JSON.stringify(l));return i.length>0?d(s,i,(0,f.dM)(t.flatMap(l=>l.kept_files??[]))):t[0]}function o({level:t},{labels:s,inMergeQueue:i}){
return t==="warn"?"prove is set to warn":(0,E.oB)(s)?`the label ${E.KE} accepts it`:i?"a merge queue has no labels with which to accept it":null}function a(t,s){const[{file:i,line:l,test_name:u}]=t,h=t.
length===1?`"${u}" does`:`${(0,v.hS)(t.length,"new test")} of this file do`;return{kind:"proof",severity:s?"High":"Medium",level:s?"error":"warning",title:"No new test fails without this change",message:`${h}\
 not fail with the base's source. Add a test that fails there.`,file:i,line:l,step:null}}function e({tests:t,kept_files:[s]=[]}){const i=t.filter(({added:u,on_base:h})=>u&&h==="PASS"),l=s?`The change \
also edits ${s}, which stayed in place, so the test may depend on that edit.`:"If it is meant to test this change, make it check the new behaviour.";return(0,f.c1)(i,({file:u,line:h})=>`${u}:${h}`).map(
([{file:u,line:h,test_name:_}])=>({kind:"proof",severity:"Low",level:s?"notice":"warning",title:"This new test also passes without the change",message:`"${_}" passes with the base commit's source. ${l}`,
file:u,line:h,step:null}))}async function n(t,s){if(t?.status!=="unproven")return{...g.CQ,findings:t&&e(t)};const l={labels:(t.level==="fail"?await s?.labels():void 0)?.names??[],inMergeQueue:s?.event===
"merge-queue"},u=o(t,l),h="prove: No new test fails without this change.",_=`Add one that does. If the change keeps all behaviour, accept it with the label ${E.KE}.`;return{...u===null?(0,g.wv)("unpro\
ven",`${h} ${_}`):(0,g.kw)("unproven",`${h} This is only a warning, because ${u}.`),findings:(0,f.c1)(t.tests,({file:M,line:b,added:w})=>w?`${M}:${b}`:M).map(M=>a(M,u===null))}}}),41564:((O,m,c)=>{c.d(
m,{H:()=>E});var f=c(62401),v=c(55059);class E{projects=new Map;addFile(r,o,a,e){this.fileTally(r,o).add(a,e)}addTotal(r,{metric:o,percent:a,covered:e,total:n}){n!==0&&this.projectTally(r).totals.push(
e===void 0||n===void 0?{metric:o,covered:null,total:null,percent:a}:{metric:o,covered:e,total:n,percent:(0,f.pR)(e,n)})}addRecord({projects:r,files:o}){for(const a of o)this.fileTally(a.project,a.file).
addRecord(a);for(const{directory:a,metric:e,covered:n,total:t,percent:s,at_least:i}of r)this.projectTally(a).totals.push({metric:e,covered:n,total:t,percent:s,...i&&{at_least:!0}})}figureOf(r){const o=this.
projects.get(r);return o?g(o.files)??(0,f.kg)(p(o.totals)):null}summarise(r){const o=[...this.projects.keys()].sort().flatMap(u=>{const h=this.figureOf(u);return h?[{directory:u,...h,target:r(u)}]:[]}),
a=this.fileRecords(),e=new Set(a.map(({project:u})=>u)),n=g((0,v.X)(a)),t=[...this.projects].flatMap(([u,{totals:h}])=>e.has(u)?[]:p(h)),s=(0,f.kg)(n?[n,...t]:t);if(!s)return null;const[i=null,...l]=new Set(
o.map(u=>u.target));return{...s,target:l.length>0?null:i,changed_lines:null,projects:o,files:a}}fileRecords(){return[...this.projects].flatMap(([r,{files:o}])=>[...o].map(([a,e])=>e.toRecord(a,r))).filter(
({total:r})=>r>0).sort((r,o)=>r.percent-o.percent||o.total-r.total||(r.file<o.file?-1:1))}projectTally(r){const o=this.projects.get(r)??{files:new Map,totals:[]};return this.projects.set(r,o),o}fileTally(r,o){
const{files:a}=this.projectTally(r),e=a.get(o)??new v.N;return a.set(o,e),e}}function g(d){return(0,f.dz)([...d.values()].map(r=>r.counts()))}function p(d){const r=d.toSorted((o,a)=>o.percent-a.percent);
return[...new Map(r.map(o=>[o.total??o,o])).values()]}}),62401:((O,m,c)=>{c.d(m,{dz:()=>E,kg:()=>p,pR:()=>v});var f=c(6644);function v(d,r){return d*100/r}function E(d){const r=d.filter(({total:t})=>t>
0),[o]=r;if(!o)return null;const a=(0,f.XN)(r,t=>t.covered),e=(0,f.XN)(r,t=>t.total);return{metric:r.every(t=>t.metric===o.metric)?o.metric:"lines and statements",covered:a,total:e,percent:v(a,e)}}function g(d){
return d.covered!==null&&d.total!==null}function p(d){const r=E(d.filter(g)),o=[...d.filter(n=>!g(n)),...r?[r]:[]],[a]=o.sort((n,t)=>n.percent-t.percent);if(!a)return null;if(o.length===1)return a;const e=o.
every(n=>n.percent===a.percent&&!n.at_least);return{...a,covered:null,total:null,...e?{}:{at_least:!0}}}}),55059:((O,m,c)=>{c.d(m,{N:()=>r,X:()=>e});var f=c(6644),v=c(62401),E=c(76575),g=c(7395);class p{byFormat=new Map;recorded=null;add(t,s){
const i=this.byFormat.get(t)??new Map;this.byFormat.set(t,i);for(const{line:l,name:u,ran:h}of s){const _=i.get(l)??new Map;i.set(l,_.set(u,h||_.get(u)===!0))}}addRecorded(t){this.recorded=this.recorded?
d(this.recorded,t):t}list(){return this.byFormat.size===0?this.recorded?.slice():this.recorded?d(this.recorded,this.reported()):this.reported()}reported(){const t=new Map;for(const s of this.byFormat.
values())for(const[i,l]of s){const u=[...l].filter(([,h])=>!h).map(([h])=>h);u.length<(t.get(i)?.length??1/0)&&t.set(i,u)}return[...t].sort(([s],[i])=>s-i).flatMap(([s,i])=>i.map(l=>({line:s,name:l})))}}
function d(n,t){const s=new Set(t.map(({line:i,name:l})=>`${i} ${l}`));return n.filter(({line:i,name:l})=>s.has(`${i} ${l}`))}class r{blocks=new Map;lines=new Map;bareCounts={covered:0,total:0};functions=new p;branches=new p;candidates;add(t,s){
this.candidates??=s;const{format:i,functions:l,branches:u}=t;this.merge(t),l?.length&&this.functions.add(i,l),u?.length&&this.branches.add(i,u)}addRecord({lines:t,blocks:s,covered:i,total:l,never_ran:u,
candidates:h}){this.candidates??=h,this.merge({lines:t&&(0,g.AL)(t),blocks:s&&(0,g.JV)(s),counts:{covered:i,total:l}}),u?.functions&&this.functions.addRecorded(u.functions),u?.branches&&this.branches.
addRecorded(u.branches)}counts(){if(this.blocks.size>0){const s=[...this.blocks.values()];return{metric:"statements",covered:a(s.filter(l=>l.covered)),total:a(s)}}const{lines:t}=this;return t.size===0?
{metric:"lines",...this.bareCounts}:{metric:"lines",covered:[...t.values()].filter(Boolean).length,total:t.size}}coverableLines(){if(this.blocks.size===0)return this.lines;const t=new Map;for(const{span:s,
statements:i,covered:l}of this.blocks.values()){const[u=0,h=u]=s.split(",").map(_=>parseInt(_));if(i>0)for(const _ of(0,E.hl)({first:u,last:h}))o(t,_,l)}return t}toRecord(t,s){const{covered:i,total:l}=this.
counts(),u={file:t,project:s,covered:i,total:l,percent:(0,v.pR)(i,l)};this.candidates&&(u.candidates=[...this.candidates]),this.blocks.size>0?u.blocks=(0,g.GS)([...this.blocks.values()]):this.lines.size>
0&&(u.lines=(0,g.xS)(this.lines));const[h,_]=[this.functions.list(),this.branches.list()];return(h??_)&&(u.never_ran={functions:h,branches:_}),u}merge({lines:t,blocks:s=[],counts:i}){for(const[l,u]of t??
[])o(this.lines,l,u);for(const l of s)this.blocks.get(l.span)?.covered||this.blocks.set(l.span,l);i&&i.covered>=this.bareCounts.covered&&(this.bareCounts=i)}}function o(n,t,s){n.get(t)||n.set(t,s)}function a(n){
return(0,f.XN)(n,({statements:t})=>t)}function e(n){const t=new Map;for(const s of n){const i=t.get(s.file)??new r;t.set(s.file,i),i.addRecord(s)}return t}}),76575:((O,m,c)=>{c.d(m,{OM:()=>E,hl:()=>v,
uv:()=>g,wA:()=>f});function f(p){const d=[];for(const r of[...p].sort((o,a)=>o-a)){const o=d.at(-1);o&&r<=o.last+1?o.last=r:d.push({first:r,last:r})}return d}function v({first:p,last:d}){return Array.
from({length:d-p+1},(r,o)=>p+o)}function E(p){return f(p).map(({first:d,last:r})=>d===r?`${d}`:`${d}-${r}`).join(",")}function g(p){return[...p.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,d,r=d])=>v({first:Number(
d),last:Number(r)}))}}),65425:((O,m,c)=>{c.d(m,{w:()=>v});var f=c(62401);class v{counts={killed:0,survived:0,no_coverage:0,timeout:0};add({status:g}){this.counts[g==="no-coverage"?"no_coverage":g]+=1}addRecord(g){
for(const p of["killed","survived","no_coverage","timeout"])this.counts[p]+=g[p]}summarise(){const{killed:g,survived:p,no_coverage:d,timeout:r}=this.counts,o=g+p+d+r;return o>0?{...this.counts,score:(0,f.
pR)(g+r,o)}:null}}}),7395:((O,m,c)=>{c.d(m,{AL:()=>E,GS:()=>g,JV:()=>p,xS:()=>v});var f=c(76575);function v(d){const r=o=>(0,f.OM)([...d.keys()].filter(a=>d.get(a)===o));return{covered:r(!0),missed:r(
!1)}}function E({covered:d,missed:r}){return new Map([...(0,f.uv)(r).map(o=>[o,!1]),...(0,f.uv)(d).map(o=>[o,!0])])}function g(d){const r=o=>d.filter(({covered:a})=>a===o).map(({span:a,statements:e})=>`${a}\
=${e}`).join(" ");return{covered:r(!0),missed:r(!1)}}function p(d){const r=(o,a)=>[...o.matchAll(/(\S+)=(\d+)/g)].map(([,e="",n])=>({span:e,statements:Number(n),covered:a}));return[...r(d.covered,!0),
...r(d.missed,!1)]}}),25697:((O,m,c)=>{c.d(m,{FP:()=>o,OE:()=>p,gb:()=>g,k:()=>E,nW:()=>r,sw:()=>a,wg:()=>d});var f=c(6644),v=c(4461);function E(e){return e!==null&&/tiergate/i.test(e)&&!e.includes(".\
github/")}function g({status:e}){return e==="covered"||e==="differs"}function p(e){const n=e.filter(({status:t})=>t!=="set-up");return(0,f.c1)(n,({directory:t,command:s})=>`${t} ${s}`).map(t=>t.find(s=>!g(
s))??t.find(({lacking:s})=>s)??t[0])}function d(e){return e.some(({status:n,command:t})=>n==="set-up"&&/^[\w./-]+$/.test(t)&&E(t))}function r(e){return d(e)?"other check":"check"}function o(e){return(0,f.
c1)(e.flat(),({file:n,line:t,command:s,directory:i})=>JSON.stringify([n,t,s,i])).map(n=>n.find(({status:t})=>t==="covered")??n.find(g)??n[0])}function a(e){const n=e.replace(/\s*\\\n\s*/g," ").split(`\

`).filter(t=>!/^\s*(#|set [-+]|$)/.test(t));return`${(0,v.TM)(n[0]??e).trim()}${n.length>1?" \u2026":""}`}}),52621:((O,m,c)=>{c.d(m,{x:()=>f});const f="1.1.0"}),15582:((O,m,c)=>{c.d(m,{A:()=>s,N:()=>a});
var f=c(36721),v=c(41564),E=c(65425),g=c(25697),p=c(24325),d=c(30244),r=c(37214);const o={reasons:[],risks:[],notes:[],run:{},tiers:[],steps:[],left_out:[],preparations:[],reports:[],findings:[],coverage:null,
mutation:null,change:null,comparison:null,matrix:null,tests:null,counts:null,versions:{},runtime:null,files:[]};function a(i,l=null){const u=new v.H;i.forEach(_=>u.addRecord(_));const h=i.flatMap(_=>_.
projects);return u.summarise(_=>l??h.find(({directory:M})=>M===_)?.target??null)}const e={run:i=>i.reduce((l,u)=>({...l,...u})),counts:p.W_,ci:g.FP,proof:f.av,coverage:a,mutation(i){const l=new E.w;return i.
forEach(u=>l.addRecord(u)),l.summarise()},versions:i=>Object.fromEntries(i.flatMap(l=>Object.entries(l)))};function n(i){if(!i.every(u=>Array.isArray(u)))return i[0];const l=new Set;return i.flatMap(u=>{
const h=u.map(M=>JSON.stringify(M)),_=u.filter((M,b)=>!l.has(h[b]??""));return h.forEach(M=>l.add(M)),_})}function t(i){if(i.filter(({tests:_})=>_).length<2)return i;const l=new d.ug,u=new r.H,h=_=>`${_.
file} ${_.test_name}`;return i.map(_=>{if(!_.tests)return _;const M=new Set(_.repeatsTests?l.notable.filter(p.N6).map(h):[]),b=u.nextPart(),w=new Map,P=(0,p.Vl)();for(const y of _.tests){if(_.repeatsTests&&
M.has(h(y)))continue;const $=b(y.tc_id);(0,p.N6)(y)&&w.set(y.tc_id,$),(0,p.kX)(P,y),l.add({...y,tc_id:$})}const A=_.findings?.flatMap(y=>y.tc_id===void 0?y:w.has(y.tc_id)?{...y,tc_id:w.get(y.tc_id)}:[]),
D=_.repeatsTests?P.total_tests>0?P:null:_.counts;return{..._,tests:l,findings:A,counts:D}})}function s(i){const l=new Map;for(const h of t(i))for(const[_,M]of Object.entries({...h,repeatsTests:null,runners:null})){
const b=l.get(_)??[];M!=null&&(Array.isArray(M)&&M.length===0&&_ in o||b.push(M),b.length>0&&l.set(_,b))}const u=[...l].map(([h,_])=>{const M=e[h]??n;return[h,_.length===1?_[0]:M(_)]});return{...o,...Object.
fromEntries(u)}}}),30244:((O,m,c)=>{c.d(m,{KS:()=>a,Yk:()=>g,ug:()=>o});var f=c(24325),v=c(4461),E=c(41810);const g={ERROR:"Critical",FAIL:"High",FLAKY:"Medium",SKIP:"Low"},p=300;function d(e){const n=e.
status!=="PASS"?e.status:e.flaky?"FLAKY":null;if(n===null)return null;const t=e.burn_in?`failed in ${e.burn_in.failures} of ${e.burn_in.runs} runs`:"passed on a retry",s=n==="FLAKY"?t:(0,v.TM)(e.error_message??
"").slice(0,p);return{tc_id:e.tc_id,type:n,severity:g[n],description:s?`${e.test_name}: ${s}`:e.test_name}}class r{spool=new E.Q;separator=`
`;add(n){this.spool.write(this.separator+n),this.separator=`,
`}}class o{rows=new r;deviations=new r;notable=[];add(n){this.rows.add(JSON.stringify(n));const t=d(n);t&&this.deviations.add(JSON.stringify(t)),((0,f.N6)(n)||n.flaky)&&this.notable.push(n)}*batches(){
let n="";for(const t of this.rows.spool.read()){const s=n+t,i=s.lastIndexOf(`,
`);n=s.slice(i+1),i>=0&&(yield JSON.parse(`[${s.slice(0,i)}]`))}yield JSON.parse(`[${n}]`)}*[Symbol.iterator](){for(const n of this.batches())yield*n}}function a(e,n){const t=new o;for(const s of e)t.
add(n(s));return t}}),37214:((O,m,c)=>{c.d(m,{H:()=>o});const f=/(?<![A-Za-z0-9])TC-[A-Za-z0-9]+(?:-[A-Z0-9]+(?![a-z]))*/,v={low:-2128831035,high:-1640531527};function E(a,{low:e,high:n}=v){for(let t=0;t<
a.length;t++){const s=a.charCodeAt(t);e=Math.imul(e^s,16777619),n=Math.imul(n^s,2246822507)^n>>>13}return{low:e,high:n}}function g({low:a,high:e}){return(e>>>12)*2**32+(a>>>0)||1}class p{slots=new Float64Array(
1024);size=0;has(e){return this.slots[this.slotOf(e)]===e}add(e){const n=this.slotOf(e);return this.slots[n]===e?!1:(this.slots[n]=e,++this.size*2>this.slots.length&&this.grow(),!0)}slotOf(e){const n=this.
slots.length-1;let t=(e^e/2**32)&n;for(;this.slots[t]!==0&&this.slots[t]!==e;)t=t+1&n;return t}grow(){const e=this.slots;this.slots=new Float64Array(e.length*2),this.size=0;for(const n of e)n!==0&&this.
add(n)}}const d=Array.from({length:256},(a,e)=>e.toString(16).padStart(2,"0"));function r(a){return`${a>>>24}${d[a>>>16&255]}${d[a>>>8&255]}${d[a&255]}`}class o{given=new p;repeats=new Map;ofLastPart=[];scope;derive(e,n,t){
const s=t.includes("TC-")?f.exec(t)?.[0]:void 0;if(s)return s+this.suffix(g(E(s)));(e!==this.scope?.step||n!==this.scope.file)&&(this.scope={step:e,file:n,hash:E(`${e}
${n}
`)});const i=E(t,this.scope.hash),l=i.high>>>12<<6|i.low>>>26;return`T-${r(l)}${r(i.low&67108863)}${this.suffix(g(i))}`}nextPart(){for(const e of this.ofLastPart.splice(0))this.suffix(e);return e=>{const[
,n=e,t=1]=/^(.*)#(\d+)$/.exec(e)??[],s=g(E(n));return this.ofLastPart.push(s),this.given.has(s)?`${n}#${(this.repeats.get(s)??1)+Number(t)}`:e}}suffix(e){if(this.given.add(e))return"";const n=(this.repeats.
get(e)??1)+1;return this.repeats.set(e,n),`#${n}`}}}),41810:((O,m,c)=>{c.d(m,{Q:()=>t});var f=c(73024),v=c.n(f),E=c(48161),g=c.n(E),p=c(76760),d=c.n(p),r=c(46193),o=c.n(r),a=c(99768);const e=65536;function n(){
(0,f.mkdirSync)((0,E.tmpdir)(),{recursive:!0});const s=(0,f.mkdtempSync)((0,p.join)((0,E.tmpdir)(),"tiergate-spool-")),i=(0,f.openSync)((0,p.join)(s,"text"),"w+",384);return(0,a.hW)(s),i}class t{pending="";descriptor=null;size=0;isFull=!1;write(i){
if(this.pending+=i,!(this.pending.length<e||this.isFull))try{this.descriptor??=n(),(0,f.writeFileSync)(this.descriptor,this.pending),this.size+=Buffer.byteLength(this.pending),this.pending=""}catch(l){
if(!(0,a.b$)(l))throw l;this.isFull=!0}}*bytes(i=16*e){const l=Buffer.alloc(Math.min(i,this.size));for(let u=0,h=1;this.descriptor!==null&&h>0;u+=h)h=(0,f.readSync)(this.descriptor,l,0,Math.min(l.length,
this.size-u),u),yield l.subarray(0,h);yield Buffer.from(this.pending)}*read(){const i=new r.StringDecoder("utf8");for(const l of this.bytes(e))yield i.write(l)}discard(){this.size=0,this.pending="",this.
descriptor!==null&&(0,f.closeSync)(this.descriptor),this.descriptor=null}}})};
