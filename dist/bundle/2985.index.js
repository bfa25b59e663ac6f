"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var bt=Object.defineProperty;var En=Object.getOwnPropertyDescriptor;var yn=Object.getOwnPropertyNames;var On=Object.prototype.hasOwnProperty;var Mn=(b,U)=>{for(var t in U)bt(b,t,{get:U[t],enumerable:!0})},Pn=(b,U,t,E)=>{if(U&&typeof U=="object"||typeof U=="function")for(let m of yn(U))!On.call(b,m)&&m!==t&&bt(b,m,{get:()=>U[m],enumerable:!(E=
En(U,m))||E.enumerable});return b};var jn=b=>Pn(bt({},"__esModule",{value:!0}),b);var $n={};Mn($n,{id:()=>Cn,ids:()=>Tn,modules:()=>Dn});module.exports=jn($n);const Cn=2985,Tn=[2985],Dn={21916:((b,U)=>{var t;t=!0,U.Io=U.kp=void 0;var E=new Uint32Array(65536),m=function(d,u){for(var h=d.
length,l=u.length,s=1<<h-1,i=-1,o=0,$=h,r=h;r--;)E[d.charCodeAt(r)]|=1<<r;for(r=0;r<l;r++){var c=E[u.charCodeAt(r)],A=c|o;c|=(c&i)+i^i,o|=~(c|i),i&=c,o&s&&$++,i&s&&$--,o=o<<1|1,i=i<<1|~(A|o),o&=A}for(r=
h;r--;)E[d.charCodeAt(r)]=0;return $},M=function(d,u){for(var h=u.length,l=d.length,s=[],i=[],o=Math.ceil(h/32),$=Math.ceil(l/32),r=0;r<o;r++)i[r]=-1,s[r]=0;for(var c=0;c<$-1;c++){for(var A=0,w=-1,V=c*
32,x=Math.min(32,l)+V,O=V;O<x;O++)E[d.charCodeAt(O)]|=1<<O;for(var r=0;r<h;r++){var a=E[u.charCodeAt(r)],g=i[r/32|0]>>>r&1,p=s[r/32|0]>>>r&1,I=a|A,F=((a|p)&w)+w^w|a|p,j=A|~(F|w),R=w&F;j>>>31^g&&(i[r/32|
0]^=1<<r),R>>>31^p&&(s[r/32|0]^=1<<r),j=j<<1|g,R=R<<1|p,w=R|~(I|j),A=j&I}for(var O=V;O<x;O++)E[d.charCodeAt(O)]=0}for(var G=0,H=-1,q=c*32,nt=Math.min(32,l-q)+q,O=q;O<nt;O++)E[d.charCodeAt(O)]|=1<<O;for(var ot=l,
r=0;r<h;r++){var a=E[u.charCodeAt(r)],g=i[r/32|0]>>>r&1,p=s[r/32|0]>>>r&1,I=a|G,F=((a|p)&H)+H^H|a|p,j=G|~(F|H),R=H&F;ot+=j>>>l-1&1,ot-=R>>>l-1&1,j>>>31^g&&(i[r/32|0]^=1<<r),R>>>31^p&&(s[r/32|0]^=1<<r),
j=j<<1|g,R=R<<1|p,H=R|~(I|j),G=j&I}for(var O=q;O<nt;O++)E[d.charCodeAt(O)]=0;return ot},C=function(d,u){if(d.length<u.length){var h=u;u=d,d=h}return u.length===0?d.length:d.length<=32?m(d,u):M(d,u)};U.
Io=C;var f=function(d,u){for(var h=1/0,l=0,s=0;s<u.length;s++){var i=C(d,u[s]);i<h&&(h=i,l=s)}return u[l]};U.kp=f}),7801:((b,U,t)=>{t.d(U,{M:()=>u,Y:()=>l});var E=t(24307),m=t(32500),M=t(67884),C=t(59999),
f=t(69757),d=t(82005);const u="diff --unified=0 --inter-hunk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(" ");function h(s){
return(s.untracked??[]).map(i=>({oldPath:null,path:i,get hunks(){return[{oldLine:0,newLine:1,removed:[],added:s.read(i)?.split(`
`)??[]}]}}))}async function l(s,{settings:i,host:o,tree:$}){const{root:r}=i.workspace,c=await(0,C.l)({root:r,login:o.gitLogin},s,i.inputs.base===null?o.change:null);if("why"in c)return c;const A=[...u,
c.mergeBase,"--"],w=(0,f.s0)(r,A,{env:{GIT_NO_LAZY_FETCH:"1"}}),V=w?{ok:!0,stdout:w.toString(),stderr:""}:await(0,d.C)(r,A,o.gitLogin);if(!V.ok)return{why:V.stderr};const x=[...(0,m.F)(V.stdout),...c.
isTestMerge?[]:h($)],O=(0,E.RZ)(()=>(0,M.h)(r,c.mergeBase));return{...c,head:$,files:x,get base(){return O()}}}}),18159:((b,U,t)=>{t.d(U,{H:()=>d,l:()=>h});var E=t(76575),m=t(60249),M=t(6644),C=t(24307),
f=t(4461);function d(l){return Object.fromEntries(l.flatMap(s=>{const i=(0,m.u)(s);return s.path!==null&&i.length>0?[[s.path,(0,E.OM)(i)]]:[]}))}function u(l,s){const i=({file:r,line:c})=>`${r}:${c}`,
o=new Set(l.filter(({kind:r})=>r==="test"||r==="cause").map(i)),$=l.flatMap(r=>(r.raised_at??[]).filter(c=>s(c)&&!o.has(i(c))).map(c=>({finding:r,place:c})));return(0,M.c1)($,({place:r})=>i(r)).map(([
{finding:r,place:c},...A])=>{const{severity:w,level:V,message:x,step:O,tc_id:a}=r,g=A.length>0?` and ${(0,f.hS)(A.length,"more test")}`:"",p=`Raised here: the error of ${r.title}${g}`;return{kind:"cau\
se",severity:w,level:V,title:p,message:x,step:O,tc_id:a,...c}})}function h({change:l,findings:s}){if(!l)return{};const i=(0,C.y3)(r=>new Set((0,E.uv)(l.lines[r??""]??""))),o=({file:r,line:c})=>c!==null&&
i(r).has(c);return{replace:{findings:[...s,...u(s,o)].map(r=>o(r)?{...r,on_changed_line:!0}:r)}}}}),85191:((b,U,t)=>{t.d(U,{DQ:()=>u,iR:()=>d,qb:()=>f});var E=t(73024),m=t.n(E),M=t(76760),C=t.n(M);function f(h){
const l=(0,M.join)(h,".git");return(0,E.statSync)(l,{throwIfNoEntry:!1})?.isFile()?(0,M.resolve)(h,(0,E.readFileSync)(l,"utf8").replace(/^gitdir:/,"").trim()):l}function d(h){return(0,M.join)(f(h),"ti\
ergate-proof","note.json")}function u(h){return(0,E.existsSync)(d(h))}}),83209:((b,U,t)=>{t.d(U,{W:()=>C});var E=t(69364),m=t(58707),M=t(26570);async function C(f,d,u){const h=(0,M.BF)(d);if(!h.some(o=>/\bsecrets\b|\bgithub\.token\b/i.
test(f.read(o)??"")))return[];const{filledSecrets:l,workflowSecrets:s}=await Promise.all([t.e(8815),t.e(4303)]).then(t.bind(t,64303)),i=s(f,h);return i.assignments.flatMap(({target:o,template:$,job:r})=>{
const c=o.startsWith("env.")?(0,E.bv)(u,o.slice(4)):void 0;if(!c||!i.usesSecret($))return[];const A=i.assignments.some(x=>x.target===o&&x.template===c),w=u.GITHUB_JOB!==void 0&&(r??u.GITHUB_JOB)===u.GITHUB_JOB;
return A||/^(true|false)$/.test(c)?[]:[c,...l($,c,i)??[]].filter(x=>w||!(0,m.Cn)(x))})}}),24546:((b,U,t)=>{t.d(U,{G$:()=>c,QT:()=>V,M5:()=>O});var E=t(73024),m=t(76760),M=t(81122),C=t(72859),f=t(28734),
d=t(23665),u=t(69757),h=t(41228);function l(a,g){const p=(0,h.R)(a,g);return p===null?null:{root:a,base:p}}function s({root:a,base:g}){return g!=="."&&(0,u.s0)(a,["check-ignore","--quiet","--",`./${g}`])!==
null}function i(a,g){const p=(0,E.realpathSync)(a),I={root:p,base:"."},F=(0,u.rf)(p),j=F===null?null:l(F,p);if(j&&!s(j))return j;const R=(0,E.existsSync)(g)?l((0,E.realpathSync)(g),p):null;return R&&!(j&&
s(R))?R:I}var o=t(32783),$=t(36290),r=t(85191);class c extends f.ny{path;constructor(g){super(`working-directory ${g} is not a directory.`,"Correct the path. In a workflow, run actions/checkout before\
 this step."),this.path=g}}function A(a){try{return(0,E.statSync)(a).isDirectory()?"directory":"file"}catch{return null}}function w(a,g){const p=(0,C._)(a,"working-directory")??".",I=(0,m.resolve)(g.directory,
p.replaceAll("\\","/"));if(A(I)!=="directory")throw new c(p);return i(I,g.directory)}function V(a,{root:g,base:p},I){return[(0,m.resolve)(g,p,a),(0,m.resolve)(I.directory,a)].find(F=>A(F)==="file")}async function x(a,g,p){
const I=V(a,g,p);if(!I)throw new f.ny(`The config file ${a} does not exist.`,"Correct the config input, or remove it.");const F=await(0,M.o)((0,h.p)(g.root,I),(0,$.g7)((0,E.readFileSync)(I)));if(!F)throw new f.
ny(`${a} has no configVersion.`,'Add "configVersion": 1, or name another file.');return F}async function O(a,g){const p=(0,C.T)(a),I=w(a,g);(p.mode==="run"||p.mode==="audit")&&(0,o.nR)((0,r.qb)(I.root));
const F=(0,r.DQ)(I.root)?(await t.e(6901).then(t.bind(t,89282))).undoInterruptedProof(I.root):null,j=(0,d.W)(I.root),R=await(p.config?x(p.config,I,g):(0,M.u)(j,I.base));return{settings:{workspace:I,inputs:p,
config:{...R,...p.overrides}},tree:j,undone:F}}}),81122:((b,U,t)=>{t.d(U,{o:()=>C,u:()=>f});var E=t(9555),m=t(91933);const M=["tiergate.yml","tiergate.yaml",".github/tiergate.yml",".github/tiergate.ya\
ml","skills.config.json"];async function C(d,u){return(0,m.bV)(d)==="skills.config.json"||/"configVersion"\s*:/.test(u)?(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(5789)]).then(t.bind(t,5789))).
readSkillsFile(d,u):(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(2058)]).then(t.bind(t,52058))).readTiergateFile(d,u)}async function f(d,u){for(const h of M){const l=(0,m.uJ)(u,h),s=d.read(l),
i=s===null?null:await C(l,s);if(i)return i}return E.PV}}),72859:((b,U,t)=>{t.d(U,{T:()=>F,_:()=>c});var E=t(9555),m=t(28734),M=t(34692),C=t(88959),f=t(43228),d=t(16123);const u="Write `needs: ${{ toJS\
ON(needs) }}`.";function h(j){try{return JSON.parse(j)}catch{return}}function l(j){const R=h(j),G=Object.entries((0,d.bI)(R)?R:{}).map(([H,q])=>[H,(0,d.$6)(q,"result")??""]);if(!(0,d.bI)(R)||G.some(([
,H])=>H===""))throw new m.ny("The needs input is not the `needs` context as JSON.",u);if(G.length===0)throw new m.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge\
 under this job's own `needs` key.");return new Map(G)}function s(j,R){const G=j===null?null:l(j),H=h(R??""),q=(0,d.bI)(H)?Object.keys(H):R?.match(/[^\s,"'[\]]+/g)??[],nt=[...G?.keys()??[]];if(!G&&q.length>
0)throw new m.ny("allowed-skips has no effect without needs.",u);const ot=q.map(K=>{const Z=nt.find(J=>J.toLowerCase()===K.toLowerCase());if(Z)return Z;throw new m.ny(`allowed-skips names "${K}", whic\
h this job does not need.`,(0,C.q)(K,nt))});return{needs:G,allowedSkips:ot}}var i=t(57129);const o=/[\r\n]|,(?![^{}\n]*\})/,$={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["\
run"],"burn-in":["run"],needs:["merge"],"allowed-skips":["merge"]},r={command:"Write the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"\
Use the test runner's own option for retries",prove:"Remove it","burn-in":"Remove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"\
Put the steps in a `parallel:` group","fail-fast":"Remove it",timeout:"Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function c(j,R){const G=j[R];return(typeof G==
"string"?G:G?.at(-1)??"").trim()||null}function A(j,R){const G=j[R]??"",H=typeof G=="string"?G.split(o).map(nt=>nt.trim()):G,q=[...new Set(H.filter(Boolean))];return q.length>0?q:null}function w(j,R,G){
const H=G.find(q=>q===R.toLowerCase());if(!H)throw new m.ny(`"${R}" is not a valid value for ${j}.`,(0,C.q)(R,G));return H}function V(j,R){return A(j,R)?.flatMap(G=>G.split(/\s+/))??null}function x(j,R){
const G=c(j,R);return G===null?null:w(R,G,["true","false"])==="true"}function O(j,R){const G=V(j,R)?.map(H=>w(R,H,f.iB));return G?f.iB.filter(H=>G.includes(H)):null}function a(j,R,{parse:G,hint:H}){const q=c(
j,R);if(q===null)return null;const nt=G(q);if(nt===null)throw new m.ny(`"${q}" is not a valid value for ${R}.`,H);return nt}function g(j){const R=c(j,"affected");if(R===null)return null;const G=w("aff\
ected",R,["true","false","tests"]);return G==="tests"?G:G==="true"}function p(j){const R=c(j,"prove"),G={prove:R===null?null:w("prove",R,M.Zk),burnIn:a(j,"burn-in",{parse:H=>(0,i.oA)(H,1,E.aq),hint:`G\
ive a whole number from 1 to ${E.aq}.`}),concurrency:a(j,"concurrency",{parse:H=>H.toLowerCase()==="auto"?"auto":(0,i.oA)(H,1,E.cO),hint:i.O4}),retries:a(j,"retries",{parse:H=>(0,i.oA)(H,0,E.fC),hint:`\
Give a whole number from 0 to ${E.fC}.`}),failFast:x(j,"fail-fast"),history:x(j,"history"),affected:g(j)};return Object.fromEntries(Object.entries(G).filter(([,H])=>H!==null))}function I(j,{mode:R,tiers:G,
skip:H}){const q=G?.find(nt=>H.includes(nt));if(q)throw new m.ny(`${q} is named in both tiers and skip.`,"Remove it from one of them.");for(const[nt,ot]of Object.entries(R==="observe"?r:{})){if((nt===
"affected"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(c(j,nt)??""))continue;const K=`${nt} cannot be used with mode observe, in which the job runs its own commands.`;throw new m.ny(K,`${ot}, or use\
 mode run.`)}for(const[nt,ot]of Object.entries($))if(!(R==="observe"&&nt in r)&&c(j,nt)&&!ot.includes(R))throw new m.ny(`${nt} has no effect in mode ${R}.`,`Remove it, or use mode ${ot[0]}.`)}function F(j){
const R={mode:w("mode",c(j,"mode")??E.yV.mode,M.FN),config:c(j,"config"),command:c(j,"command")?.replaceAll(`\r
`,`
`)??null,tiers:O(j,"tiers"),skip:O(j,"skip")??[],projects:A(j,"projects"),leg:c(j,"leg"),checks:V(j,"checks"),install:x(j,"install")??!1,overrides:p(j),timeoutMs:a(j,"timeout",{parse:i.E9,hint:i.Fp}),
coverageTarget:a(j,"coverage-target",{parse:i.lo,hint:i.A}),reports:A(j,"reports")??[],...s(c(j,"needs"),c(j,"allowed-skips")),baseline:c(j,"baseline"),base:c(j,"base"),name:c(j,"name")};return I(j,R),
R}}),57129:((b,U,t)=>{t.d(U,{A:()=>u,E9:()=>h,Fp:()=>f,O4:()=>d,lo:()=>l,oA:()=>s});var E=t(9555),m=t(71519);const M={ms:1,s:1e3,m:6e4,h:36e5},C=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
f="Give a time with its unit, such as 90s, 20m or 1h.",d=`Give auto, or a whole number from 1 to ${E.cO}.`,u="Give a number from 0 to 100.";function h(i){let o=0;return i.trim().toLowerCase().replace(
C,(r,c,A)=>(o+=Number(c)*(M[A]??0),""))===""&&o>=1?Math.min(Math.round(o),m.Mv):null}function l(i){const o=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(i)?.[1],$=Number(o?.replace(",","."));return $<=100?$:null}
function s(i,o,$){return/^\d+$/.test(i)&&Number(i)>=o&&Number(i)<=$?Number(i):null}}),36091:((b,U,t)=>{t.d(U,{Hh:()=>C,PD:()=>f,Ws:()=>u});var E=t(25697),m=t(6644),M=t(21112);function C(h,l){return h.
map(s=>{const i=(0,E.gb)(s)?s.steps.filter(o=>!l.has(o)):[];return i.length>0?{...s,status:"not-run",detail:`The step for it did not run: ${i.join(", ")}.`}:s})}function f(h){return new Set(h.filter(({
status:l})=>l!=="blocked").map(l=>l.planned_id??l.id))}function d({command:h,file:l,line:s,tools:i,detail:o,steps:$}){const r=(0,E.sw)(h),c=i.filter(w=>!r.includes(w)),A=$.length>0||/\b(nx|turbo)\b/.test(
i.join(" "));return`\`${r}\` (${[`${l}:${s}`,A?o?.replace(/\.$/,""):c.join(", ")].filter(Boolean).join("; ")})`}function u(h){const l=(0,E.OE)(h),s=l.filter(c=>!(0,E.gb)(c)),i=(0,m.pD)(l.filter(c=>(0,E.
gb)(c)&&c.lacking),({steps:c,lacking:A})=>JSON.stringify([c,A])),o=({command:c,lacking:A=[]})=>`\`${(0,E.sw)(c)}\` without \`${A.join(" ")}\``,$=(0,E.nW)(h),r=l.length===1?`your CI's only ${$}`:`${s.length}\
 of your CI's ${l.length} ${$}s`;return(0,M.bn)([s.length>0?(0,M.kw)("ci-not-run",`Tiergate does not run ${r}: ${s.map(d).join(", ")}.`):M.CQ,i.length>0?(0,M.kw)("ci-differs",`Tiergate runs ${i.map(o).
join(", and ")}.`):M.CQ])}}),99325:((b,U,t)=>{t.d(U,{b:()=>h,o:()=>f});var E=t(9555),m=t(4461),M=t(21112);function C({covered:l,total:s,percent:i},o){return l===null||s===null?i<o:l*100<o*s-1e-7}function f(l,s){
if(!l||l.total===0)return(0,M.wv)("coverage-unmeasured","The command reported no coverage. Make it write a coverage report, or list that file under reports.");const o=`${l.at_least?"The tool printed o\
nly percentages, so this is the lowest one: ":""}${(0,m.fL)(l.percent)} of ${l.metric} are covered`;return s!==null?C(l,s)?(0,M.wv)("coverage-under-target",`${o}, under the target of ${s}%.`):M.CQ:C(l,
E.Dy)?(0,M.kw)("coverage-low",`${o}, under ${E.Dy}%. No target is set, so this does not fail the run.`):M.CQ}function d({figure:l,unmeasurable:s,isExcused:i},o){if(l&&s.length===0)return M.CQ;const $=l?
` in ${s.join(", ")}`:"",r=`coverage.changed-lines is ${o}, but the coverage of changed lines was not measured${$}.`;return i?(0,M.kw)("changed-lines-unmeasured",r):(0,M.wv)("changed-lines-unmeasured",
`${r} Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's root.`)}function u({figure:l,unloaded:s=[]},i){const o=l?.percent??null;if(!l||o===null||!C({...l,
percent:o},i))return M.CQ;const $=s.length>0?` No test loads ${s.join(", ")}.`:"";return(0,M.wv)("changed-lines-under-target",`${(0,m.fL)(o)} of the changed lines are covered, under the target of ${i}\
%.${$}`)}function h(l,s){if(!s)return M.CQ;const i=l.unlisted.join(", "),o=`No coverage report lists ${i}, so the changed lines there were not counted. Configure the tool to include files that no test\
 loads.`;return(0,M.bn)([d(l,s),u(l,s),i?(0,M.kw)("changed-files-unlisted",o):M.CQ])}}),35720:((b,U,t)=>{t.d(U,{Q:()=>f,t:()=>C});var E=t(4461),m=t(21112);const M="Give merge the plan's results.json a\
s well, with `upload: true` or in `reports`.";function C(d,u){const h=Math.max(0,...u.map(({leg:o})=>o?.unaffected??0)),l=(d.matrix?.include??[]).filter(({leg:o})=>!u.some(({leg:$})=>$&&o.startsWith(`${$.
id}.`))),s="BLOCKED";if(d.unaffected<h){const o=`The plan left out ${(0,E.hS)(h,"step")} as unaffected, but this job cannot tell which ones.`;return(0,m.Z5)({cause:o,remedy:M,category:s})}const i=`Che\
ck why its job left no record. If the plan left it out: ${M}`;return(0,m.bn)(l.map(({name:o})=>(0,m.Z5)({cause:`The matrix job ${o} is missing.`,remedy:i,category:s})))}function f(d,u){const h=new Map(
d.flatMap(i=>i.shard&&i.framework!=="playwright"?[[i.id,i]]:[])),l=new Map,s=new Map;for(const{step:i,file:o,test_name:$,status:r,outside_test:c}of h.size>0?u:[]){const A=h.get(i);if(!A||!o||c||r==="S\
KIP")continue;const w=A.planned_id??A.id,V=`${w}
${o}
${$}`,[x,O]=[l.get(V),A.shard?.index];if(x===void 0&&l.set(V,O),x===void 0||x===O||s.has(w))continue;const a=`Shards ${x} and ${O} both ran "${$}" of ${o}, so other tests may not have run. Give every \
matrix job the same checkout and inputs.`;s.set(w,(0,m.Cv)(w,(0,m.wv)("shards-overlap",a)))}return(0,m.bn)([...s.values()])}}),89795:((b,U,t)=>{t.d(U,{U:()=>u,l:()=>f});var E=t(71519),m=t(21112),M=t(5186);
const C=5;function f({options:h},{teardown:l,verifyTeardown:s}){const i=[...h.teardown?[l]:[],...h.verifyTeardown?[s]:[]];return i.length===0?"none":i.some(o=>o&&!o.cancelled&&!(0,E.gq)(o))?"failed":i.
some(o=>!o||o.cancelled)?"unfinished":h.verifyTeardown?"verified":"not-verified"}function d(h,l,s){if(!h||(0,E.gq)(h))return m.CQ;const i=(0,M.r)(h,l,s),o=h.tail.trim().split(`
`).slice(-C).join("; ");return o?{...i,reasons:i.reasons.map($=>({...$,text:`${$.text} It said: ${o}`}))}:i}function u(h,l){const s=f(h,l);return(0,m.bn)([d(l.setup,"The setup",h.timeoutMs),d(l.teardown,
"The teardown",(0,E._5)(h.timeoutMs)),d(l.verifyTeardown,"verify-teardown",(0,E._5)(h.timeoutMs)),s==="unfinished"?(0,m.wv)("teardown-unfinished","The teardown did not finish, so resources may remain."):
m.CQ,s==="not-verified"?(0,m.kw)("teardown-unverified","The teardown ran, but is not verified. Add verify-teardown to check that nothing remains."):m.CQ,...l.evidence.missing.map(i=>(0,m.kw)("evidence\
-missing",i))])}}),5186:((b,U,t)=>{t.d(U,{r:()=>C,t:()=>M});var E=t(4461),m=t(21112);function M(f,d,u){const h=(l,s)=>(0,m.Z5)({cause:l,remedy:s,category:"RUNTIME_ERROR"});if(f.startError!==null)return(0,m.
Z5)({cause:`${d} could not start. ${f.startError}`,remedy:"Install the program in an earlier step, or correct the command.",category:"DEPENDENCY_MISSING"});if(f.logFault)return(0,m.Z5)(f.logFault);if(f.
cancelled)return h(`${d} was cancelled before it finished.`,"Run it again.");if(f.timedOut)return h(`${d} timed out after ${(0,E.S5)(u)}.`,"Check its log for what hangs, or raise timeout.");if(f.signal!==
null){const l=f.signal==="SIGKILL"?" That often means too little memory.":"";return h(`${d} was ended by ${f.signal}.${l}`,"See the end of its log.")}return m.CQ}function C(f,d,u){const h=M(f,d,u);return h!==
m.CQ||f.exitCode===0?h:(0,m.wv)("exit-code",`${d} exited with code ${f.exitCode}.`)}}),93654:((b,U,t)=>{t.d(U,{GP:()=>l,M7:()=>C,s1:()=>h,z$:()=>f});var E=t(43228),m=t(21112);const M=["failed","blocke\
d","partial","passed","unaffected","not-selected","unavailable"];function C(s){return E.iB.map(i=>({name:i,status:s}))}function f({steps:s,left_out:i,tiers:o}){const $=[...o,...[...s,...i].map(({tier:r,
status:c})=>({name:r,status:c}))];return E.iB.map(r=>({name:r,status:M.find(c=>$.some(A=>A.name===r&&A.status===c))??"blocked"}))}function d(s,i){return(0,m.Z5)({cause:`The tiers input names ${s}, but\
 ${i==="unavailable"?"that tier is not configured":"none of its steps is selected"}.`,remedy:`Give it a command under tiers.${s} in tiergate.yml, or remove it from tiers.`,category:"VALIDATION_ERROR"})}
function u({tiers:s,selected:i,asked:o}){if(o||i.some(E.lG))return m.CQ;const $=s.some(({name:r,status:c})=>(0,E.lG)(r)&&c==="not-selected");return(0,m.Z5)({cause:$?"Every test step was left out, so n\
o test ran.":"Tiergate found no test command, so no test ran.",remedy:$?"Select a test tier. To run no tests on purpose, list the other tiers in the tiers input.":"Set tiers.unit in tiergate.yml to yo\
ur test command, or pass it in the command input (--command).",category:"BLOCKED"})}function h(s){const i=s.tiers.filter(({status:o})=>o==="unavailable").map(({name:o})=>o);return(0,m.bn)([...s.tiers.
filter(({name:o})=>s.asked?.includes(o)&&!s.selected.includes(o)).map(({name:o,status:$})=>d(o,$)),u(s),i.length>0?(0,m.kw)("tiers-unavailable",`UNAVAILABLE, as nothing is configured for them: ${i.join(
", ")}.`):m.CQ])}function l({tiers:s,checks:i}){return s??(i?[]:null)}}),95216:((b,U,t)=>{t.d(U,{N:()=>C,e:()=>f});var E=t(6644),m=t(21112);function M(d,{mayBeEmpty:u,isPart:h,thresholdMissed:l}){const{
runner:s,directory:i,exitCode:o,tests:$}=d,r=`A run of ${s}${i==="."?"":` in ${i}`}`,c="The exit code of the whole command hides this.";return o===null?(0,m.wv)("runner-died",`${r} started and never f\
inished. ${c}`):$===0&&!d.unaffected?o===0&&(h||d.hadNothingToFind)?m.CQ:u?(0,m.kw)("runner-empty",`${r} found no test.`):(0,m.wv)("runner-empty",`${r} found no test. Correct its paths, or set allow-e\
mpty.`):o===0||l&&$!==null?m.CQ:(0,m.wv)("runner-exit",`${r} exited with code ${o}. ${c}`)}function C(d,u){const{reasons:h,risks:l}=(0,m.bn)(d.filter(({wraps:s})=>!s).map(s=>M(s,u)));return{reasons:(0,E.
pD)(h,({text:s})=>s),risks:(0,E.pD)(l,({text:s})=>s)}}function f(d,u=[]){return d!==0||u.some(h=>h.exitCode!==0)}}),12165:((b,U,t)=>{t.d(U,{$0:()=>V,Bc:()=>A,c4:()=>w,u8:()=>x,zN:()=>$});var E=t(4461),
m=t(9812),M=t(17141),C=t(99325),f=t(21112),d=t(89795),u=t(5186),h=t(95216),l=t(24334);const s=(0,f.wv)("threshold-missed","Coverage is under the project's own threshold."),i="A shard runs only some te\
sts, so the project's coverage thresholds do not apply to it. The merge checks total line coverage, and no other threshold.";function o(O,a="passed"){return{...O,status:O.reasons.length>0?"failed":a}}
function $(O){return{...(0,f.bn)(O.map(f.Z5)),status:"blocked"}}function r({process:O,tests:a,diagnostics:g}){const I=`${g>0?`reported ${(0,E.hS)(g,"problem")}, and `:""}exited with code ${O.exitCode}\
.`;return a?.counts?.passed?(0,f.wv)("exit-code",`No test failed, but the command ${I}`):(0,f.HP)("exit-code",`The command ${I}`)}function c(O,{step:a,servesCoverage:g,audits:p}){const{process:I,tests:F,
thresholdMissed:j,runners:R=[]}=O,G=(0,u.t)(I,"The command",a.timeoutMs),H=F?.counts?(0,l.$)(F.counts):f.CQ;if(G!==f.CQ)return(0,f.bn)([G,H]);if(H!==f.CQ)return I.exitCode!==0?H:(0,f.bn)(H.reasons.map(
({code:rt,text:gt})=>(0,f.wv)(rt,`${gt} The command still exited with 0.`)));const q=(0,M.ze)(a.scope)||a.scope.kind!=="all"&&a.tier!=="coverage",nt=j&&(g||q)&&!!F?.counts,ot=p&&(j||O.mutantsRead);if((O.
thresholdFailed||(0,h.e)(I.exitCode,R))&&!nt&&!ot){if(j)return s;if(I.exitCode!==0)return r(O)}if(!F)return f.CQ;const K=R.filter(({wraps:rt,exitCode:gt})=>!rt&&gt!==0).map(({runner:rt})=>rt),Z=F.silentRunners.
filter(rt=>!K.includes(rt)),J=(0,l.dg)({...F,silentRunners:Z},{understood:a.profile.understood,mayBeEmpty:a.options.allowEmpty}),_=((0,M.ze)(a.scope)||R.some(({unaffected:rt})=>rt))&&F.counts&&F.silentRunners.
length===0?f.CQ:J,it=(0,h.N)(R,{mayBeEmpty:a.options.allowEmpty,isPart:q,thresholdMissed:j});return _.reasons.length>0||F.counts?.total_tests===0&&it.reasons.length===0?_:(0,f.bn)([_,it])}function A(O,a){
const{step:g}=a,p=O.tests?.counts??null,I=c(O,a),F=I.reasons.length===0,j=!!a.mutatesChange&&F&&!O.mutantsRead,R=O.unreadReports.join(", "),G=O.changedFiles.join(", "),H=g.tier==="lint"?"Run the comma\
nd yourself, and commit its fixes.":"Restore them with git.";return(0,f.bn)([I,...I.reasons.some(m.BE)||(0,l.xM)(p)>0||j?[]:O.reportFaults.map(f.Z5),R?(0,f.kw)("stale-reports",`These reports are from \
an earlier run, and were not read: ${R}.`):f.CQ,(0,l.Wz)(g.scope,F?p:null),(0,l.iR)(O.tests?.cached??[]),p?(0,l.$T)(p,a.failOnFlaky,a.burnsIn):f.CQ,g.tier==="coverage"&&F&&!(0,M.ze)(g.scope)?(0,C.o)(a.
coverage,a.audits||a.pooled?0:g.coverageTarget):f.CQ,(0,M.ze)(g.scope)&&(O.liftedThresholds||O.thresholdMissed)?(0,f.kw)("thresholds-unchecked",i):f.CQ,g.tier==="mutation"&&F&&!O.mutantsRead?(0,f.kw)(
"mutants-unmeasured",j?"unmeasured: the changed lines produced no mutants.":"counts unmeasured: no mutants could be read."):f.CQ,G?(0,f.wv)("files-changed",`It changed tracked files: ${G}. ${H}`):f.CQ,
F&&g.profile.checksNothing?(0,f.kw)("checks-nothing",g.profile.checksNothing):f.CQ])}function w({step:O,command:a,lifecycle:g}){const p=(0,f.bn)([a??f.CQ,(0,d.U)(O,g)]);if(!a)return o(p.reasons.length>
0?p:(0,f.wv)("not-run","The command did not run."));if(a.process.startError!==null)return{...p,status:"blocked"};const I=O.profile.checksNothing!==void 0||O.options.scope==="changed"&&a.risks.some(({code:F})=>F===
"mutants-unmeasured");return o(p,I||g.evidence.missing.length>0?"partial":"passed")}function V({step:O,server:a,thresholdMissed:g,coverage:p,pooled:I}){if(a.status==="blocked"||a.status==="failed")return{
...(0,f.wv)("shared-run-failed",`Its result comes from the run of ${a.id}, which did not pass.`),status:a.status};if((0,M.ze)(O.scope))return o(f.CQ);const F=(0,C.o)(p,I?0:O.coverageTarget),j=p!==null&&
F.reasons.length>0;return o(g&&!j?s:F)}function x({id:O,tier:a,status:g,reasons:p}){return{kind:a==="coverage"&&g==="failed"?"coverage":"run",severity:g==="blocked"?"Critical":"High",level:"error",title:`${O}\
 ${g==="blocked"?"is blocked":"failed"}`,message:p.join(" "),file:null,line:null,step:O}}}),24334:((b,U,t)=>{t.d(U,{$:()=>d,$T:()=>h,PP:()=>u,Wz:()=>s,dg:()=>$,iR:()=>i,xM:()=>f});var E=t(80144),m=t(4461),
M=t(17141),C=t(21112);function f(r){return r?r.failed+r.errors:0}function d({failed:r,errors:c}){const A=[...r?[`${(0,m.hS)(r,"test")} failed`]:[],...c?[(0,m.hS)(c,"error")]:[]];return A.length>0?(0,C.
HP)("tests-failed",`${A.join(", with ")}.`):C.CQ}function u({total_tests:r,skipped:c}){return r>c?C.CQ:(0,C.wv)("no-tests",r===0?"No test was executed.":`No test was executed: ${(0,m.hS)(r,"test")}, a\
ll skipped.`)}function h({flaky:r},c,A=!1){if(r===0)return C.CQ;const w=`${(0,m.hS)(r,"test")} ${A?"both passed and failed":"passed only on a retry"}`;return c?(0,C.wv)("flaky",`${w}, and fail-on-flak\
y is set.`):(0,C.kw)("flaky",`${w}.`)}function l(r){const[c,A,w]=[(0,M.LF)(r,"tests"),(0,M.LF)(r,"members"),(0,M.LF)(r,"arguments")];return[c&&`the ${c.count===1?"test":(0,m.hS)(c.count,"test")} that \
failed last`,A?.members.join(", "),w&&`with the arguments \`${(0,E.jt)(w.args)}\``].filter(Boolean).join(", ")}function s(r,c){if(!(0,M.yh)(r))return C.CQ;const A=r.kind==="arguments"?"What they leave\
 out":"The rest";return(0,C.bn)([(0,C.kw)("narrowed",`It ran only ${l(r)}. ${A} did not run.`),c&&r.kind==="tests"&&c.passed<r.count?(0,C.wv)("rerun-incomplete","A test that failed in the last run did\
 not run. Use --failed again to run the whole step."):C.CQ])}function i(r){return r.length===0?C.CQ:(0,C.kw)("cached",`The results of ${r.join(", ")} are cached: those tests did not run again. Add -co\
unt=1 to run them.`)}function o(r,c){const{counts:A,silentRunners:w,cacheHit:V,cachedTasks:x=[]}=r,O=w.join(" and ");return V?(0,C.kw)("cached",`${A?"Some counts":"counts"} unmeasured: the build tool \
reused a cached result${x.length>0?` for ${x.join(", ")}`:""}.`):w.length===0?A?C.CQ:(0,C.kw)("counts-unmeasured","counts unmeasured: the command exited with 0, but no test results could be read."):A&&
!c?(0,C.kw)("counts-unmeasured",`counts unmeasured for ${O}, which gave no results.`):(0,C.wv)("runner-silent",`The command exited with 0, but ${O} gave no results, so its tests may not have run.`)}function $(r,c){
const{counts:A,cacheHit:w}=r,V=o(r,c.understood),x=A&&!w?u(A):C.CQ;return c.mayBeEmpty?{...C.CQ,risks:[...V.risks,...V.reasons,...x.reasons]}:(0,C.bn)([V,x])}}),43328:((b,U,t)=>{t.d(U,{B:()=>M});var E=t(
24307);const m=300;class M{context;baseline;outer;isOn;selection;mergeBase;constructor(f,d,u){this.context=f,this.baseline=d,this.outer=u;const{config:h,inputs:l}=f.settings;this.mergeBase=f.change?.mergeBase,
this.isOn=h.history??["run","merge","observe"].includes(l.mode)}earlierRuns=(0,E.RZ)(async()=>this.outer?.earlierRuns()??(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),
t.e(6754),t.e(4687),t.e(7978)]).then(t.bind(t,54687))).openEarlierRuns({...this.context,mergeBase:this.mergeBase},this.baseline));async baselineAt(f){return this.mergeBase=f,(await this.earlierRuns()).
baselineAt(f,this.context.settings)}async times(){const f=(this.baseline?.steps??[]).flatMap(({id:u,duration_ms:h})=>h===null?[]:[[u,h]]),d=this.isOn?(await t.e(6470).then(t.bind(t,66470))).usualTimes(
(await this.earlierRuns()).runs):[];return new Map([...d,...f])}async select(f){if(!this.isOn&&!this.context.settings.config.affected)return null;const d=await(await Promise.all([t.e(8815),t.e(4006),t.
e(8081),t.e(546),t.e(4204),t.e(9593),t.e(6754),t.e(8881),t.e(6125),t.e(5645)]).then(t.bind(t,56125))).Selection.forPlan(f,this.earlierRuns,this.context);return this.selection=d,this.isOn&&setTimeout(()=>{
Promise.allSettled([this.earlierRuns(),Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))])},m).unref(),d}}}),82420:((b,U,t)=>{
t.d(U,{O:()=>C,y:()=>f});var E=t(24307),m=t(91933),M=t(23803);class C{onDisk;stateOfUnreported;reported=new Map;constructor(u,h,l){this.onDisk=h,this.stateOfUnreported=l;for(const s of(0,M.PJ)(u).flatMap(
M.Mj))this.reported.set(s,"passed-earlier");for(const s of u.steps){const i=new Set((0,M.v3)(s));for(const o of(0,M.Mj)(s))this.reported.set(o,i.has(o)?this.reported.get(o)??"passed-earlier":"ran")}}stateOf=(0,E.
y3)(u=>this.reported.get(u)??this.stateOfUnreported(u));reportedFiles(){return[...this.reported.keys()]}unrunFiles(){return this.onDisk.filter(u=>this.stateOf(u)==="not-run").sort()}}function f(d,u){const h=u.
flatMap(({run:o,unrun_files:$})=>$?{base:o.working_directory,files:new Set($),mode:o.mode}:[]),l=new Set(h.flatMap(({files:o})=>[...o]));if(l.size>0&&h.length<u.length)for(const{file:o}of d.tests??[])
l.delete(o??"");const s=h.filter(({mode:o})=>o!=="observe"),i=o=>l.has(o)&&s.every(({base:$,files:r})=>r.has(o)||!(0,m.UO)($,o));return new C(d,[...l],o=>i(o)?"not-run":"unknown")}}),60249:((b,U,t)=>{
t.d(U,{u:()=>E});function E({hunks:m}){return m.flatMap(({newLine:M,added:C})=>C.map((f,d)=>M+d))}}),9555:((b,U,t)=>{t.d(U,{Dy:()=>E,GA:()=>d,PV:()=>u,aq:()=>C,cO:()=>m,fC:()=>M,yV:()=>f});const E=80,
m=64,M=10,C=100,f={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],
baseline:null,base:null,name:null},d={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"\
all"},u={file:null,detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],
guard:"fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),88959:((b,U,t)=>{t.d(U,{q:()=>C});var E=t(21916);const m=20;function M(f){return[...f].sort().join("")}function C(f,d){if(d.length===
0)return"There is nothing to choose from.";const u=f.toLowerCase(),h=o=>M(o)===M(u)||u.length>2&&o.startsWith(u),l=d.find(h)??(0,E.kp)(u,d),s=h(l)||(0,E.Io)(u,l)<=Math.max(2,u.length/2),i=d.slice(0,m).
join(", ")+(d.length>m?", \u2026":"");return`${s?`Did you mean "${l}"? `:""}Use one of: ${i}.`}}),32500:((b,U,t)=>{t.d(U,{F:()=>d});const E=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,m={a:"\x07",b:"\
\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function M(u){return u.startsWith('"')?u.slice(1,u.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(l,s,i)=>s?String.fromCharCode(parseInt(s,8)):m[i]??i):u.replace(/\t$/,"")}
function C(u){const h=[];for(const l of u){const s=E.exec(l);s?h.push({oldLine:Number(s[1]),newLine:Number(s[3]),removed:[],added:[]}):l.startsWith("-")?h.at(-1)?.removed.push(l.slice(1)):l.startsWith(
"+")&&h.at(-1)?.added.push(l.slice(1))}return h}function f(u){const[h="",...l]=u.split(`
`),s=l.findIndex(r=>r.startsWith("@@")),i=s<0?l:l.slice(0,s),o=r=>i.find(c=>c.startsWith(r))?.slice(r.length),$=h.slice(0,(h.length-1)/2);return{oldPath:o("new file mode")?null:M(o("rename from ")??$),
path:o("deleted file mode")?null:M(o("rename to ")??$),hunks:C(l)}}function d(u){return`
${u}`.split(`
diff --git `).slice(1).map(f)}}),68358:((b,U,t)=>{t.d(U,{E:()=>Zt});var E=t(18159),m=t(32500),M=t(25287),C=t(59999),f=t(69757),d=t(7801);const u=2,h=1e3;function l(P,{tree:T,redactor:L}){const N=(0,M.
D)(T,L);let Q=h;return P.map(z=>{const{kind:Y,file:X,line:tt}=z;if(Y!=="test"||X===null||tt===null||Q--<=0)return z;const ct=N(X,{first:tt-u,last:tt+u});return ct&&ct.first_line+ct.lines.length>tt?{...z,
excerpt:ct}:z})}async function s(P,T){if(P.findings.every(({file:tt})=>tt===null))return{};const L=l(P.findings,T),{change:N,cancel:Q,gitLogin:z}=T.host,{root:Y}=T;return!(N?.event==="pull-request"&&(T.
change?.isTestMerge||(0,f.Qo)(Y)?.parents[1]===N.headSha))||Q.aborted?{replace:{findings:L}}:{replace:{findings:await $(L,Y,N,z)}}}function i(P,{hunks:T}){let L=0;for(const{oldLine:N,removed:Q,added:z}of T){
if(P<N||P===N&&Q.length===0)break;if(P<N+Q.length)return null;L+=z.length-Q.length}return P+L}function o(P,T){const L=(z=null)=>z===null||T.path===null?null:i(z,T),N={file:T.path,line:L(P.line),end_line:L(
P.end_line)??void 0};return N.file===P.file&&N.line===P.line&&N.end_line===P.end_line?P:{...P,on_head:N}}async function $(P,T,L,N){const Q=await(0,C.B)({root:T,login:N},L.headSha,[...d.M,"HEAD"]);if(!Q)
return P;const z=new Map((0,m.F)(Q).map(Y=>[Y.oldPath,Y]));return P.map(Y=>{const X=Y.file!==null&&z.get(Y.file);return X?o(Y,X):Y})}var r=t(36091),c=t(21112),A=t(35720),w=t(6644),V=t(43228),x=t(99325),
O=t(93654);const a=(0,c.kw)("no-records","No job left a record, so only the results of the jobs count. Tiergate does not know which tests ran.");function g({steps:P,left_out:T}){const L=new Set(P.map(
Q=>Q.planned_id)),N=({status:Q})=>+(Q==="unaffected");return(0,w.pD)(T.toSorted((Q,z)=>N(z)-N(Q)),({id:Q})=>Q).filter(({id:Q})=>!L.has(Q))}function p(P){return P.flatMap(({tiers:T})=>T).flatMap(({name:T,
status:L})=>L==="not-selected"?{name:T,status:"blocked"}:[])}function I(P,{needs:T}){const L=P.map(({run:N})=>N.mode==="observe"?[]:(0,O.GP)(N.selection));return P.length===0&&!T||L.includes(null)?null:
V.iB.filter(N=>L.some(Q=>Q?.includes(N)))}function F(P,{legs:T,inputs:L}){const N=L.coverageTarget,Q=N?(0,c.Cv)("coverage",(0,x.o)(P.coverage,N)):c.CQ,z=Q.reasons.length>0?[{name:"coverage",status:"fa\
iled"}]:[];T.length===0&&z.push(...(0,O.M7)("not-selected"));const Y=T.flatMap(tt=>tt.tiers).filter(({status:tt})=>tt!=="not-selected"&&tt!=="unavailable").map(({name:tt})=>tt),X=(0,O.s1)({tiers:(0,O.
z$)({...P,tiers:[...P.tiers,...z]}),selected:Y,asked:L.tiers??I(T,L)});return{...(0,c.bn)([Q,X,T.length===0?a:c.CQ]),tiers:z}}var j=t(24325),R=t(9812),G=t(12165),H=t(24334);function q([{project:P,coverage_target:T}],L){
return(0,x.o)(L?.projects.find(({directory:N})=>N===P)??null,T)}function nt(P,{steps:T},L){const N=P.filter(Y=>Y.every(({reasons:X})=>X.length===0)).map(Y=>({group:Y,judgement:L(Y)})),Q=new Map,z=[];for(const{
group:Y,judgement:X}of N.filter(({judgement:tt})=>tt.reasons.length>0)){const tt={status:"failed",reasons:X.reasons.map(R.$N)};for(const ct of Y)Q.set(ct,{...ct,...tt});z.push((0,G.u8)({...Y[0],...tt}))}
return{...(0,c.bn)(N.map(({group:[Y],judgement:X})=>(0,c.Cv)(Y.planned_id??Y.id,X))),replace:{steps:T.map(Y=>Q.get(Y)??Y)},findings:z}}function ot(P){const T=P.steps.filter(({tier:N,shard:Q})=>N==="co\
verage"&&!Q),L=(0,w.c1)(T,({project:N})=>N).filter(N=>N.length>1);return nt(L,P,N=>q(N,P.coverage))}function K(P){const T=(0,w.c1)(P.steps.filter(({shard:L})=>L),L=>L.planned_id);return nt(T,P,L=>{const N=(0,j.
W_)(L.map(Q=>Q.counts));return(0,c.bn)([N&&!L[0].allow_empty?(0,H.PP)(N):c.CQ,L[0].tier==="coverage"?q(L,P.coverage):c.CQ])})}var Z=t(36721),J=t(4461);const et={typecheck:"lint",unit:"tests",integration:"\
tests",e2e:"tests",coverage:"coverage",lint:"lint",mutation:"mutation"};function _(P,T,L="passed"){return{tier:P,judgement:T,status:T.reasons.length>0?"failed":L}}function it({counts:P,failOnFlaky:T,anyUnreadable:L,
kinds:N}){if(!P)return L&&N.size===0?[_("unit",c.CQ,"blocked")]:[];const Q=(0,c.bn)([(0,H.$)(P),(0,H.PP)(P),(0,H.$T)(P,T)]);return[_("unit",Q,L?"blocked":"passed")]}function ft({asked:P,kinds:T}){return(P??
[]).filter(N=>!T.has(et[N])).map(N=>_(N,(0,c.wv)("report-absent",`The tiers input names ${N}, but no report of that kind was read.`)))}function rt(P){const{kinds:T,coverage:L,target:N}=P,Q=P.findings.
filter(({kind:tt,level:ct})=>tt==="diagnostic"&&ct==="error").length,z=(0,c.kw)("coverage-unmeasured",`The coverage target is ${N}%, but no coverage report was given.`),Y=Q>0?(0,c.wv)("diagnostics",`${(0,J.
hS)(Q,"diagnostic")} of level error.`):c.CQ,X=P.anyMutants?c.CQ:(0,c.kw)("mutants-unmeasured","The mutation report contains no tested mutant.");return[...ft(P),...it(P),...T.has("coverage")?[_("covera\
ge",(0,x.o)(L,N))]:[],...!T.has("coverage")&&N!==null?[_("coverage",z,"not-selected")]:[],...T.has("lint")?[_("lint",Y)]:[],...T.has("mutation")?[_("mutation",X)]:[]]}var gt=t(82420),$t=t(91933);const Lt=/^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/,
Ut=/^\.(github|circleci|gitlab|travis)|(^|\/)(\.env[^/]*|tox\.(ini|toml)|pyproject\.toml|turbo\.json)$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/,Nt=5e3;function Bt(P,{project:T},{output:L,
tree:N}){const Q=new Set(P.filter(X=>!Lt.test(X))),z=X=>{for(const tt of Q)X.includes(tt)&&X.split(/\W+/).includes(tt)&&Q.delete(tt)};z(L);const Y=Q.size>0?N.files.filter(X=>(0,$t.UO)(T,X)&&!Ut.test(X)):
[];for(const X of Y.slice(0,Nt))Q.size>0&&z(N.read(X)??"");return P.filter(X=>!Q.has(X))}function Wt({ci:P,steps:T,tests:L},N){return T.filter(z=>z.served_by===null&&!z.leg&&(z.status==="failed"||z.counts?.
skipped)).flatMap(z=>{const Y=P.filter(ht=>ht.steps.includes(z.id)),X=ht=>z.status==="failed"&&Y.some(Ot=>!Ot[ht])?[]:(0,w.pD)(Y.flatMap(Ot=>Ot[ht]??[])),tt=L.filter(ht=>ht.step===z.id),ct=[z.output_tail,
...tt.flatMap(ht=>[ht.error_message,ht.stack_trace])].join(`
`),Mt=Bt(X("variables"),z,{output:ct,tree:N}),Pt=[X("first").length>0&&`CI first runs ${X("first").map(ht=>`\`${ht}\``).join(", ")}.`,X("services").length>0&&`CI starts the services ${X("services").join(
", ")}.`,Mt.length>0&&`CI sets ${Mt.join(", ")}.`].filter(Boolean),vt=z.status==="failed"?"it failed":"it skipped tests";return Pt.length>0?{code:"ci-hint",step:z.id,text:`${Pt.join(" ")} This run did\
 not do that, which may be why ${vt}.`}:[]})}var It=t(25697),St=t(34692),jt=t(23803),Ct=t(15582);const Ft=[{modes:["run"],apply:(P,{history:T})=>T.selection?.fingerprintSteps(P)},{modes:["report"],apply:Kt},
{modes:["audit"],apply:async(P,T)=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.
bind(t,54029))).auditResults(P,T)},{modes:["merge"],apply:Rt},{modes:["run","observe"],apply:ot},{modes:["merge"],only:"whole",apply:K},{modes:["merge"],only:"whole",apply:({steps:P,tests:T})=>(0,A.Q)(
P,T??[])},{modes:["run","plan","merge","observe"],apply:Gt},{modes:["observe"],apply:async(P,T)=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),
t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).judgeUnobservedTests(P,T)},{modes:["run","merge"],only:"whole",apply:async(P,{settings:T})=>(await Promise.all([t.e(4006),t.e(1682)]).then(t.bind(
t,51682))).judgeUnrun(P,T)},{modes:["run","plan"],only:"whole",apply:wt},{modes:["merge"],only:"whole",apply:(P,{jobs:T=[],settings:L})=>F(P,{legs:T,inputs:L.inputs})},{modes:["run"],apply:async(P,T)=>T.
lastFailures&&(await t.e(1548).then(t.bind(t,91548))).saveFailures(T.lastFailures,P,T)},{modes:["run","merge"],apply:At},{modes:["run","merge"],only:"whole",apply:Ht},{modes:["run","merge"],only:"whol\
e",apply:({proof:P},{host:T})=>(0,Z.eB)(P,T.change)},{modes:["run","plan","observe"],apply:xt},{modes:["run","report","merge","observe"],apply:E.l},{modes:["run"],only:"leg",apply:async(P,T)=>(await Promise.
all([t.e(4006),t.e(7736)]).then(t.bind(t,87736))).keepChangedCode(P,T)},{modes:["run","report","merge","observe"],only:"whole",apply:Qt},{modes:["run","report","plan","audit","observe"],apply:s},{modes:[
"run","merge","observe"],only:"whole",apply:zt},{modes:St.FN,apply:async(P,{baseline:T})=>T?(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).compareWithBaseline(P,T):void 0},
{modes:St.FN,apply:async(P,T)=>T.history.isOn&&!P.run.cancelled?(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))).saveRun(
P,T,T.history):void 0}];function Kt(P,{reports:T,settings:L}){const N={failOnFlaky:L.config.failOnFlaky,asked:L.inputs.tiers},Q=T?rt({...P,...T,...N}):[],z=[...(0,O.M7)("not-selected"),...Q.map(({tier:Y,
status:X})=>({name:Y,status:X}))];return{...(0,c.bn)(Q.map(({judgement:Y})=>Y)),tiers:z}}function Rt(P,{jobs:T=[],isIncomplete:L,settings:N}){const Q=N.inputs.coverageTarget,z=P.coverage&&Q?(0,Ct.N)([
P.coverage],Q):P.coverage;return{tiers:L?p(T):[],replace:{left_out:g(P),coverage:z}}}async function Gt(P,T){const{mode:L}=T.settings.inputs;if(L==="merge")return T.isIncomplete?void 0:{unrun_files:T.ledger.
unrunFiles()};if(!(L==="plan"&&(0,jt.PJ)(P).length===0))return(await Promise.all([t.e(4006),t.e(1682)]).then(t.bind(t,51682))).unrunFilesPart(T.ledger,T)}function wt(P,{selectedTiers:T=[],settings:L}){
const N=[...T,...(0,jt.PJ)(P).map(({tier:z})=>z)],Q=P.run.selection?.failed?[]:(0,O.GP)(L.inputs);return(0,O.s1)({tiers:(0,O.z$)(P),selected:N,asked:Q})}async function Qt(P,T){const{change:L,coverage:N}=P;
if(!(!L||!N&&L.coverage_target===null&&!L.code))return(await Promise.all([t.e(4006),t.e(7736)]).then(t.bind(t,87736))).measureChangedLines(P,T)}function At(P,{tree:T}){const{ci:L,steps:N,tests:Q}=P;if(!L)
return;const z=Wt({ci:L,steps:N,tests:Q?.notable??[]},T),Y=P.notes.filter(({code:X,step:tt})=>X!=="hint"||!z.some(ct=>ct.step===tt));return{notes:z,replace:{notes:Y}}}function Ht(P,{host:T,settings:L}){
const N=P.ci&&(0,r.Hh)(P.ci,(0,r.PD)((0,jt.Sx)(P)));if(!N||T.job||(0,It.wg)(N))return N&&{replace:{ci:N}};const Q=N.filter(z=>(0,It.gb)(z)||(0,$t.UO)(L.workspace.base,z.directory));return{...(0,r.Ws)(
Q),replace:{ci:N}}}async function xt(P,{guard:T,ledger:L,baseline:N}){const{findings:Q=[],...z}=await T?.(P,L,N)??{};return{...z,replace:{findings:[...Q,...P.findings]}}}async function zt({change:P},T){
return T.baseline||T.givenBaseline===null||!T.history.isOn||!T.host.change||!P||(await T.history.earlierRuns()).store?.fault!==null?void 0:{notes:[{code:"no-baseline",text:`The history has no run of t\
he base commit ${P.base.slice(0,7)}, so the tests were not compared with it. If this workflow does not run on pushes to the base branch, add that trigger.`}]}}async function Vt({change:P},T){const{givenBaseline:L,
history:N,host:Q,settings:z}=T;if(z.inputs.mode==="plan")return null;if(L!==void 0)return L;const Y=P?.base??Q.change?.baseSha;return N.isOn&&Y?N.baselineAt(Y):null}async function Zt(P,T){let L=(0,Ct.
A)(P);const N=T.ledgerOf?.(L)??new gt.O(L,[],()=>"unknown"),Q={...T,ledger:N,baseline:await Vt(L,T)},z=L.run.leg?"leg":T.isIncomplete?"incomplete":"whole";for(const{modes:Y,only:X=z,apply:tt}of Ft){if(!Y.
includes(T.settings.inputs.mode)||X!==z)continue;const{replace:ct,...Mt}=await tt(L,Q)??{};L=(0,Ct.A)([{...L,...ct},Mt])}return L}}),37057:((b,U,t)=>{t.d(U,{F:()=>M,H:()=>m});var E=t(69757);function m({
host:C,root:f}){const d=C.commit?null:(0,E.s0)(f,["rev-parse","--verify","HEAD"])?.toString().trim();return d?{run:{commit:{sha:d,blob_url:""}}}:{}}async function M(C,f){let d=await C.next();for(;!d.done;d=
await C.next())f.push(d.value);return d.value}}),22985:((b,U,t)=>{t.d(U,{U:()=>qt,execute:()=>mn});var E=t(48161),m=t(76760),M=t(83209),C=t(24546),f=t(72859),d=t(21112),u=t(68977),h=t(6644),l=t(24325),
s=t(24307),i=t(91933),o=t(31650);function $(D){const n=(0,i.bV)(D),e=n.lastIndexOf(".");return e>0?n.slice(0,e):n}class r{open;opened;byStem;byDirectory;constructor(n){this.open=n}get tree(){return this.
opened??=this.open()}linesOf=(0,s.ZU)(n=>this.read(n)?.replace(/\n$/,"").split(`
`)??null,200);hasDirectory=(0,s.ZU)(n=>this.tree.files.some(e=>(0,i.UO)(n,e)));has(n){return this.tree.has(n)}read(n){return this.tree.read(n)}withStem(n){return(this.byStem??=(0,h.$z)(this.tree.files,
$)).get(n)??[]}named(n){return this.withStem($(n)).filter(e=>(0,i.bV)(e)===n)}directlyIn(n){return(this.byDirectory??=(0,h.$z)(this.tree.files,i.jt)).get(n)??[]}}function c(D){return D==="."||D===""?[
"."]:[D,...c((0,i.jt)(D))]}function A(D,n){for(const e of c(n)){const v=D.filter(y=>(0,i.UO)(e,y));if(v.length>0)return v.length===1?v[0]??null:null}return null}const w=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
function V(D){try{return decodeURIComponent(D)}catch{return D}}function x(D){const n=D.trim().replaceAll("\\","/"),e=/^file:(?:\/\/[^/]*)?([^?#]*)/.exec(n)?.[1],v=e===void 0?n.replace(/^webpack:\/\/[^/]*\//,
""):V(e);return m.posix.normalize(v).replace(/^\/?(?:\?\/)?([a-z]):\//i,(y,W)=>`${W.toUpperCase()}:/`)}function O(D){return/^(?:[A-Z]:)?\//.test(D)}function a(D){return w.test(D)}function g(D,n){let e=0;
for(;e<D.length&&D.at(-1-e)===n.at(-1-e);)e++;return e}const p=/\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/,I=/^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m,F=3;function j(D){
return D.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function R(D,n,e){return I.exec(D.read(n)??"")?.[1]?.replaceAll("\\",".")===e}function G(D,n){const e=n.at(-1)??"",v=[...new Set([e,j(e)])].
flatMap(B=>D.withStem(B)).filter(B=>p.test(B)&&(0,u.yd)(B)),y=v.filter(B=>g(n,B.replace(p,"").split("/"))===n.length);if(y.length>0)return y;const W=n.slice(0,-1),S=n.filter(B=>B!=="Elixir");return v.
filter(B=>{if(R(D,B,W.join(".")))return!0;const k=new Set(D.read(B)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));return k.has(S.join("."))||k.has(S.join("::"))||B.endsWith(".rb")&&k.has(e)})}
function H(D,n,e){const v=n.replace(/[$+([].*/,"").split(/::|[.\\/]/);for(let y=v.length;y>0&&y>=v.length-F&&!(y===1&&!(0,u.yd)(`${v[0]}.class`));y--){const W=G(D,v.slice(0,y));if(W.length>0)return A(
W,e)}return null}const q=/^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/,nt=/(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/,
ot=D=>({file:D,candidates:[]});function K(D){if(!/^https?:\/\//i.test(D)||!URL.canParse(D))return D;const{pathname:n,searchParams:e}=new URL(D);return`file:///host/repository/${e.get("path")??n.replace(
/^\//,"")}`}function Z(D,n){const[e,v]=D.map(y=>({item:y,points:n(y)})).sort((y,W)=>W.points[0]-y.points[0]||W.points[1]-y.points[1]);return e&&String(e.points)!==String(v?.points)?e.item:null}class J{index;paths;readInstalled;constructor(n,e,v){
this.index=n,this.paths=e,this.readInstalled=v}find({file:n,sources:e=[],groups:v=[],lines:y},W){const{directory:S}=W,B=x(K(n)),k=O(B)?[]:e.map(st=>x(`${st||"."}/${B}`)),ut=[...k,B].map(st=>this.sourceOfCopy(
st,S)).find(Boolean);if(ut)return ut;const dt=k.filter(st=>st!==B).map(st=>this.paths.resolve(st,S)),at=[...new Set(dt.filter(st=>st!==null))],lt=at.length>0?at:this.endingIn(B);if(at.length===1)return ot(
at[0]??null);if(lt.length<2)return ot(this.paths.resolve(B,S));if(v.length>0)return{file:this.ofGroup(lt,v),candidates:lt};const mt=()=>at.length>0?null:this.paths.resolve(B,S);return{file:et(lt,B,W.report??
"")??mt()??this.withCodeOn([...y?.keys()??[]],lt),candidates:lt}}withCodeOn(n,e){const v=e.filter(y=>n.every(W=>this.index.linesOf(y)?.[W-1]?.trim()));return v.length===1?v[0]??null:null}endingIn(n){return this.
index.named((0,i.bV)(n)).filter(e=>e===n||e.endsWith(`/${n}`))}sourceOfCopy(n,e){const[,v,y]=q.exec(n)??[],W=y&&!this.index.has(n)?this.endingIn(y):[];if(W.length===0)return null;const S=this.readInstalled(
O(n)?n:(0,i.uJ)(e,n));if(S===null&&!v)return null;const B=W.filter(k=>S===null||this.index.read(k)===S);return B.length===1?ot(B[0]??null):v?{file:null,candidates:W}:null}ofGroup(n,e){for(const v of e.
toReversed()){const y=n.filter(S=>this.artifactOf(S)===v),W=y.length>0?y:n.filter(S=>S.split("/").includes(v));if(W.length===1)return W[0]??null}return null}artifactOf(n){const e=c((0,i.jt)(n)).map(y=>(0,i.
uJ)(y,"pom.xml")).find(y=>this.index.has(y)),v=e&&this.index.read(e)?.replace(/<parent>[^]*?<\/parent>/,"");return/<artifactId>\s*([^<\s]+)/.exec(v??"")?.[1]}}function et(D,n,e){const v=new Set([...e.
split("/"),(0,i.bV)(e).split(".")[0]]),y=D.map(S=>({file:S,folders:S.slice(0,-n.length-1).replace(nt,"").split("/")})).filter(({folders:S})=>S.at(-1)&&v.has(S.at(-1)));return Z(y,({folders:S})=>[new Set(
S.filter(B=>v.has(B))).size,-S.filter(B=>!v.has(B)).length])?.file??null}var _=t(38005);const it=/\.[cm]?[jt]sx?$/,ft=/(?:\b[fx]?(?:test|it|describe|suite|context|specify)(?:\.\w+)*|[)`])\(\s*(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1\s*,/g,
rt=/%[sdifjop#]|\$\{[^}]*\}|\$[\w.#]+/,gt=3;function $t(D,n){const e=D.split(rt);return e.length>gt+1||!e.join("").trim()?!1:new RegExp(`^${e.map(_.K).join(".*")}$`).test(n)}function Lt({name:D,suite:n},e,v){
if(!it.test(e))return;const y=[...v.matchAll(ft)].map(({2:at="",index:lt})=>({text:at.replace(/\\(.)/g,"$1"),index:lt})),W=at=>{const lt=y.filter(({text:mt})=>mt===at);return(lt.length>0?lt:y.filter(({
text:mt})=>$t(mt,at))).map(({index:mt})=>mt)},S=W(D),[B,k]=W(n.at(-1)??""),ut=B!==void 0&&k===void 0?S.find(at=>at>B):void 0,dt=S.length===1?S[0]:ut;return dt===void 0?void 0:v.slice(0,dt).split(`
`).length}const Ut=/\.(?:Log|Skip)f?\(/,Nt=/\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;function Bt(D){const n=D.filter(({kind:e,source:v})=>e==="go-log"&&!Ut.test(v));return[...n.filter(({source:e})=>Nt.
test(e)),...D.filter(({kind:e})=>e==="call"),...n.reverse(),...D.filter(({kind:e})=>e==="mention")]}function Wt(D,n){const e=Bt(D);return e.find(({file:v})=>v===n)??e.find(({file:v})=>(0,u.yd)((0,i.bV)(
v)))??e.find(({file:v})=>(0,u.yd)(v))??e[0]}const It=600,St=/[:( ]\d/,jt=/^[ \t]{0,40}(?:Caused by:|\[cause\]:|The above exception was the|During handling of the above)/m,Ct=/^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/,
Ft=/^([^\s:]+\.go):(\d+):(?: |$)/,Kt=[/^(?:E +)?File "([^"]+)", line (\d+)/,/\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/,/^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/,
/^#\d+ (.+?\.php)\((\d+)\)/,/^(\S+\.dart) (\d+):\d+/,/panicked at (?:'.*', )?(.+?\.rs):(\d+)/,/^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/],Rt=/^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/,
Gt=/(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;function wt(D){const n=D.slice(D.lastIndexOf(" ")+1);return n===D||/^(?:[A-Za-z]:|file:)?[\\/]/.test(
D)?[D]:[D,n]}function Qt(D){const[,n,e,v]=Ct.exec(D)??[];if(e)return[{paths:[[...n?.split(".")??[],e].join("/")],line:Number(v),kind:"call",packageName:n}];const[,y,W]=Ft.exec(D)??[];if(y)return[{paths:[
y],line:Number(W),kind:"go-log"}];for(const S of[...Kt,Rt]){const[,B,k]=S.exec(D)??[];if(B)return[{paths:wt(B),line:Number(k),kind:S===Rt?"mention":"call"}]}return[...D.matchAll(Gt)].map(([,S="",B])=>({
paths:[S],line:Number(B),kind:"mention"}))}function At({paths:D}){return D.some(n=>n.endsWith(".py"))}function Ht(D){return D.split(jt)}function xt(D){const n=D.replace(/\n[ \t]{0,40}Line: (?=\d)/g,":").
split(`
`).map(e=>e.trim().slice(0,It).replaceAll("	"," ")).filter(e=>St.test(e)).flatMap(Qt);return[...n.filter(At).reverse(),...n.filter(e=>!At(e))]}const zt=/^module[ \t]+"?([^\s"]+)/m,Vt=/^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
class Zt{index;modules;constructor(n){this.index=n}pathOf(n){this.modules??=this.findModules();const e=this.modules.find(({path:v})=>n===v||n.startsWith(`${v}/`));return e?(0,i.uJ)(e.directory,`.${n.slice(
e.path.length)}`):null}declarationOf(n,e){const v=this.pathOf(n);return v===null?void 0:this.testsIn(v).get(e.split("/",1)[0]??"")??void 0}findModules(){return this.index.named("go.mod").flatMap(n=>{const e=zt.
exec(this.index.read(n)??"")?.[1];return e?[{path:e,directory:(0,i.jt)(n)}]:[]}).sort((n,e)=>e.path.length-n.path.length||n.directory.length-e.directory.length)}testsIn=(0,s.ZU)(n=>{const e=new Map;for(const v of this.
index.directlyIn(n).filter(y=>y.endsWith("_test.go")))this.index.linesOf(v)?.forEach((y,W)=>{const S=Vt.exec(y)?.[1];S&&e.set(S,e.has(S)?null:{file:v,line:W+1})});return e})}class P{index;go;root;constructor(n,e,v){
this.index=n,this.go=e,this.root=x(`${v}/`)}resolve(n,e){const v=x(n);if(v.startsWith(this.root)){const y=v.slice(this.root.length);return this.index.has(y)?y:null}return O(v)?this.byEnding(v,e):this.
exactly(v,e)??this.byImportPath(v)??this.byEnding(v,e)}isDependency(n){const e=x(n);return a(e.startsWith(this.root)?e.slice(this.root.length):e)}exactly(n,e){return c(e).map(y=>(0,i.uJ)(y,n)).find(y=>!/^\.\.(?:\/|$)/.
test(y)&&this.index.has(y))??null}byImportPath(n){const e=n.endsWith(".go")?this.go.pathOf(n):null;return e!==null&&this.index.has(e)?e:null}byEnding(n,e){if(this.isDependency(n))return null;const v=n.
split("/").filter(S=>S!==".."),y=this.index.named((0,i.bV)(n)).map(S=>({file:S,fit:this.fit(S,v)})),W=y.reduce((S,{fit:B})=>Math.max(S,B),0);return W===0?null:A(y.filter(({fit:S})=>S===W).map(({file:S})=>S),
e)}fit(n,e){const v=n.split("/"),y=g(v,e);if(y===e.length)return 2*y;const W=e.at(-1-y)??"",S=O(`${e[0]}/`);return y===v.length?S||y>1&&!W.includes(" ")?2*y+1:0:S&&(y>1||e.length<=3)&&!this.index.hasDirectory(
(0,i.uJ)(...v.slice(0,-1-y),W))?2*y:0}}var T=t(98995);const L=/\.[cm]?js$/,N=/^\/\/[#@] sourceMappingURL=(\S+)/gm,Q=/^data:[^,]*;base64,/,z=50;class Y{index;paths;root;constructor(n,e,v){this.index=n,
this.paths=e,this.root=v}mapOf=(0,s.ZU)(n=>L.test(n)?this.load(n):null,z);sourceOf(n){const e=this.mapOf(n),[v,y]=e?.sources??[];return e&&v&&!y?e.fileOf(v):null}original({file:n,line:e},v){const y=this.
mapOf(n);if(!y)return;const W=v?v-1:this.index.linesOf(n)?.[e-1]?.search(/\S/)??0,S=y.map.findEntry(e-1,W);if(!("originalSource"in S)||!S.originalSource||S.generatedLine!==e-1)return;const B=y.fileOf(
S.originalSource);return B?{file:B,line:S.originalLine+1,column:S.originalColumn+1}:void 0}stack(n,e){return n.replace(/^\s*at .*\.[cm]?js:\d+:(\d+)\)?$/gm,(v,y)=>{const[{paths:[W=""]=[],line:S=0}={}]=xt(
v),B=W&&e(W),k=B&&this.original({file:B,line:S},Number(y));return k?v.replace(`${W}:${S}:${y}`,()=>`${this.root}/${k.file}:${k.line}:${k.column}`):v})}load(n){const e=[...(this.index.read(n)??"").matchAll(
N)].at(-1)?.[1];if(!e)return null;try{const v=Q.test(e),y=v?n:(0,i.uJ)((0,i.jt)(n),decodeURIComponent(e)),W=v?Buffer.from(e.replace(Q,""),"base64").toString():this.index.read(y),S=JSON.parse(W??""),B=k=>{
const ut=S.sourceRoot?`${S.sourceRoot}/${k}`:k,dt=this.paths.isDependency(ut)?null:this.paths.resolve(ut,(0,i.jt)(y));return dt===n?null:dt};return{map:new T.SourceMap(S),sources:Array.isArray(S.sources)?
S.sources:[],fileOf:B}}catch{return null}}}function X(D,n){let e;const v=(0,s.ZU)(y=>{e??=[...new Set(D().flatMap(B=>B.split("/")))];const[W=y,...S]=e.filter(B=>n(B)===y);return S.length===0?W:y});return y=>y.
includes("*")?y.replace(/[^/\\]+/g,W=>W.includes("*")?v(W):W):y}const tt=/^(?:Test|Example|Fuzz|Benchmark)/;class ct{index;unmask;go;paths;covered;maps;constructor(n,e,v){this.index=n,this.unmask=v,this.
go=new Zt(n),this.paths=new P(n,this.go,e),this.maps=new Y(n,this.paths,e),this.covered=new J(n,this.paths,y=>(0,o.EW)((0,m.resolve)(e,y)))}from=(0,s.ZU)(n=>({fileOfPath:(0,s.ZU)(e=>this.paths.resolve(
this.unmask(e),n)),fileOfFrame:(0,s.ZU)(e=>this.paths.isDependency(e)?null:this.paths.resolve(this.unmask(e),n)),fileOfContainer:(0,s.ZU)(e=>H(this.index,e,n))}));resolve(n,e){return this.from(e).fileOfPath(
n)}coveredFile(n,e){return this.covered.find({...n,file:this.unmask(n.file)},e)}placeOf(n,e){const{container:v}=n,y=n.file?this.from(e).fileOfFrame(n.file):null,W=!y&&v&&tt.test(n.name)?this.go.declarationOf(
v,n.name):void 0,S=y??W?.file??this.containerFile(v,e);if(!(0,l.N6)(n)&&!n.flaky)return{file:S,line:null,testFile:S};const B=n.stack&&this.maps.stack(n.stack,this.from(e).fileOfFrame),k=(S&&this.maps.
sourceOf(S))??S,ut={test:n,testFile:k,directory:e},dt=(Et="")=>Wt(this.ownFrames(Et,ut),k),at=Et=>{const st=this.checked(y,Et);return st&&(this.maps.original(st)??st)},lt=(k===S?void 0:dt(B))??at(n.failedLine)??
dt(B)??dt(n.message)??at(n.declaredLine)??W??this.checked(k,k?Lt(n,k,this.index.read(k)??""):void 0);if(!lt)return{file:k,line:null,testFile:S};const mt=this.raisedAt(B??"",ut).filter(({file:Et,line:st})=>Et!==
lt.file||st!==lt.line);return{file:lt.file,line:lt.line,testFile:S??((0,u.yd)(lt.file)?lt.file:null),...mt.length>0&&{raisedAt:mt},...B!==n.stack&&{stack:B}}}containerFile(n,e){return n&&!n.includes("\
 ")?this.from(e).fileOfContainer(n):null}checked(n,e){if(!(n===null||!e))return e<=(this.index.linesOf(n)?.length??1/0)?{file:n,line:e}:void 0}ownFrames(n,e){return xt(n).flatMap(v=>{const y=this.checked(
this.fileOf(v,e),v.line);return y?[{...y,kind:v.kind,source:this.index.linesOf(y.file)?.[y.line-1]??""}]:[]})}raisedAt(n,e){const v=Ht(n).flatMap(y=>this.ownFrames(y,e).find(({kind:W})=>W==="call")??[]);
return(0,h.pD)(v,({file:y,line:W})=>`${y}:${W}`).map(({file:y,line:W})=>({file:y,line:W}))}fileOf(n,{test:e,testFile:v,directory:y}){for(const W of n.paths.map(this.unmask)){if(v&&`/${v}`.endsWith(`/${x(
W)}`))return v;if(n.kind==="go-log"&&!W.includes("/")){const B=this.go.pathOf(e.container??"")??(v&&(0,i.jt)(v));if(B)return this.index.directlyIn(B).find(k=>(0,i.bV)(k)===W)??null}const S=this.from(y).
fileOfFrame(W)??this.fileInPackage(W,n.packageName,y);if(S)return S}return null}fileInPackage(n,e,v){if(!e)return null;const y=this.index.named((0,i.bV)(n));return A(y.filter(W=>R(this.index,W,e)),v)}}
function Mt(D,n,e=v=>v){const v=X(()=>[x(n),...D().files],e);return new ct(new r(D),n,v)}var Pt=t(9555),vt=t(28734),ht=t(34692),Ot=t(15582),Xt=t(91522),_t=t(75380),tn=t(30244),Tt=t(40515),nn=t(41810);
class en{progress;open=0;turn=Promise.resolve();constructor(n){this.progress=n}async show({title:n,work:e,outcome:v}){const{progress:y}=this,W=this.open++>0?new nn.Q:null;W||y.begin(n);const S=e(B=>W?
void W.write(B):y.output(B));return this.turn=Promise.allSettled([S,this.turn]).then(async([B])=>{W&&y.begin(n);for(const dt of W?.read()??[])await y.output(dt);W?.discard();const{line:k,passed:ut}=B.
status==="fulfilled"?v(B.value):{line:`${n} broke off`,passed:!1};y.end(k,ut),this.open--}),W||await this.turn,S}async finish(){await this.turn}}var Jt=t(99768),kt=t(23244),sn=t(68358),on=t(37057),rn=t(
43328),ln=t(99349);const an={run:async()=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(319)]).then(
t.bind(t,319))).performRun,report:async()=>(await Promise.all([t.e(795),t.e(2222)]).then(t.bind(t,62222))).performReport,plan:async()=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),
t.e(4204),t.e(9593),t.e(513),t.e(3817),t.e(9422)]).then(t.bind(t,75455))).performPlan,merge:async()=>(await Promise.all([t.e(9691),t.e(795),t.e(7825)]).then(t.bind(t,27825))).performMerge,observe:async()=>(await Promise.
all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).performObserve,audit:async()=>(await Promise.all([t.e(
8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.bind(t,54029))).performAudit},cn=["run","report","plan","ob\
serve"];async function*dn(D){const{mode:n,baseline:e}=D.settings.inputs,v=e===null?void 0:(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).openBaseline(e,D);n!=="report"&&n!==
"merge"&&(0,Tt.N0)(D.outputDirectory,D.settings.config.export);const y=cn.includes(n)?(0,ln.J)(D):null,W=y===null?void 0:await(await t.e(7052).then(t.bind(t,7052))).openBase(y,D);yield*[W?.part??{},v?.
part??{}];const S={...D,change:W?.change},B={...S,history:new rn.B(S,v?.record??null)},k=yield*(await an[n]())(B);return{...B,...k,guard:W?.guard,givenBaseline:v?.baseline}}function qt(D){return D instanceof
vt.Problem?D.blocker:(0,Jt.b$)(D)?(0,vt.RS)((0,vt.messageOf)(D)):{cause:`Tiergate itself failed: ${(0,vt.messageOf)(D)}.`,remedy:"Please report this, with the stack that TIERGATE_DEBUG=1 adds to the n\
otes.",category:"RUNTIME_ERROR"}}function un(D,n){const e=ht.FN.find(y=>y===(0,f._)(D,"mode")?.toLowerCase())??Pt.yV.mode,v={...Pt.yV,mode:e,name:(0,f._)(D,"name")};return{workspace:{root:n.directory,
base:"."},inputs:v,config:Pt.PV}}function fn(D,n){const e=qt(D),{cause:v,remedy:y,file:W=null,line:S=null}=e;return{...(0,d.Z5)(e),findings:[{kind:"run",severity:"Critical",level:"error",title:"Tierga\
te could not run",message:`${v} ${y}`,file:W,line:S,step:null}],notes:n.env.TIERGATE_DEBUG?[{code:"stack",text:String(D.stack)}]:[]}}function hn(D,n){const e=D.reasons.length>0?n.find(Jt.uP):void 0;return e===
void 0?D:(0,Ot.A)([(0,d.Z5)((0,vt.RS)(`${e} has no space left`)),D])}async function mn(D,n,e){const v=new Date,{path:y,problem:W}=(0,Xt.R9)((0,f._)(D,"output-directory"),n,v),S=[];let B=un(D,n),k=kt.p.
fromEnvironment(n.env,[],n.secrets),ut=null,dt=!1,at;try{const st=e??W;if(st)throw st;const{tree:pt,...yt}=await(0,C.M5)(D,n);B=yt.settings,ut=pt,yt.undone&&S.push({notes:[{code:"proof-undone",text:yt.
undone}]}),B.config.redact.length>0&&(k=kt.p.fromEnvironment(n.env,B.config.redact,n.secrets));const{root:Dt}=B.workspace;for(const Yt of await(0,M.W)(pt,Dt,n.env))k.add(Yt);const gn=Mt(()=>pt,Dt,Yt=>k.
text(Yt)),pn=new en(n.progress),vn={host:n,settings:B,root:Dt,outputDirectory:y,redactor:k,tree:pt,locator:gn,sections:pn};at=await(0,sn.E)(S,await(0,on.F)(dn(vn),S))}catch(st){dt=st instanceof vt.ny,
at=(0,Ot.A)([fn(st,n),...S])}n.uploadsPage&&!B.config.export.includes("html")&&(B={...B,config:{...B.config,export:[...B.config.export,"html"]}});const lt=(0,m.join)(n.listeners,"..","page"),mt=await(0,Tt.
um)(B.config.export,{assets:lt,tree:ut,redactor:k}),Et=(st,pt)=>{const yt=(0,_t.yu)(pt,{host:n,settings:B,redactor:k,startedAt:v});(0,Tt.ak)(st,{record:yt,tests:pt.tests??new tn.ug,exports:mt});const Dt=dt?
2:yt.verdict==="red"?1:0;return{record:yt,outputDirectory:st,resultsFile:(0,m.join)(st,Tt.yG),exitCode:Dt}};try{const st=[B.workspace.root,n.env.RUNNER_TEMP||(0,E.tmpdir)()];return Et(y,hn(at,st))}catch(st){
if(!(0,Jt.b$)(st))throw st;const pt=(0,Xt.c3)(n,v);(0,Tt.N0)(y,B.config.export);const yt=(0,vt.RS)(`${y} has no room for results.json, so it was written to ${pt}`);return Et(pt,(0,Ot.A)([(0,d.Z5)(yt),
at]))}}}),25287:((b,U,t)=>{t.d(U,{D:()=>M});var E=t(13629);const m=240;function M(C,f){const d=new Set(C.files),u=new Map;function h(l){const s=d.has(l)&&C.read(l)?.trimEnd()||"",i=f.text(s).split(`
`);return s&&i.length===s.split(`
`).length?i:[]}return(l,{first:s,last:i})=>{const o=u.get(l)??h(l);u.set(l,o);const $=Math.max(1,s),r=o.slice($-1,i).map(c=>(0,E.$Q)(c,m));return r.length>0?{first_line:$,lines:r}:null}}}),75380:((b,U,t)=>{
t.d(U,{Wm:()=>r,yu:()=>V});var E=t(48161),m=t.n(E),M=t(93654),C=t(6644),f=t(4461),d=t(9812),u=t(43228),h=t(52621),l=t(13629),s=t(71813),i=t(40515);const o=20;function $(x){const O=x.filter(({status:a})=>a!==
"unaffected");return(0,C.c1)(O,a=>a.shared_reason??a).map(a=>{const[{reasons:g,shared_reason:p}]=a,I=(0,l.Dt)(a,o,({id:j})=>j).join(", ");return{code:"left-out",text:a.length>1?`${(0,f.hS)(a.length,"s\
tep")} did not run (${I}): ${p}`:g.join(" ")}})}function r({tiers:x,skip:O,projects:a,checks:g}){return{tiers:x&&[...x],skip:[...O],projects:a&&[...a],checks:g&&[...g]}}function c({host:x,settings:O,startedAt:a},g){
const{inputs:p,workspace:I,config:F}=O,j=p.mode==="observe"?g.flatMap(H=>H.started_at??[]):[],{commit:R,job:G}=x;return{mode:p.mode,name:p.name??x.defaultName,tiergate_version:h.x,started_at:j.sort()[0]??
a.toISOString(),finished_at:new Date().toISOString(),working_directory:I.base,config_file:F.file,cancelled:x.cancel.aborted,commit:R&&{sha:R.sha,blob_url:R.blobUrl},selection:r(p),job:G&&{run_id:G.runId,
attempt:G.attempt,job:G.job,index:G.index,total:G.total,workflow:G.workflow},leg:null}}function A({counts:x,steps:O},a){const g=x?x.total_tests-x.skipped:0;return{feature_name:a.name,platform_id:`${process.
platform}-${process.arch}`,framework:O.find(p=>(0,u.lG)(p.tier)&&p.framework)?.framework??null,execution_date:a.started_at,duration_ms:Date.parse(a.finished_at)-Date.parse(a.started_at),...x??{total_tests:null,
passed:null,failed:null,errors:null,skipped:null,flaky:null},pass_rate:x&&g>0?x.passed*100/g:null}}function w({reasons:x,steps:O,preparations:a},g,{inputs:p}){const I=x.find(d.BE),F=p.mode==="merge"?[]:
[...a,...O],j=F.flatMap(({log:G})=>G??[]),R=F.flatMap(G=>"lifecycle"in G&&G.lifecycle?.evidence_files||[]);return{status:I?"FAILED":"SUCCESS",output_files:[...new Set([...g,...j,...R])],error:I?(0,d.rl)(
I):null,recovery_hint:I?.remedy??null,error_category:I?.category??null}}function V(x,O){const{settings:a,redactor:g}=O,{reasons:p,risks:I,notes:F,run:j,tests:R,counts:G,versions:H,runtime:q,files:nt,...ot}=x;
delete ot.failedSteps;const K={reasons:(0,C.pD)(p,d.$N),risks:[...$(x.left_out),...(0,C.pD)(I,d.$N)],notes:(0,C.pD)(F,d.$N)},Z={...c(O,x.steps),...j},J=A({counts:G,steps:x.steps},Z),et={schema_version:1,
verdict:p.length>0?"red":"green",reasons:K.reasons.map(d.$N),risks:K.risks.map(d.$N),notes:K.notes.map(d.$N),remarks:K,run:Z,execution_summary:J,...ot,tiers:(0,M.z$)(x),findings:x.findings.map((_,it)=>({
..._,id:`F-${it+1}`})),environment:{os:process.platform,arch:process.arch,host:(0,E.hostname)(),runtime_version:q,framework_version:(J.framework&&H[J.framework])??null,dependencies:H},completion:w(x,[
...(0,i.Gw)(a.config.export),...nt],a),test_results:R?.notable??[]};return(0,s.p)(et,g)}}),71813:((b,U,t)=>{t.d(U,{p:()=>m});const E=new Set(`verdict status tier tiers skip mode kind severity level ca\
tegory error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/));function m(M,C){if(typeof M=="string")return C.text(M);if(typeof M!="object"||M===null)return M;if(Array.isArray(M))return M.map(d=>m(d,C));const f={...M};for(const d in f)
E.has(d)||(f[d]=m(f[d],C));return f}}),40515:((b,U,t)=>{t.d(U,{Jb:()=>p,Uq:()=>g,yG:()=>a,um:()=>nt,N0:()=>R,Gw:()=>I,ak:()=>ot});var E=t(73024),m=t(76760),M=t(24325);function C({test_name:K}){const Z=K.
split(" > ");return{name:Z.pop()||"unnamed",suite:Z}}function f({verdict:K,reasons:Z,test_results:J}){if(K==="green"||J.some(M.N6))return[];const et={duration_ms:null,stack_trace:null,expected_result:null,
actual_result:null,file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:Z.join(`
`),...et}]}function d(K,Z){function*J(){yield*Z(),yield f(K)}const et=(0,M.Vl)();for(const _ of J())_.forEach(it=>(0,M.kX)(et,it));return{record:K,counts:et,rows:J}}const u={PASS:"passed",FAIL:"failed",
ERROR:"failed",SKIP:"skipped"};function h(K){const{suite:Z,name:J}=C(K);return{name:J,status:u[K.status],duration:Math.round(K.duration_ms??0),suite:Z.length>0?Z:void 0,rawStatus:K.status,message:K.error_message??
void 0,trace:K.stack_trace??void 0,filePath:K.file??void 0,line:K.line??void 0,flaky:K.flaky}}function*l({record:K,counts:Z,rows:J}){const{run:et}=K,_={name:"tiergate",version:et.tiergate_version},it={
tests:Z.total_tests,passed:Z.passed,failed:Z.failed+Z.errors,skipped:Z.skipped,pending:0,other:0,flaky:Z.flaky,start:Date.parse(et.started_at),stop:Date.parse(et.finished_at)};yield`{"reportFormat":"C\
TRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(_)},`,yield`"summary":${JSON.stringify(it)},"tests":[`;let ft="";for(const rt of J())rt.length!==0&&(yield ft+rt.map(gt=>`
${JSON.stringify(h(gt))}`).join(","),ft=",");yield`]}}
`}var s=t(4461);const i={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function o(K,Z=/[&<>"\n]/g){return(0,s.wh)(K).replace(/[\ufffe\uffff]/g,"").replace(Z,J=>i[J]??"")}function $(K){return Object.
entries(K).map(([Z,J])=>J===null?"":` ${Z}="${o(String(J))}"`).join("")}function r(K){return(K/1e3).toFixed(3)}function c({status:K,flaky:Z,error_message:J,stack_trace:et,file:_,line:it}){if(K==="SKIP")
return`<skipped${$({message:J})}/>`;if(K==="PASS")return Z?`<flakyFailure${$({message:J,type:"flaky"})}/>`:"";const ft=K==="FAIL"?"failure":"error",rt=[et,_&&it?`    at ${_}:${it}:1`:null].filter(Boolean).
join(`
`);return`<${ft}${$({message:J})}>${o(rt,/[&<>]/g)}</${ft}>`}function A(K){const{suite:Z,name:J}=C(K),et=[K.file??K.step,...Z].filter(Boolean).join(" > ")||null,_=K.duration_ms===null?null:r(K.duration_ms);
return`    <testcase${$({name:J,classname:et,time:_})}>${c(K)}</testcase>
`}function*w({record:K,counts:Z,rows:J}){const{total_tests:et,failed:_,errors:it,skipped:ft}=Z,rt={name:K.run.name,tests:et,failures:_,errors:it,time:r(K.execution_summary.duration_ms)};yield`<?xml ve\
rsion="1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${$(rt)}>
`,yield`  <testsuite${$({...rt,skipped:ft,timestamp:K.run.started_at.slice(0,19)})}>
`;for(const gt of J())yield gt.map(A).join("");yield`  </testsuite>
</testsuites>
`}var V=t(5672),x=t(31650),O=t(99768);const a="results.json",g="test-report.md",p={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function I(K){return[a,g,...K.map(Z=>p[Z])]}const F={[p.junit]:/<!-- Written by Tiergate -->/,
[p.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[p.html]:/<title>Tiergate<\/title>/};function j(K,Z=[]){for(const[J,et]of Object.entries(F)){const _=(0,m.join)(K,J);!Z.some(it=>it.endsWith(J))&&et.test(
(0,x.on)(_,2048,"start"))&&(0,O.nM)(_)}}function R(K,Z){for(const J of I(Z))(0,O.nM)((0,m.join)(K,J));j(K)}function G(K,Z){const J=(0,E.openSync)(K,"w");try{for(const et of Z)(0,E.writeFileSync)(J,et)}finally{
(0,E.closeSync)(J)}}function*H(K,Z){yield`${JSON.stringify({...K,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*Z.rows.spool.bytes(),yield`],
  "deviations": [`,yield*Z.deviations.spool.bytes(),yield`]
}
`}async function q(K,Z){if(K==="html"){const{htmlPage:et}=await t.e(9017).then(t.bind(t,19017));return(_,it,ft)=>et(ft,{record:_,tests:it,...Z})}const J=K==="junit"?w:l;return(et,_)=>J(d(et,()=>_.batches()))}
async function nt(K,Z){return new Map(await Promise.all(K.map(async J=>[J,await q(J,Z)])))}function ot(K,{record:Z,tests:J,exports:et}){(0,E.mkdirSync)(K,{recursive:!0}),j(K,Z.reports.map(({file:_})=>_)),
G((0,m.join)(K,a),H(Z,J)),(0,E.writeFileSync)((0,m.join)(K,g),(0,V.B)(Z,{}));for(const[_,it]of et)G((0,m.join)(K,p[_]),it(Z,J,K))}}),67884:((b,U,t)=>{t.d(U,{h:()=>c});var E=t(76760),m=t.n(E),M=t(91933),
C=t(28734),f=t(69757),d=t(31650),u=t(36290),h=t(36431);const l=4*1024*1024,s=128*1024,i=8;function o(A,w){const V=["ls-tree","-r","-z","--long","--end-of-options",w],x=(0,f.s0)(A,V,{env:{GIT_NO_LAZY_FETCH:"\
1"}});if(!x)throw new C.Problem({cause:`The commit ${w} cannot be read from this checkout.`,remedy:"Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",category:"BLOCKED"});const O=new Map;
for(const a of x.toString().split("\0")){const[,g,p,I,F]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(a)??[];p&&F&&O.set(F,{path:F,id:p,size:Number(I),isLink:g==="120000"})}return O}function $(A,w){const V=(0,f.
s0)(A,["cat-file","--batch"],{input:`${w.join(`
`)}
`})??Buffer.alloc(0),x=new Map;for(let O=0;O<V.length;){const a=V.indexOf(`
`,O)+1,[g="",,p]=V.toString("latin1",O,a-1).split(" ");p!==void 0&&x.set(g,V.subarray(a,a+Number(p))),O=p===void 0?a:a+Number(p)+1}return x}function r(A,w){const V=`/${E.posix.basename(A.path)}`,x=E.posix.
extname(V)||V,O=w.filter(({size:p})=>p<=s),a=new Set([...O.filter(({path:p,isLink:I})=>I||p.endsWith(V)),...O.filter(({path:p})=>(0,M.jt)(p)===(0,M.jt)(A.path)),...O.filter(({path:p})=>p.endsWith(x))]);
let g=0;return[...a].filter(({size:p})=>(g+=p)<=l)}function c(A,w){const V=o(A,w),x=new Map;function O(g){if(!x.has(g.id)){const p=[...V.values()].filter(({id:j})=>!x.has(j)),I=[...new Set([g,...r(g,p)].
map(({id:j})=>j))],F=$(A,I);for(const j of I)x.set(j,F.get(j)??null)}return x.get(g.id)??null}function a(g,p=0){const I=V.get((0,h.O4)(g)??"");if(!I?.isLink)return I??null;const F=O(I)?.toString();return!F||
F.startsWith("/")||p===i?null:a((0,M.uJ)((0,M.jt)(I.path),F),p+1)}return{files:(0,h.aJ)([...V.values()].filter(g=>!g.isLink||a(g.path)).map(({path:g})=>g)),has:g=>a(g)!==null,read(g){const p=a(g),I=!p||
p.size>d.gZ?null:O(p);return I&&(0,u.g7)(I)}}}}),23665:((b,U,t)=>{t.d(U,{W:()=>O});var E=t(73024),m=t(76760),M=t(24307),C=t(31650),f=t(91933),d=t(69757),u=t(36431);const h=50,l=3e5,s=["--others","--ex\
clude-standard",...u.rN.map(a=>`--exclude=${a}`)];class i{root;byFolder=new Map;constructor(g){this.root=g,this.within(".")}claim(g){return this.within((0,f.jt)(g)).delete((0,f.bV)(g))}paths(){return[
...this.byFolder].flatMap(([g,p])=>[...p].filter(I=>!u.rN.includes(I)).map(I=>`${g}/${I}`))}within(g){let p=this.byFolder.get(g);return p||(this.byFolder.set(g,p=new Set((0,C.wX)((0,m.join)(this.root,
g)))),g!=="."&&this.claim(g)),p}}function o(a,g){if(g.length===0)return[];const p=g.length>h?[]:g.map(F=>`:(literal)${F}`),I=(0,d.s0)(a,["ls-files","-z",...s,"--",...p]);return I&&I.toString().split("\
\0")}function $(a){try{return(0,E.statSync)((0,m.join)(a,".git","index")).size<l}catch{return!1}}function r(a,g){const p=$(a),I=(0,d.s0)(a,["ls-files","-z","-t","--stage",...p?s:[]]);if(!I)return null;
const F=new i(a),j=[],R=[];for(const H of I.toString().split("\0").slice(0,-1)){if(H.startsWith("?")){R.push(H.slice(2));continue}const q=H.slice(H.indexOf("	")+1);(H.startsWith("H 100")&&F.claim(q)||
g(q))&&j.push(q)}const G=p?R:o(a,F.paths());return G&&{tracked:j,untracked:G.filter(g)}}const c=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function A(a,g){try{if(!(0,E.statSync)((0,m.join)(a,g),{throwIfNoEntry:!1})?.
isFile())return null;const p=E.realpathSync.native((0,m.join)(a,g));return p.startsWith((0,m.join)(a,m.sep))?p:null}catch{return null}}function w(a){try{return(0,E.readdirSync)(a,{withFileTypes:!0})}catch{
return[]}}function V(a){const g=[...c,...(0,E.existsSync)((0,m.join)(a,".git"))?[".git"]:[]],p=[],I=[""];for(const F of I){const j=w((0,m.join)(a,F));if(!(F&&j.some(({name:R})=>g.includes(R))))for(const R of j){
const G=F+R.name;u.rN.includes(R.name)||(R.isDirectory()?I.push(`${G}/`):(R.isFile()||A(a,G))&&p.push(G))}}return p}function x(a){const{tracked:g=[],untracked:p=[]}=r(a,R=>A(a,R)!==null)??{},I=g.concat(
p),F=(0,u.aJ)(I.length>0?I:V(a)),j=new Set(p);return{files:F,untracked:F.filter(R=>j.has(R))}}function O(a){const g=(0,E.existsSync)(a)?E.realpathSync.native(a):a,p=F=>(0,u.O4)(F)===null?null:A(g,F),I=(0,M.
RZ)(()=>x(g));return{get files(){return I().files},get untracked(){return I().untracked},has:F=>p(F)!==null,read(F){const j=p(F);return j===null?null:(0,C.EW)(j)}}}}),59999:((b,U,t)=>{t.d(U,{B:()=>s,l:()=>i});
var E=t(69757),m=t(82005);const M=[50,500,5e3];function C(o,$){return(0,E.s0)(o,$)?.toString().trim()??null}function f(o,$){return C(o,["rev-parse","--verify","--quiet","--end-of-options",`${$}^{commi\
t}`])}function d(o){return C(o,["rev-parse","--is-shallow-repository"])==="true"}async function u({root:o,login:$},r,c){const A=d(o)?[`--depth=${c}`]:[],w=["-c","http.lowSpeedLimit=1","-c","http.lowSp\
eedTime=30"],V=["--quiet","--no-tags","--no-recurse-submodules",...A],x=[...w,"fetch",...V,"--end-of-options","origin",...r],{ok:O,stderr:a}=await(0,m.C)(o,x,$);return O?null:a}async function h(o,$){const{
root:r}=o,c=f(r,$)??f(r,`origin/${$}`);if(c)return c;if(/[:+]/.test($))return{why:"It is not a commit"};const A=await u(o,[$.replace(/^origin\//,"")],1);return A===null?f(r,"FETCH_HEAD")??{why:"It is \
not a commit"}:{why:A}}async function l(o,$,r){const{root:c}=o;for(const A of M){if(C(c,["merge-base",$,r])||!d(c))break;const w=await u(o,[$,r],A)===null?null:await u(o,[$],A);if(w!==null)return{why:w}}
return C(c,["merge-base",$,r])??{why:"It shares no history with the checkout"}}async function s(o,$,r){const c=()=>(0,E.s0)(o.root,[...r,$,"--"])?.toString()??null;return c()??(typeof await h(o,$)=="s\
tring"?c():null)}async function i(o,$,r){const c=(0,E.Qo)(o.root);if(!c)return{why:(await(0,m.$)(o.root,["rev-parse","--verify","HEAD"])).stderr};const[A,w]=c.parents,V=r!==null&&w===r.headSha,x=V&&A?
A:$,O=x===A&&c.hasFirstParent?x:await h(o,x);if(typeof O!="string")return O;if(O===A||r?.event==="merge-queue")return{tip:O,mergeBase:O,isTestMerge:V};const a=await l(o,O,c.sha);return typeof a=="stri\
ng"?{tip:O,mergeBase:a,isTestMerge:V}:a}}),36431:((b,U,t)=>{t.d(U,{O4:()=>u,aJ:()=>h,rN:()=>C});var E=t(76760),m=t.n(E),M=t(91933);const C=[".git","node_modules","site-packages","__pycache__",".tox","\
.nox"],f=new RegExp(`(^|/)(${C.join("|").replaceAll(".","\\.")})/`),d=/\/(pyvenv\.cfg|conda-meta\/history)$/;function u(l){const s=E.posix.normalize(l);return s.startsWith("/")||s.startsWith("../")||s.
includes("\0")||f.test(s)?null:s}function h(l){const s=new Set(l.filter(o=>d.test(o)).map(o=>o.replace(d,""))),i=o=>o!=="."&&(s.has(o)||i((0,M.jt)(o)));return l.filter(o=>!f.test(o)&&!(s.size>0&&i(o))).
sort().filter((o,$,r)=>o!==r[$+1])}}),99349:((b,U,t)=>{t.d(U,{J:()=>E});function E({settings:m,host:M}){return m.inputs.base??M.change?.baseSha??null}}),82005:((b,U,t)=>{t.d(U,{$:()=>C,C:()=>d});var E=t(
41955),m=t(28734),M=t(69757);async function C(u,h,l={}){try{const{exitCode:s,stdout:i,stderr:o}=await(0,E.H)("git",[...M.bd,...h],{cwd:u,env:{...(0,M._K)(u),...l},silent:!0,ignoreReturnCode:!0});return{
ok:s===0,stdout:i,stderr:o}}catch(s){return{ok:!1,stdout:"",stderr:(0,m.messageOf)(s)}}}function f({server:u,token:h}){const l=`http.${u}/.extraheader`,s=Number(process.env.GIT_CONFIG_COUNT??0);return{
GIT_CONFIG_COUNT:String(s+2),[`GIT_CONFIG_KEY_${s}`]:l,[`GIT_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:l,[`GIT_CONFIG_VALUE_${s+1}`]:`Authorization: Basic ${btoa(`x-access-token:${h}`)}`}}async function d(u,h,l){
const s=await C(u,h);return s.ok||!l?s:C(u,h,f(l))}})};
