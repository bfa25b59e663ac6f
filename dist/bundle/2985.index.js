export const id=2985,ids=[2985],modules={21916:((q,K)=>{var t;t=!0,K.Io=K.kp=void 0;var E=new Uint32Array(65536),p=function(c,h){for(var m=c.length,l=h.length,s=1<<m-1,i=-1,o=0,T=m,r=m;r--;)E[c.charCodeAt(
r)]|=1<<r;for(r=0;r<l;r++){var a=E[h.charCodeAt(r)],R=a|o;a|=(a&i)+i^i,o|=~(a|i),i&=a,o&s&&T++,i&s&&T--,o=o<<1|1,i=i<<1|~(R|o),o&=R}for(r=m;r--;)E[c.charCodeAt(r)]=0;return T},O=function(c,h){for(var m=h.
length,l=c.length,s=[],i=[],o=Math.ceil(m/32),T=Math.ceil(l/32),r=0;r<o;r++)i[r]=-1,s[r]=0;for(var a=0;a<T-1;a++){for(var R=0,G=-1,B=a*32,j=Math.min(32,l)+B,u=B;u<j;u++)E[c.charCodeAt(u)]|=1<<u;for(var r=0;r<
m;r++){var d=E[h.charCodeAt(r)],M=i[r/32|0]>>>r&1,v=s[r/32|0]>>>r&1,A=d|R,w=((d|v)&G)+G^G|d|v,I=R|~(w|G),W=G&w;I>>>31^M&&(i[r/32|0]^=1<<r),W>>>31^v&&(s[r/32|0]^=1<<r),I=I<<1|M,W=W<<1|v,G=W|~(A|I),R=I&
A}for(var u=B;u<j;u++)E[c.charCodeAt(u)]=0}for(var Q=0,Z=-1,_=a*32,nt=Math.min(32,l-_)+_,u=_;u<nt;u++)E[c.charCodeAt(u)]|=1<<u;for(var ot=l,r=0;r<m;r++){var d=E[h.charCodeAt(r)],M=i[r/32|0]>>>r&1,v=s[r/
32|0]>>>r&1,A=d|Q,w=((d|v)&Z)+Z^Z|d|v,I=Q|~(w|Z),W=Z&w;ot+=I>>>l-1&1,ot-=W>>>l-1&1,I>>>31^M&&(i[r/32|0]^=1<<r),W>>>31^v&&(s[r/32|0]^=1<<r),I=I<<1|M,W=W<<1|v,Z=W|~(A|I),Q=I&A}for(var u=_;u<nt;u++)E[c.charCodeAt(
u)]=0;return ot},C=function(c,h){if(c.length<h.length){var m=h;h=c,c=m}return h.length===0?c.length:c.length<=32?p(c,h):O(c,h)};K.Io=C;var f=function(c,h){for(var m=1/0,l=0,s=0;s<h.length;s++){var i=C(
c,h[s]);i<m&&(m=i,l=s)}return h[l]};K.kp=f}),7801:((q,K,t)=>{t.d(K,{M:()=>h,Y:()=>l});var E=t(24307),p=t(32500),O=t(67884),C=t(59999),f=t(69757),c=t(82005);const h="diff --unified=0 --inter-hunk-conte\
xt=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(" ");function m(s){return(s.untracked??[]).map(i=>({oldPath:null,path:i,get hunks(){
return[{oldLine:0,newLine:1,removed:[],added:s.read(i)?.split(`
`)??[]}]}}))}async function l(s,{settings:i,host:o,tree:T}){const{root:r}=i.workspace,a=await(0,C.l)({root:r,login:o.gitLogin},s,i.inputs.base===null?o.change:null);if("why"in a)return a;const R=[...h,
a.mergeBase,"--"],G=(0,f.s0)(r,R,{env:{GIT_NO_LAZY_FETCH:"1"}}),B=G?{ok:!0,stdout:G.toString(),stderr:""}:await(0,c.C)(r,R,o.gitLogin);if(!B.ok)return{why:B.stderr};const j=[...(0,p.F)(B.stdout),...m(
T)],u=(0,E.RZ)(()=>(0,O.h)(r,a.mergeBase));return{...a,head:T,files:j,get base(){return u()}}}}),18159:((q,K,t)=>{t.d(K,{H:()=>c,l:()=>m});var E=t(76575),p=t(60249),O=t(6644),C=t(24307),f=t(4461);function c(l){
return Object.fromEntries(l.flatMap(s=>{const i=(0,p.u)(s);return s.path!==null&&i.length>0?[[s.path,(0,E.OM)(i)]]:[]}))}function h(l,s){const i=({file:r,line:a})=>`${r}:${a}`,o=new Set(l.filter(({kind:r})=>r===
"test"||r==="cause").map(i)),T=l.flatMap(r=>(r.raised_at??[]).filter(a=>s(a)&&!o.has(i(a))).map(a=>({finding:r,place:a})));return(0,O.c1)(T,({place:r})=>i(r)).map(([{finding:r,place:a},...R])=>{const{
severity:G,level:B,message:j,step:u,tc_id:d}=r,M=R.length>0?` and ${(0,f.hS)(R.length,"more test")}`:"",v=`Raised here: the error of ${r.title}${M}`;return{kind:"cause",severity:G,level:B,title:v,message:j,
step:u,tc_id:d,...a}})}function m({change:l,findings:s}){if(!l)return{};const i=(0,C.y3)(r=>new Set((0,E.uv)(l.lines[r??""]??""))),o=({file:r,line:a})=>a!==null&&i(r).has(a);return{replace:{findings:[
...s,...h(s,o)].map(r=>o(r)?{...r,on_changed_line:!0}:r)}}}}),85191:((q,K,t)=>{t.d(K,{DQ:()=>h,iR:()=>c,qb:()=>f});var E=t(73024),p=t.n(E),O=t(76760),C=t.n(O);function f(m){const l=(0,O.join)(m,".git");
return(0,E.statSync)(l,{throwIfNoEntry:!1})?.isFile()?(0,O.resolve)(m,(0,E.readFileSync)(l,"utf8").replace(/^gitdir:/,"").trim()):l}function c(m){return(0,O.join)(f(m),"tiergate-proof","note.json")}function h(m){
return(0,E.existsSync)(c(m))}}),83209:((q,K,t)=>{t.d(K,{B:()=>h,W:()=>m});var E=t(76760),p=t.n(E),O=t(69364),C=t(31650),f=t(58707);const c=".github/workflows";function h(l){return(0,C.wX)((0,E.join)(l,
c)).filter(s=>/\.ya?ml$/.test(s)).map(s=>`${c}/${s}`)}async function m(l,s,i){const o=h(s);if(!o.some(R=>/\bsecrets\b|\bgithub\.token\b/i.test(l.read(R)??"")))return[];const{filledSecrets:T,workflowSecrets:r}=await Promise.
all([t.e(8815),t.e(4303)]).then(t.bind(t,64303)),a=r(l,o);return a.assignments.flatMap(({target:R,template:G,job:B})=>{const j=R.startsWith("env.")?(0,O.bv)(i,R.slice(4)):void 0;if(!j||!a.usesSecret(G))
return[];const u=a.assignments.some(v=>v.target===R&&v.template===j),d=i.GITHUB_JOB!==void 0&&(B??i.GITHUB_JOB)===i.GITHUB_JOB;return u||/^(true|false)$/.test(j)?[]:[j,...T(G,j,a)??[]].filter(v=>d||!(0,f.
Cn)(v))})}}),24546:((q,K,t)=>{t.d(K,{G$:()=>a,QT:()=>B,M5:()=>u});var E=t(73024),p=t(76760),O=t(81122),C=t(72859),f=t(28734),c=t(23665),h=t(69757),m=t(41228);function l(d,M){const v=(0,m.R)(d,M);return v===
null?null:{root:d,base:v}}function s({root:d,base:M}){return M!=="."&&(0,h.s0)(d,["check-ignore","--quiet","--",`./${M}`])!==null}function i(d,M){const v=(0,E.realpathSync)(d),A={root:v,base:"."},w=(0,h.
rf)(v),I=w===null?null:l(w,v);if(I&&!s(I))return I;const W=(0,E.existsSync)(M)?l((0,E.realpathSync)(M),v):null;return W&&!(I&&s(W))?W:A}var o=t(32783),T=t(36290),r=t(85191);class a extends f.ny{path;constructor(M){
super(`working-directory ${M} is not a directory.`,"Correct the path. In a workflow, run actions/checkout before this step."),this.path=M}}function R(d){try{return(0,E.statSync)(d).isDirectory()?"dire\
ctory":"file"}catch{return null}}function G(d,M){const v=(0,C._)(d,"working-directory")??".",A=(0,p.resolve)(M.directory,v.replaceAll("\\","/"));if(R(A)!=="directory")throw new a(v);return i(A,M.directory)}
function B(d,{root:M,base:v},A){return[(0,p.resolve)(M,v,d),(0,p.resolve)(A.directory,d)].find(w=>R(w)==="file")}async function j(d,M,v){const A=B(d,M,v);if(!A)throw new f.ny(`The config file ${d} doe\
s not exist.`,"Correct the config input, or remove it.");const w=await(0,O.o)((0,m.p)(M.root,A),(0,T.g7)((0,E.readFileSync)(A)));if(!w)throw new f.ny(`${d} has no configVersion.`,'Add "configVersion":\
 1, or name another file.');return w}async function u(d,M){const v=(0,C.T)(d),A=G(d,M);(v.mode==="run"||v.mode==="audit")&&(0,o.nR)((0,r.qb)(A.root));const w=(0,r.DQ)(A.root)?(await t.e(6901).then(t.bind(
t,89282))).undoInterruptedProof(A.root):null,I=(0,c.W)(A.root),W=await(v.config?j(v.config,A,M):(0,O.u)(I,A.base));return{settings:{workspace:A,inputs:v,config:{...W,...v.overrides}},tree:I,undone:w}}}),
81122:((q,K,t)=>{t.d(K,{o:()=>C,u:()=>f});var E=t(9555),p=t(91933);const O=["tiergate.yml","tiergate.yaml",".github/tiergate.yml",".github/tiergate.yaml","skills.config.json"];async function C(c,h){return(0,p.
bV)(c)==="skills.config.json"||/"configVersion"\s*:/.test(h)?(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(5789)]).then(t.bind(t,5789))).readSkillsFile(c,h):(await Promise.all([t.e(8815),t.e(9691),
t.e(1084),t.e(2058)]).then(t.bind(t,52058))).readTiergateFile(c,h)}async function f(c,h){for(const m of O){const l=(0,p.uJ)(h,m),s=c.read(l),i=s===null?null:await C(l,s);if(i)return i}return E.PV}}),72859:((q,K,t)=>{
t.d(K,{T:()=>w,_:()=>a});var E=t(9555),p=t(28734),O=t(34692),C=t(88959),f=t(43228),c=t(16123);const h="Write `needs: ${{ toJSON(needs) }}`.";function m(I){try{return JSON.parse(I)}catch{return}}function l(I){
const W=m(I),Q=Object.entries((0,c.bI)(W)?W:{}).map(([Z,_])=>[Z,(0,c.$6)(_,"result")??""]);if(!(0,c.bI)(W)||Q.some(([,Z])=>Z===""))throw new p.ny("The needs input is not the `needs` context as JSON.",
h);if(Q.length===0)throw new p.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `needs` key.");return new Map(Q)}function s(I,W){const Q=I===
null?null:l(I),Z=m(W??""),_=(0,c.bI)(Z)?Object.keys(Z):W?.match(/[^\s,"'[\]]+/g)??[],nt=[...Q?.keys()??[]];if(!Q&&_.length>0)throw new p.ny("allowed-skips has no effect without needs.",h);const ot=_.map(
F=>{const V=nt.find(J=>J.toLowerCase()===F.toLowerCase());if(V)return V;throw new p.ny(`allowed-skips names "${F}", which this job does not need.`,(0,C.q)(F,nt))});return{needs:Q,allowedSkips:ot}}var i=t(
57129);const o=/[\r\n]|,(?![^{}\n]*\})/,T={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"],needs:["merge"],"allowed-skips":["merge"]},r={command:"Write\
 the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test runner's own option for retries",prove:"Remove it","burn-in":"Rem\
ove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Put the steps in a `parallel:` group","fail-fast":"Remove it",timeout:"\
Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function a(I,W){const Q=I[W];return(typeof Q=="string"?Q:Q?.at(-1)??"").trim()||null}function R(I,W){const Q=I[W]??
"",Z=typeof Q=="string"?Q.split(o).map(nt=>nt.trim()):Q,_=[...new Set(Z.filter(Boolean))];return _.length>0?_:null}function G(I,W,Q){const Z=Q.find(_=>_===W.toLowerCase());if(!Z)throw new p.ny(`"${W}"\
 is not a valid value for ${I}.`,(0,C.q)(W,Q));return Z}function B(I,W){return R(I,W)?.flatMap(Q=>Q.split(/\s+/))??null}function j(I,W){const Q=a(I,W);return Q===null?null:G(W,Q,["true","false"])==="t\
rue"}function u(I,W){const Q=B(I,W)?.map(Z=>G(W,Z,f.iB));return Q?f.iB.filter(Z=>Q.includes(Z)):null}function d(I,W,{parse:Q,hint:Z}){const _=a(I,W);if(_===null)return null;const nt=Q(_);if(nt===null)
throw new p.ny(`"${_}" is not a valid value for ${W}.`,Z);return nt}function M(I){const W=a(I,"affected");if(W===null)return null;const Q=G("affected",W,["true","false","tests"]);return Q==="tests"?Q:
Q==="true"}function v(I){const W=a(I,"prove"),Q={prove:W===null?null:G("prove",W,O.Zk),burnIn:d(I,"burn-in",{parse:Z=>(0,i.oA)(Z,1,E.aq),hint:`Give a whole number from 1 to ${E.aq}.`}),concurrency:d(I,
"concurrency",{parse:Z=>Z.toLowerCase()==="auto"?"auto":(0,i.oA)(Z,1,E.cO),hint:i.O4}),retries:d(I,"retries",{parse:Z=>(0,i.oA)(Z,0,E.fC),hint:`Give a whole number from 0 to ${E.fC}.`}),failFast:j(I,"\
fail-fast"),history:j(I,"history"),affected:M(I)};return Object.fromEntries(Object.entries(Q).filter(([,Z])=>Z!==null))}function A(I,{mode:W,tiers:Q,skip:Z}){const _=Q?.find(nt=>Z.includes(nt));if(_)throw new p.
ny(`${_} is named in both tiers and skip.`,"Remove it from one of them.");for(const[nt,ot]of Object.entries(W==="observe"?r:{})){if((nt==="affected"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(a(I,nt)??
""))continue;const F=`${nt} cannot be used with mode observe, in which the job runs its own commands.`;throw new p.ny(F,`${ot}, or use mode run.`)}for(const[nt,ot]of Object.entries(T))if(!(W==="observ\
e"&&nt in r)&&a(I,nt)&&!ot.includes(W))throw new p.ny(`${nt} has no effect in mode ${W}.`,`Remove it, or use mode ${ot[0]}.`)}function w(I){const W={mode:G("mode",a(I,"mode")??E.yV.mode,O.FN),config:a(
I,"config"),command:a(I,"command")?.replaceAll(`\r
`,`
`)??null,tiers:u(I,"tiers"),skip:u(I,"skip")??[],projects:R(I,"projects"),leg:a(I,"leg"),checks:B(I,"checks"),install:j(I,"install")??!1,overrides:v(I),timeoutMs:d(I,"timeout",{parse:i.E9,hint:i.Fp}),
coverageTarget:d(I,"coverage-target",{parse:i.lo,hint:i.A}),reports:R(I,"reports")??[],...s(a(I,"needs"),a(I,"allowed-skips")),baseline:a(I,"baseline"),base:a(I,"base"),name:a(I,"name")};return A(I,W),
W}}),57129:((q,K,t)=>{t.d(K,{A:()=>h,E9:()=>m,Fp:()=>f,O4:()=>c,lo:()=>l,oA:()=>s});var E=t(9555),p=t(71519);const O={ms:1,s:1e3,m:6e4,h:36e5},C=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
f="Give a time with its unit, such as 90s, 20m or 1h.",c=`Give auto, or a whole number from 1 to ${E.cO}.`,h="Give a number from 0 to 100.";function m(i){let o=0;return i.trim().toLowerCase().replace(
C,(r,a,R)=>(o+=Number(a)*(O[R]??0),""))===""&&o>=1?Math.min(Math.round(o),p.Mv):null}function l(i){const o=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(i)?.[1],T=Number(o?.replace(",","."));return T<=100?T:null}
function s(i,o,T){return/^\d+$/.test(i)&&Number(i)>=o&&Number(i)<=T?Number(i):null}}),36091:((q,K,t)=>{t.d(K,{Hh:()=>C,PD:()=>f,Ws:()=>h});var E=t(25697),p=t(6644),O=t(21112);function C(m,l){return m.
map(s=>{const i=(0,E.gb)(s)?s.steps.filter(o=>!l.has(o)):[];return i.length>0?{...s,status:"not-run",detail:`The step for it did not run: ${i.join(", ")}.`}:s})}function f(m){return new Set(m.filter(({
status:l})=>l!=="blocked").map(l=>l.planned_id??l.id))}function c({command:m,file:l,line:s,tools:i,detail:o,steps:T}){const r=(0,E.sw)(m),a=i.filter(G=>!r.includes(G)),R=T.length>0||/\b(nx|turbo)\b/.test(
i.join(" "));return`\`${r}\` (${[`${l}:${s}`,R?o?.replace(/\.$/,""):a.join(", ")].filter(Boolean).join("; ")})`}function h(m){const l=(0,E.OE)(m),s=l.filter(a=>!(0,E.gb)(a)),i=(0,p.pD)(l.filter(a=>(0,E.
gb)(a)&&a.lacking),({steps:a,lacking:R})=>JSON.stringify([a,R])),o=({command:a,lacking:R=[]})=>`\`${(0,E.sw)(a)}\` without \`${R.join(" ")}\``,T=(0,E.nW)(m),r=l.length===1?`your CI's only ${T}`:`${s.length}\
 of your CI's ${l.length} ${T}s`;return(0,O.bn)([s.length>0?(0,O.kw)("ci-not-run",`Tiergate does not run ${r}: ${s.map(c).join(", ")}.`):O.CQ,i.length>0?(0,O.kw)("ci-differs",`Tiergate runs ${i.map(o).
join(", and ")}.`):O.CQ])}}),99325:((q,K,t)=>{t.d(K,{b:()=>m,o:()=>f});var E=t(9555),p=t(4461),O=t(21112);function C({covered:l,total:s,percent:i},o){return l===null||s===null?i<o:l*100<o*s-1e-7}function f(l,s){
if(!l||l.total===0)return(0,O.wv)("coverage-unmeasured","The command reported no coverage. Make it write a coverage report, or list that file under reports.");const o=`${l.at_least?"The tool printed o\
nly percentages, so this is the lowest one: ":""}${(0,p.fL)(l.percent)} of ${l.metric} are covered`;return s!==null?C(l,s)?(0,O.wv)("coverage-under-target",`${o}, under the target of ${s}%.`):O.CQ:C(l,
E.Dy)?(0,O.kw)("coverage-low",`${o}, under ${E.Dy}%. No target is set, so this does not fail the run.`):O.CQ}function c({figure:l,unmeasurable:s,isExcused:i},o){if(l&&s.length===0)return O.CQ;const T=l?
` in ${s.join(", ")}`:"",r=`coverage.changed-lines is ${o}, but the coverage of changed lines was not measured${T}.`;return i?(0,O.kw)("changed-lines-unmeasured",r):(0,O.wv)("changed-lines-unmeasured",
`${r} Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's root.`)}function h({figure:l,unloaded:s=[]},i){const o=l?.percent??null;if(!l||o===null||!C({...l,
percent:o},i))return O.CQ;const T=s.length>0?` No test loads ${s.join(", ")}.`:"";return(0,O.wv)("changed-lines-under-target",`${(0,p.fL)(o)} of the changed lines are covered, under the target of ${i}\
%.${T}`)}function m(l,s){if(!s)return O.CQ;const i=l.unlisted.join(", "),o=`No coverage report lists ${i}, so the changed lines there were not counted. Configure the tool to include files that no test\
 loads.`;return(0,O.bn)([c(l,s),h(l,s),i?(0,O.kw)("changed-files-unlisted",o):O.CQ])}}),35720:((q,K,t)=>{t.d(K,{Q:()=>f,t:()=>C});var E=t(4461),p=t(21112);const O="Give merge the plan's results.json a\
s well, with `upload: true` or in `reports`.";function C(c,h){const m=Math.max(0,...h.map(({leg:o})=>o?.unaffected??0)),l=(c.matrix?.include??[]).filter(({leg:o})=>!h.some(({leg:T})=>T&&o.startsWith(`${T.
id}.`))),s="BLOCKED";if(c.unaffected<m){const o=`The plan left out ${(0,E.hS)(m,"step")} as unaffected, but this job cannot tell which ones.`;return(0,p.Z5)({cause:o,remedy:O,category:s})}const i=`Che\
ck why its job left no record. If the plan left it out: ${O}`;return(0,p.bn)(l.map(({name:o})=>(0,p.Z5)({cause:`The matrix job ${o} is missing.`,remedy:i,category:s})))}function f(c,h){const m=new Map(
c.flatMap(i=>i.shard&&i.framework!=="playwright"?[[i.id,i]]:[])),l=new Map,s=new Map;for(const{step:i,file:o,test_name:T,status:r,outside_test:a}of m.size>0?h:[]){const R=m.get(i);if(!R||!o||a||r==="S\
KIP")continue;const G=R.planned_id??R.id,B=`${G}
${o}
${T}`,[j,u]=[l.get(B),R.shard?.index];if(j===void 0&&l.set(B,u),j===void 0||j===u||s.has(G))continue;const d=`Shards ${j} and ${u} both ran "${T}" of ${o}, so other tests may not have run. Give every \
matrix job the same checkout and inputs.`;s.set(G,(0,p.Cv)(G,(0,p.wv)("shards-overlap",d)))}return(0,p.bn)([...s.values()])}}),89795:((q,K,t)=>{t.d(K,{U:()=>h,l:()=>f});var E=t(71519),p=t(21112),O=t(5186);
const C=5;function f({options:m},{teardown:l,verifyTeardown:s}){const i=[...m.teardown?[l]:[],...m.verifyTeardown?[s]:[]];return i.length===0?"none":i.some(o=>o&&!o.cancelled&&!(0,E.gq)(o))?"failed":i.
some(o=>!o||o.cancelled)?"unfinished":m.verifyTeardown?"verified":"not-verified"}function c(m,l,s){if(!m||(0,E.gq)(m))return p.CQ;const i=(0,O.r)(m,l,s),o=m.tail.trim().split(`
`).slice(-C).join("; ");return o?{...i,reasons:i.reasons.map(T=>({...T,text:`${T.text} It said: ${o}`}))}:i}function h(m,l){const s=f(m,l);return(0,p.bn)([c(l.setup,"The setup",m.timeoutMs),c(l.teardown,
"The teardown",(0,E._5)(m.timeoutMs)),c(l.verifyTeardown,"verify-teardown",(0,E._5)(m.timeoutMs)),s==="unfinished"?(0,p.wv)("teardown-unfinished","The teardown did not finish, so resources may remain."):
p.CQ,s==="not-verified"?(0,p.kw)("teardown-unverified","The teardown ran, but is not verified. Add verify-teardown to check that nothing remains."):p.CQ,...l.evidence.missing.map(i=>(0,p.kw)("evidence\
-missing",i))])}}),5186:((q,K,t)=>{t.d(K,{r:()=>C,t:()=>O});var E=t(4461),p=t(21112);function O(f,c,h){const m=(l,s)=>(0,p.Z5)({cause:l,remedy:s,category:"RUNTIME_ERROR"});if(f.startError!==null)return(0,p.
Z5)({cause:`${c} could not start. ${f.startError}`,remedy:"Install the program in an earlier step, or correct the command.",category:"DEPENDENCY_MISSING"});if(f.logFault)return(0,p.Z5)(f.logFault);if(f.
cancelled)return m(`${c} was cancelled before it finished.`,"Run it again.");if(f.timedOut)return m(`${c} timed out after ${(0,E.S5)(h)}.`,"Check its log for what hangs, or raise timeout.");if(f.signal!==
null){const l=f.signal==="SIGKILL"?" That often means too little memory.":"";return m(`${c} was ended by ${f.signal}.${l}`,"See the end of its log.")}return p.CQ}function C(f,c,h){const m=O(f,c,h);return m!==
p.CQ||f.exitCode===0?m:(0,p.wv)("exit-code",`${c} exited with code ${f.exitCode}.`)}}),93654:((q,K,t)=>{t.d(K,{GP:()=>l,M7:()=>C,s1:()=>m,z$:()=>f});var E=t(43228),p=t(21112);const O=["failed","blocke\
d","partial","passed","unaffected","not-selected","unavailable"];function C(s){return E.iB.map(i=>({name:i,status:s}))}function f({steps:s,left_out:i,tiers:o}){const T=[...o,...[...s,...i].map(({tier:r,
status:a})=>({name:r,status:a}))];return E.iB.map(r=>({name:r,status:O.find(a=>T.some(R=>R.name===r&&R.status===a))??"blocked"}))}function c(s,i){return(0,p.Z5)({cause:`The tiers input names ${s}, but\
 ${i==="unavailable"?"that tier is not configured":"none of its steps is selected"}.`,remedy:`Give it a command under tiers.${s} in tiergate.yml, or remove it from tiers.`,category:"VALIDATION_ERROR"})}
function h({tiers:s,selected:i,asked:o}){if(o||i.some(E.lG))return p.CQ;const T=s.some(({name:r,status:a})=>(0,E.lG)(r)&&a==="not-selected");return(0,p.Z5)({cause:T?"Every test step was left out, so n\
o test ran.":"Tiergate found no test command, so no test ran.",remedy:T?"Select a test tier. To run no tests on purpose, list the other tiers in the tiers input.":"Set tiers.unit in tiergate.yml to yo\
ur test command, or pass it in the command input (--command).",category:"BLOCKED"})}function m(s){const i=s.tiers.filter(({status:o})=>o==="unavailable").map(({name:o})=>o);return(0,p.bn)([...s.tiers.
filter(({name:o})=>s.asked?.includes(o)&&!s.selected.includes(o)).map(({name:o,status:T})=>c(o,T)),h(s),i.length>0?(0,p.kw)("tiers-unavailable",`UNAVAILABLE, as nothing is configured for them: ${i.join(
", ")}.`):p.CQ])}function l({tiers:s,checks:i}){return s??(i?[]:null)}}),95216:((q,K,t)=>{t.d(K,{N:()=>C,e:()=>f});var E=t(6644),p=t(21112);function O(c,{mayBeEmpty:h,isPart:m,thresholdMissed:l}){const{
runner:s,directory:i,exitCode:o,tests:T}=c,r=`A run of ${s}${i==="."?"":` in ${i}`}`,a="The exit code of the whole command hides this.";return o===null?(0,p.wv)("runner-died",`${r} started and never f\
inished. ${a}`):T===0&&!c.unaffected?o===0&&(m||c.hadNothingToFind)?p.CQ:h?(0,p.kw)("runner-empty",`${r} found no test.`):(0,p.wv)("runner-empty",`${r} found no test. Correct its paths, or set allow-e\
mpty.`):o===0||l&&T!==null?p.CQ:(0,p.wv)("runner-exit",`${r} exited with code ${o}. ${a}`)}function C(c,h){const{reasons:m,risks:l}=(0,p.bn)(c.filter(({wraps:s})=>!s).map(s=>O(s,h)));return{reasons:(0,E.
pD)(m,({text:s})=>s),risks:(0,E.pD)(l,({text:s})=>s)}}function f(c,h=[]){return c!==0||h.some(m=>m.exitCode!==0)}}),12165:((q,K,t)=>{t.d(K,{$0:()=>B,Bc:()=>R,c4:()=>G,u8:()=>j,zN:()=>T});var E=t(4461),
p=t(9812),O=t(17141),C=t(99325),f=t(21112),c=t(89795),h=t(5186),m=t(95216),l=t(24334);const s=(0,f.wv)("threshold-missed","Coverage is under the project's own threshold."),i="A shard runs only some te\
sts, so the project's coverage thresholds do not apply to it. The merge checks total line coverage, and no other threshold.";function o(u,d="passed"){return{...u,status:u.reasons.length>0?"failed":d}}
function T(u){return{...(0,f.bn)(u.map(f.Z5)),status:"blocked"}}function r({process:u,tests:d,diagnostics:M}){const A=`${M>0?`reported ${(0,E.hS)(M,"problem")}, and `:""}exited with code ${u.exitCode}\
.`;return d?.counts?.passed?(0,f.wv)("exit-code",`No test failed, but the command ${A}`):(0,f.HP)("exit-code",`The command ${A}`)}function a(u,{step:d,servesCoverage:M,audits:v}){const{process:A,tests:w,
thresholdMissed:I,runners:W=[]}=u,Q=(0,h.t)(A,"The command",d.timeoutMs),Z=w?.counts?(0,l.$)(w.counts):f.CQ;if(Q!==f.CQ)return(0,f.bn)([Q,Z]);if(Z!==f.CQ)return A.exitCode!==0?Z:(0,f.bn)(Z.reasons.map(
({code:rt,text:gt})=>(0,f.wv)(rt,`${gt} The command still exited with 0.`)));const _=(0,O.ze)(d.scope)||d.scope.kind!=="all"&&d.tier!=="coverage",nt=I&&(M||_)&&!!w?.counts,ot=v&&(I||u.mutantsRead);if((u.
thresholdFailed||(0,m.e)(A.exitCode,W))&&!nt&&!ot){if(I)return s;if(A.exitCode!==0)return r(u)}if(!w)return f.CQ;const F=W.filter(({wraps:rt,exitCode:gt})=>!rt&&gt!==0).map(({runner:rt})=>rt),V=w.silentRunners.
filter(rt=>!F.includes(rt)),J=(0,l.dg)({...w,silentRunners:V},{understood:d.profile.understood,mayBeEmpty:d.options.allowEmpty}),k=((0,O.ze)(d.scope)||W.some(({unaffected:rt})=>rt))&&w.counts&&w.silentRunners.
length===0?f.CQ:J,it=(0,m.N)(W,{mayBeEmpty:d.options.allowEmpty,isPart:_,thresholdMissed:I});return k.reasons.length>0||w.counts?.total_tests===0&&it.reasons.length===0?k:(0,f.bn)([k,it])}function R(u,d){
const{step:M}=d,v=u.tests?.counts??null,A=a(u,d),w=A.reasons.length===0,I=!!d.mutatesChange&&w&&!u.mutantsRead,W=u.unreadReports.join(", "),Q=u.changedFiles.join(", "),Z=M.tier==="lint"?"Run the comma\
nd yourself, and commit its fixes.":"Restore them with git.";return(0,f.bn)([A,...A.reasons.some(p.BE)||(0,l.xM)(v)>0||I?[]:u.reportFaults.map(f.Z5),W?(0,f.kw)("stale-reports",`These reports are from \
an earlier run, and were not read: ${W}.`):f.CQ,(0,l.Wz)(M.scope,w?v:null),(0,l.iR)(u.tests?.cached??[]),v?(0,l.$T)(v,d.failOnFlaky,d.burnsIn):f.CQ,M.tier==="coverage"&&w&&!(0,O.ze)(M.scope)?(0,C.o)(d.
coverage,d.audits||d.pooled?0:M.coverageTarget):f.CQ,(0,O.ze)(M.scope)&&(u.liftedThresholds||u.thresholdMissed)?(0,f.kw)("thresholds-unchecked",i):f.CQ,M.tier==="mutation"&&w&&!u.mutantsRead?(0,f.kw)(
"mutants-unmeasured",I?"unmeasured: the changed lines produced no mutants.":"counts unmeasured: no mutants could be read."):f.CQ,Q?(0,f.wv)("files-changed",`It changed tracked files: ${Q}. ${Z}`):f.CQ,
w&&M.profile.checksNothing?(0,f.kw)("checks-nothing",M.profile.checksNothing):f.CQ])}function G({step:u,command:d,lifecycle:M}){const v=(0,f.bn)([d??f.CQ,(0,c.U)(u,M)]);if(!d)return o(v.reasons.length>
0?v:(0,f.wv)("not-run","The command did not run."));if(d.process.startError!==null)return{...v,status:"blocked"};const A=u.profile.checksNothing!==void 0||u.options.scope==="changed"&&d.risks.some(({code:w})=>w===
"mutants-unmeasured");return o(v,A||M.evidence.missing.length>0?"partial":"passed")}function B({step:u,server:d,thresholdMissed:M,coverage:v,pooled:A}){if(d.status==="blocked"||d.status==="failed")return{
...(0,f.wv)("shared-run-failed",`Its result comes from the run of ${d.id}, which did not pass.`),status:d.status};if((0,O.ze)(u.scope))return o(f.CQ);const w=(0,C.o)(v,A?0:u.coverageTarget),I=v!==null&&
w.reasons.length>0;return o(M&&!I?s:w)}function j({id:u,tier:d,status:M,reasons:v}){return{kind:d==="coverage"&&M==="failed"?"coverage":"run",severity:M==="blocked"?"Critical":"High",level:"error",title:`${u}\
 ${M==="blocked"?"is blocked":"failed"}`,message:v.join(" "),file:null,line:null,step:u}}}),24334:((q,K,t)=>{t.d(K,{$:()=>c,$T:()=>m,PP:()=>h,Wz:()=>s,dg:()=>T,iR:()=>i,xM:()=>f});var E=t(80144),p=t(4461),
O=t(17141),C=t(21112);function f(r){return r?r.failed+r.errors:0}function c({failed:r,errors:a}){const R=[...r?[`${(0,p.hS)(r,"test")} failed`]:[],...a?[(0,p.hS)(a,"error")]:[]];return R.length>0?(0,C.
HP)("tests-failed",`${R.join(", with ")}.`):C.CQ}function h({total_tests:r,skipped:a}){return r>a?C.CQ:(0,C.wv)("no-tests",r===0?"No test was executed.":`No test was executed: ${(0,p.hS)(r,"test")}, a\
ll skipped.`)}function m({flaky:r},a,R=!1){if(r===0)return C.CQ;const G=`${(0,p.hS)(r,"test")} ${R?"both passed and failed":"passed only on a retry"}`;return a?(0,C.wv)("flaky",`${G}, and fail-on-flak\
y is set.`):(0,C.kw)("flaky",`${G}.`)}function l(r){const[a,R,G]=[(0,O.LF)(r,"tests"),(0,O.LF)(r,"members"),(0,O.LF)(r,"arguments")];return[a&&`the ${a.count===1?"test":(0,p.hS)(a.count,"test")} that \
failed last`,R?.members.join(", "),G&&`with the arguments \`${(0,E.jt)(G.args)}\``].filter(Boolean).join(", ")}function s(r,a){if(!(0,O.yh)(r))return C.CQ;const R=r.kind==="arguments"?"What they leave\
 out":"The rest";return(0,C.bn)([(0,C.kw)("narrowed",`It ran only ${l(r)}. ${R} did not run.`),a&&r.kind==="tests"&&a.passed<r.count?(0,C.wv)("rerun-incomplete","A test that failed in the last run did\
 not run. Use --failed again to run the whole step."):C.CQ])}function i(r){return r.length===0?C.CQ:(0,C.kw)("cached",`The results of ${r.join(", ")} are cached: those tests did not run again. Add -co\
unt=1 to run them.`)}function o(r,a){const{counts:R,silentRunners:G,cacheHit:B,cachedTasks:j=[]}=r,u=G.join(" and ");return B?(0,C.kw)("cached",`${R?"Some counts":"counts"} unmeasured: the build tool \
reused a cached result${j.length>0?` for ${j.join(", ")}`:""}.`):G.length===0?R?C.CQ:(0,C.kw)("counts-unmeasured","counts unmeasured: the command exited with 0, but no test results could be read."):R&&
!a?(0,C.kw)("counts-unmeasured",`counts unmeasured for ${u}, which gave no results.`):(0,C.wv)("runner-silent",`The command exited with 0, but ${u} gave no results, so its tests may not have run.`)}function T(r,a){
const{counts:R,cacheHit:G}=r,B=o(r,a.understood),j=R&&!G?h(R):C.CQ;return a.mayBeEmpty?{...C.CQ,risks:[...B.risks,...B.reasons,...j.reasons]}:(0,C.bn)([B,j])}}),43328:((q,K,t)=>{t.d(K,{B:()=>O});var E=t(
24307);const p=300;class O{context;baseline;outer;isOn;selection;mergeBase;constructor(f,c,h){this.context=f,this.baseline=c,this.outer=h;const{config:m,inputs:l}=f.settings;this.mergeBase=f.change?.mergeBase,
this.isOn=m.history??["run","merge","observe"].includes(l.mode)}earlierRuns=(0,E.RZ)(async()=>this.outer?.earlierRuns()??(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),
t.e(6754),t.e(4687),t.e(7978)]).then(t.bind(t,54687))).openEarlierRuns({...this.context,mergeBase:this.mergeBase},this.baseline));async baselineAt(f){return this.mergeBase=f,(await this.earlierRuns()).
baselineAt(f,this.context.settings)}async times(){const f=(this.baseline?.steps??[]).flatMap(({id:h,duration_ms:m})=>m===null?[]:[[h,m]]),c=this.isOn?(await t.e(6470).then(t.bind(t,66470))).usualTimes(
(await this.earlierRuns()).runs):[];return new Map([...c,...f])}async select(f){if(!this.isOn&&!this.context.settings.config.affected)return null;const c=await(await Promise.all([t.e(8815),t.e(4006),t.
e(8081),t.e(546),t.e(4204),t.e(9593),t.e(6754),t.e(8881),t.e(6125),t.e(5645)]).then(t.bind(t,56125))).Selection.forPlan(f,this.earlierRuns,this.context);return this.selection=c,this.isOn&&setTimeout(()=>{
Promise.allSettled([this.earlierRuns(),Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))])},p).unref(),c}}}),82420:((q,K,t)=>{
t.d(K,{O:()=>C,y:()=>f});var E=t(24307),p=t(91933),O=t(23803);class C{onDisk;stateOfUnreported;reported=new Map;constructor(h,m,l){this.onDisk=m,this.stateOfUnreported=l;for(const s of(0,O.PJ)(h).flatMap(
O.Mj))this.reported.set(s,"passed-earlier");for(const s of h.steps){const i=new Set((0,O.v3)(s));for(const o of(0,O.Mj)(s))this.reported.set(o,i.has(o)?this.reported.get(o)??"passed-earlier":"ran")}}stateOf=(0,E.
y3)(h=>this.reported.get(h)??this.stateOfUnreported(h));reportedFiles(){return[...this.reported.keys()]}unrunFiles(){return this.onDisk.filter(h=>this.stateOf(h)==="not-run").sort()}}function f(c,h){const m=h.
flatMap(({run:o,unrun_files:T})=>T?{base:o.working_directory,files:new Set(T),mode:o.mode}:[]),l=new Set(m.flatMap(({files:o})=>[...o]));if(l.size>0&&m.length<h.length)for(const{file:o}of c.tests??[])
l.delete(o??"");const s=m.filter(({mode:o})=>o!=="observe"),i=o=>l.has(o)&&s.every(({base:T,files:r})=>r.has(o)||!(0,p.UO)(T,o));return new C(c,[...l],o=>i(o)?"not-run":"unknown")}}),60249:((q,K,t)=>{
t.d(K,{u:()=>E});function E({hunks:p}){return p.flatMap(({newLine:O,added:C})=>C.map((f,c)=>O+c))}}),9555:((q,K,t)=>{t.d(K,{Dy:()=>E,GA:()=>c,PV:()=>h,aq:()=>C,cO:()=>p,fC:()=>O,yV:()=>f});const E=80,
p=64,O=10,C=100,f={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],
baseline:null,base:null,name:null},c={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"\
all"},h={file:null,detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],
guard:"fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),88959:((q,K,t)=>{t.d(K,{q:()=>C});var E=t(21916);const p=20;function O(f){return[...f].sort().join("")}function C(f,c){if(c.length===
0)return"There is nothing to choose from.";const h=f.toLowerCase(),m=o=>O(o)===O(h)||h.length>2&&o.startsWith(h),l=c.find(m)??(0,E.kp)(h,c),s=m(l)||(0,E.Io)(h,l)<=Math.max(2,h.length/2),i=c.slice(0,p).
join(", ")+(c.length>p?", \u2026":"");return`${s?`Did you mean "${l}"? `:""}Use one of: ${i}.`}}),32500:((q,K,t)=>{t.d(K,{F:()=>c});const E=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,p={a:"\x07",b:"\
\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function O(h){return h.startsWith('"')?h.slice(1,h.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(l,s,i)=>s?String.fromCharCode(parseInt(s,8)):p[i]??i):h.replace(/\t$/,"")}
function C(h){const m=[];for(const l of h){const s=E.exec(l);s?m.push({oldLine:Number(s[1]),newLine:Number(s[3]),removed:[],added:[]}):l.startsWith("-")?m.at(-1)?.removed.push(l.slice(1)):l.startsWith(
"+")&&m.at(-1)?.added.push(l.slice(1))}return m}function f(h){const[m="",...l]=h.split(`
`),s=l.findIndex(r=>r.startsWith("@@")),i=s<0?l:l.slice(0,s),o=r=>i.find(a=>a.startsWith(r))?.slice(r.length),T=m.slice(0,(m.length-1)/2);return{oldPath:o("new file mode")?null:O(o("rename from ")??T),
path:o("deleted file mode")?null:O(o("rename to ")??T),hunks:C(l)}}function c(h){return`
${h}`.split(`
diff --git `).slice(1).map(f)}}),68358:((q,K,t)=>{t.d(K,{E:()=>Zt});var E=t(18159),p=t(32500),O=t(25287),C=t(59999),f=t(69757),c=t(7801);const h=2,m=1e3;function l(P,{tree:D,redactor:x}){const U=(0,O.
D)(D,x);let H=m;return P.map(z=>{const{kind:X,file:Y,line:tt}=z;if(X!=="test"||Y===null||tt===null||H--<=0)return z;const ct=U(Y,{first:tt-h,last:tt+h});return ct&&ct.first_line+ct.lines.length>tt?{...z,
excerpt:ct}:z})}async function s(P,D){if(P.findings.every(({file:X})=>X===null))return{};const x=l(P.findings,D),{change:U,cancel:H,gitLogin:z}=D.host;return U?.event!=="pull-request"||H.aborted?{replace:{
findings:x}}:{replace:{findings:await T(x,D.root,U,z)}}}function i(P,{hunks:D}){let x=0;for(const{oldLine:U,removed:H,added:z}of D){if(P<U||P===U&&H.length===0)break;if(P<U+H.length)return null;x+=z.length-
H.length}return P+x}function o(P,D){const x=(z=null)=>z===null||D.path===null?null:i(z,D),U={file:D.path,line:x(P.line),end_line:x(P.end_line)??void 0};return U.file===P.file&&U.line===P.line&&U.end_line===
P.end_line?P:{...P,on_head:U}}async function T(P,D,x,U){const z=(0,f.Qo)(D)?.parents[1]===x.headSha?await(0,C.B)({root:D,login:U},x.headSha,[...c.M,"HEAD"]):null;if(!z)return P;const X=new Map((0,p.F)(
z).map(Y=>[Y.oldPath,Y]));return P.map(Y=>{const tt=Y.file!==null&&X.get(Y.file);return tt?o(Y,tt):Y})}var r=t(36091),a=t(21112),R=t(35720),G=t(6644),B=t(43228),j=t(99325),u=t(93654);const d=(0,a.kw)(
"no-records","No job left a record, so only the results of the jobs count. Tiergate does not know which tests ran.");function M({steps:P,left_out:D}){const x=new Set(P.map(H=>H.planned_id)),U=({status:H})=>+(H===
"unaffected");return(0,G.pD)(D.toSorted((H,z)=>U(z)-U(H)),({id:H})=>H).filter(({id:H})=>!x.has(H))}function v(P){return P.flatMap(({tiers:D})=>D).flatMap(({name:D,status:x})=>x==="not-selected"?{name:D,
status:"blocked"}:[])}function A(P,{needs:D}){const x=P.map(({run:U})=>U.mode==="observe"?[]:(0,u.GP)(U.selection));return P.length===0&&!D||x.includes(null)?null:B.iB.filter(U=>x.some(H=>H?.includes(
U)))}function w(P,{legs:D,inputs:x}){const U=x.coverageTarget,H=U?(0,a.Cv)("coverage",(0,j.o)(P.coverage,U)):a.CQ,z=H.reasons.length>0?[{name:"coverage",status:"failed"}]:[];D.length===0&&z.push(...(0,u.
M7)("not-selected"));const X=D.flatMap(tt=>tt.tiers).filter(({status:tt})=>tt!=="not-selected"&&tt!=="unavailable").map(({name:tt})=>tt),Y=(0,u.s1)({tiers:(0,u.z$)({...P,tiers:[...P.tiers,...z]}),selected:X,
asked:x.tiers??A(D,x)});return{...(0,a.bn)([H,Y,D.length===0?d:a.CQ]),tiers:z}}var I=t(24325),W=t(9812),Q=t(12165),Z=t(24334);function _([{project:P,coverage_target:D}],x){return(0,j.o)(x?.projects.find(
({directory:U})=>U===P)??null,D)}function nt(P,{steps:D},x){const U=P.filter(X=>X.every(({reasons:Y})=>Y.length===0)).map(X=>({group:X,judgement:x(X)})),H=new Map,z=[];for(const{group:X,judgement:Y}of U.
filter(({judgement:tt})=>tt.reasons.length>0)){const tt={status:"failed",reasons:Y.reasons.map(W.$N)};for(const ct of X)H.set(ct,{...ct,...tt});z.push((0,Q.u8)({...X[0],...tt}))}return{...(0,a.bn)(U.map(
({group:[X],judgement:Y})=>(0,a.Cv)(X.planned_id??X.id,Y))),replace:{steps:D.map(X=>H.get(X)??X)},findings:z}}function ot(P){const D=P.steps.filter(({tier:U,shard:H})=>U==="coverage"&&!H),x=(0,G.c1)(D,
({project:U})=>U).filter(U=>U.length>1);return nt(x,P,U=>_(U,P.coverage))}function F(P){const D=(0,G.c1)(P.steps.filter(({shard:x})=>x),x=>x.planned_id);return nt(D,P,x=>{const U=(0,I.W_)(x.map(H=>H.counts));
return(0,a.bn)([U&&!x[0].allow_empty?(0,Z.PP)(U):a.CQ,x[0].tier==="coverage"?_(x,P.coverage):a.CQ])})}var V=t(36721),J=t(4461);const et={typecheck:"lint",unit:"tests",integration:"tests",e2e:"tests",coverage:"\
coverage",lint:"lint",mutation:"mutation"};function k(P,D,x="passed"){return{tier:P,judgement:D,status:D.reasons.length>0?"failed":x}}function it({counts:P,failOnFlaky:D,anyUnreadable:x,kinds:U}){if(!P)
return x&&U.size===0?[k("unit",a.CQ,"blocked")]:[];const H=(0,a.bn)([(0,Z.$)(P),(0,Z.PP)(P),(0,Z.$T)(P,D)]);return[k("unit",H,x?"blocked":"passed")]}function ft({asked:P,kinds:D}){return(P??[]).filter(
U=>!D.has(et[U])).map(U=>k(U,(0,a.wv)("report-absent",`The tiers input names ${U}, but no report of that kind was read.`)))}function rt(P){const{kinds:D,coverage:x,target:U}=P,H=P.findings.filter(({kind:tt,
level:ct})=>tt==="diagnostic"&&ct==="error").length,z=(0,a.kw)("coverage-unmeasured",`The coverage target is ${U}%, but no coverage report was given.`),X=H>0?(0,a.wv)("diagnostics",`${(0,J.hS)(H,"diag\
nostic")} of level error.`):a.CQ,Y=P.anyMutants?a.CQ:(0,a.kw)("mutants-unmeasured","The mutation report contains no tested mutant.");return[...ft(P),...it(P),...D.has("coverage")?[k("coverage",(0,j.o)(
x,U))]:[],...!D.has("coverage")&&U!==null?[k("coverage",z,"not-selected")]:[],...D.has("lint")?[k("lint",X)]:[],...D.has("mutation")?[k("mutation",Y)]:[]]}var gt=t(82420),$t=t(91933);const Lt=/^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/,
Ut=/^\.(github|circleci|gitlab|travis)|(^|\/)(\.env[^/]*|tox\.(ini|toml)|pyproject\.toml|turbo\.json)$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/,Nt=5e3;function Bt(P,{project:D},{output:x,
tree:U}){const H=new Set(P.filter(Y=>!Lt.test(Y))),z=Y=>{for(const tt of H)Y.includes(tt)&&Y.split(/\W+/).includes(tt)&&H.delete(tt)};z(x);const X=H.size>0?U.files.filter(Y=>(0,$t.UO)(D,Y)&&!Ut.test(Y)):
[];for(const Y of X.slice(0,Nt))H.size>0&&z(U.read(Y)??"");return P.filter(Y=>!H.has(Y))}function Wt({ci:P,steps:D,tests:x},U){return D.filter(z=>z.served_by===null&&!z.leg&&(z.status==="failed"||z.counts?.
skipped)).flatMap(z=>{const X=P.filter(ht=>ht.steps.includes(z.id)),Y=ht=>z.status==="failed"&&X.some(Ot=>!Ot[ht])?[]:(0,G.pD)(X.flatMap(Ot=>Ot[ht]??[])),tt=x.filter(ht=>ht.step===z.id),ct=[z.output_tail,
...tt.flatMap(ht=>[ht.error_message,ht.stack_trace])].join(`
`),Mt=Bt(Y("variables"),z,{output:ct,tree:U}),Pt=[Y("first").length>0&&`CI first runs ${Y("first").map(ht=>`\`${ht}\``).join(", ")}.`,Y("services").length>0&&`CI starts the services ${Y("services").join(
", ")}.`,Mt.length>0&&`CI sets ${Mt.join(", ")}.`].filter(Boolean),vt=z.status==="failed"?"it failed":"it skipped tests";return Pt.length>0?{code:"ci-hint",step:z.id,text:`${Pt.join(" ")} This run did\
 not do that, which may be why ${vt}.`}:[]})}var It=t(25697),St=t(34692),jt=t(23803),Ct=t(15582);const Ft=[{modes:["run"],apply:(P,{history:D})=>D.selection?.fingerprintSteps(P)},{modes:["report"],apply:Kt},
{modes:["audit"],apply:async(P,D)=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.
bind(t,54029))).auditResults(P,D)},{modes:["merge"],apply:Rt},{modes:["run","observe"],apply:ot},{modes:["merge"],only:"whole",apply:F},{modes:["merge"],only:"whole",apply:({steps:P,tests:D})=>(0,R.Q)(
P,D??[])},{modes:["run","plan","merge","observe"],apply:Gt},{modes:["observe"],apply:async(P,D)=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),
t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).judgeUnobservedTests(P,D)},{modes:["run","merge"],only:"whole",apply:async(P,{settings:D})=>(await Promise.all([t.e(4006),t.e(1682)]).then(t.bind(
t,51682))).judgeUnrun(P,D)},{modes:["run","plan"],only:"whole",apply:wt},{modes:["merge"],only:"whole",apply:(P,{jobs:D=[],settings:x})=>w(P,{legs:D,inputs:x.inputs})},{modes:["run"],apply:async(P,D)=>D.
lastFailures&&(await t.e(1548).then(t.bind(t,91548))).saveFailures(D.lastFailures,P,D)},{modes:["run","merge"],apply:At},{modes:["run","merge"],only:"whole",apply:Ht},{modes:["run","merge"],only:"whol\
e",apply:({proof:P},{host:D})=>(0,V.eB)(P,D.change)},{modes:["run","plan","observe"],apply:xt},{modes:["run","report","merge","observe"],apply:E.l},{modes:["run"],only:"leg",apply:async(P,D)=>(await Promise.
all([t.e(4006),t.e(7736)]).then(t.bind(t,87736))).keepChangedCode(P,D)},{modes:["run","report","merge","observe"],only:"whole",apply:Qt},{modes:["run","report","plan","audit","observe"],apply:s},{modes:[
"run","merge","observe"],only:"whole",apply:zt},{modes:St.FN,apply:async(P,{baseline:D})=>D?(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).compareWithBaseline(P,D):void 0},
{modes:St.FN,apply:async(P,D)=>D.history.isOn&&!P.run.cancelled?(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))).saveRun(
P,D,D.history):void 0}];function Kt(P,{reports:D,settings:x}){const U={failOnFlaky:x.config.failOnFlaky,asked:x.inputs.tiers},H=D?rt({...P,...D,...U}):[],z=[...(0,u.M7)("not-selected"),...H.map(({tier:X,
status:Y})=>({name:X,status:Y}))];return{...(0,a.bn)(H.map(({judgement:X})=>X)),tiers:z}}function Rt(P,{jobs:D=[],isIncomplete:x,settings:U}){const H=U.inputs.coverageTarget,z=P.coverage&&H?(0,Ct.N)([
P.coverage],H):P.coverage;return{tiers:x?v(D):[],replace:{left_out:M(P),coverage:z}}}async function Gt(P,D){const{mode:x}=D.settings.inputs;if(x==="merge")return D.isIncomplete?void 0:{unrun_files:D.ledger.
unrunFiles()};if(!(x==="plan"&&(0,jt.PJ)(P).length===0))return(await Promise.all([t.e(4006),t.e(1682)]).then(t.bind(t,51682))).unrunFilesPart(D.ledger,D)}function wt(P,{selectedTiers:D=[],settings:x}){
const U=[...D,...(0,jt.PJ)(P).map(({tier:z})=>z)],H=P.run.selection?.failed?[]:(0,u.GP)(x.inputs);return(0,u.s1)({tiers:(0,u.z$)(P),selected:U,asked:H})}async function Qt(P,D){const{change:x,coverage:U}=P;
if(!(!x||!U&&x.coverage_target===null&&!x.code))return(await Promise.all([t.e(4006),t.e(7736)]).then(t.bind(t,87736))).measureChangedLines(P,D)}function At(P,{tree:D}){const{ci:x,steps:U,tests:H}=P;if(!x)
return;const z=Wt({ci:x,steps:U,tests:H?.notable??[]},D),X=P.notes.filter(({code:Y,step:tt})=>Y!=="hint"||!z.some(ct=>ct.step===tt));return{notes:z,replace:{notes:X}}}function Ht(P,{host:D,settings:x}){
const U=P.ci&&(0,r.Hh)(P.ci,(0,r.PD)((0,jt.Sx)(P)));if(!U||D.job||(0,It.wg)(U))return U&&{replace:{ci:U}};const H=U.filter(z=>(0,It.gb)(z)||(0,$t.UO)(x.workspace.base,z.directory));return{...(0,r.Ws)(
H),replace:{ci:U}}}async function xt(P,{guard:D,ledger:x,baseline:U}){const{findings:H=[],...z}=await D?.(P,x,U)??{};return{...z,replace:{findings:[...H,...P.findings]}}}async function zt({change:P},D){
return D.baseline||D.givenBaseline===null||!D.history.isOn||!D.host.change||!P||(await D.history.earlierRuns()).store?.fault!==null?void 0:{notes:[{code:"no-baseline",text:`The history has no run of t\
he base commit ${P.base.slice(0,7)}, so the tests were not compared with it. If this workflow does not run on pushes to the base branch, add that trigger.`}]}}async function Vt({change:P},D){const{givenBaseline:x,
history:U,host:H,settings:z}=D;if(z.inputs.mode==="plan")return null;if(x!==void 0)return x;const X=P?.base??H.change?.baseSha;return U.isOn&&X?U.baselineAt(X):null}async function Zt(P,D){let x=(0,Ct.
A)(P);const U=D.ledgerOf?.(x)??new gt.O(x,[],()=>"unknown"),H={...D,ledger:U,baseline:await Vt(x,D)},z=x.run.leg?"leg":D.isIncomplete?"incomplete":"whole";for(const{modes:X,only:Y=z,apply:tt}of Ft){if(!X.
includes(D.settings.inputs.mode)||Y!==z)continue;const{replace:ct,...Mt}=await tt(x,H)??{};x=(0,Ct.A)([{...x,...ct},Mt])}return x}}),37057:((q,K,t)=>{t.d(K,{F:()=>O,H:()=>p});var E=t(69757);function p({
host:C,root:f}){const c=C.commit?null:(0,E.s0)(f,["rev-parse","--verify","HEAD"])?.toString().trim();return c?{run:{commit:{sha:c,blob_url:""}}}:{}}async function O(C,f){let c=await C.next();for(;!c.done;c=
await C.next())f.push(c.value);return c.value}}),22985:((q,K,t)=>{t.d(K,{U:()=>kt,execute:()=>hn});var E=t(48161),p=t(76760),O=t(83209),C=t(24546),f=t(72859),c=t(21112),h=t(68977),m=t(6644),l=t(24325),
s=t(24307),i=t(91933),o=t(31650);function T($){const n=(0,i.bV)($),e=n.lastIndexOf(".");return e>0?n.slice(0,e):n}class r{open;opened;byStem;byDirectory;constructor(n){this.open=n}get tree(){return this.
opened??=this.open()}linesOf=(0,s.ZU)(n=>this.read(n)?.replace(/\n$/,"").split(`
`)??null,200);hasDirectory=(0,s.ZU)(n=>this.tree.files.some(e=>(0,i.UO)(n,e)));has(n){return this.tree.has(n)}read(n){return this.tree.read(n)}withStem(n){return(this.byStem??=(0,m.$z)(this.tree.files,
T)).get(n)??[]}named(n){return this.withStem(T(n)).filter(e=>(0,i.bV)(e)===n)}directlyIn(n){return(this.byDirectory??=(0,m.$z)(this.tree.files,i.jt)).get(n)??[]}}function a($){return $==="."||$===""?[
"."]:[$,...a((0,i.jt)($))]}function R($,n){for(const e of a(n)){const g=$.filter(y=>(0,i.UO)(e,y));if(g.length>0)return g.length===1?g[0]??null:null}return null}const G=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
function B($){try{return decodeURIComponent($)}catch{return $}}function j($){const n=$.trim().replaceAll("\\","/"),e=/^file:(?:\/\/[^/]*)?([^?#]*)/.exec(n)?.[1],g=e===void 0?n.replace(/^webpack:\/\/[^/]*\//,
""):B(e);return p.posix.normalize(g).replace(/^\/?(?:\?\/)?([a-z]):\//i,(y,N)=>`${N.toUpperCase()}:/`)}function u($){return/^(?:[A-Z]:)?\//.test($)}function d($){return G.test($)}function M($,n){let e=0;
for(;e<$.length&&$.at(-1-e)===n.at(-1-e);)e++;return e}const v=/\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/,A=/^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m,w=3;function I($){
return $.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function W($,n,e){return A.exec($.read(n)??"")?.[1]?.replaceAll("\\",".")===e}function Q($,n){const e=n.at(-1)??"",g=[...new Set([e,I(e)])].
flatMap(L=>$.withStem(L)).filter(L=>v.test(L)&&(0,h.yd)(L)),y=g.filter(L=>M(n,L.replace(v,"").split("/"))===n.length);if(y.length>0)return y;const N=n.slice(0,-1),S=n.filter(L=>L!=="Elixir");return g.
filter(L=>{if(W($,L,N.join(".")))return!0;const b=new Set($.read(L)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));return b.has(S.join("."))||b.has(S.join("::"))||L.endsWith(".rb")&&b.has(e)})}
function Z($,n,e){const g=n.replace(/[$+([].*/,"").split(/::|[.\\/]/);for(let y=g.length;y>0&&y>=g.length-w&&!(y===1&&!(0,h.yd)(`${g[0]}.class`));y--){const N=Q($,g.slice(0,y));if(N.length>0)return R(
N,e)}return null}const _=/^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/,nt=/(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/,
ot=$=>({file:$,candidates:[]});function F($){if(!/^https?:\/\//i.test($)||!URL.canParse($))return $;const{pathname:n,searchParams:e}=new URL($);return`file:///host/repository/${e.get("path")??n.replace(
/^\//,"")}`}function V($,n){const[e,g]=$.map(y=>({item:y,points:n(y)})).sort((y,N)=>N.points[0]-y.points[0]||N.points[1]-y.points[1]);return e&&String(e.points)!==String(g?.points)?e.item:null}class J{index;paths;readInstalled;constructor(n,e,g){
this.index=n,this.paths=e,this.readInstalled=g}find({file:n,sources:e=[],groups:g=[],lines:y},N){const{directory:S}=N,L=j(F(n)),b=u(L)?[]:e.map(st=>j(`${st||"."}/${L}`)),ut=[...b,L].map(st=>this.sourceOfCopy(
st,S)).find(Boolean);if(ut)return ut;const dt=b.filter(st=>st!==L).map(st=>this.paths.resolve(st,S)),at=[...new Set(dt.filter(st=>st!==null))],lt=at.length>0?at:this.endingIn(L);if(at.length===1)return ot(
at[0]??null);if(lt.length<2)return ot(this.paths.resolve(L,S));if(g.length>0)return{file:this.ofGroup(lt,g),candidates:lt};const mt=()=>at.length>0?null:this.paths.resolve(L,S);return{file:et(lt,L,N.report??
"")??mt()??this.withCodeOn([...y?.keys()??[]],lt),candidates:lt}}withCodeOn(n,e){const g=e.filter(y=>n.every(N=>this.index.linesOf(y)?.[N-1]?.trim()));return g.length===1?g[0]??null:null}endingIn(n){return this.
index.named((0,i.bV)(n)).filter(e=>e===n||e.endsWith(`/${n}`))}sourceOfCopy(n,e){const[,g,y]=_.exec(n)??[],N=y&&!this.index.has(n)?this.endingIn(y):[];if(N.length===0)return null;const S=this.readInstalled(
u(n)?n:(0,i.uJ)(e,n));if(S===null&&!g)return null;const L=N.filter(b=>S===null||this.index.read(b)===S);return L.length===1?ot(L[0]??null):g?{file:null,candidates:N}:null}ofGroup(n,e){for(const g of e.
toReversed()){const y=n.filter(S=>this.artifactOf(S)===g),N=y.length>0?y:n.filter(S=>S.split("/").includes(g));if(N.length===1)return N[0]??null}return null}artifactOf(n){const e=a((0,i.jt)(n)).map(y=>(0,i.
uJ)(y,"pom.xml")).find(y=>this.index.has(y)),g=e&&this.index.read(e)?.replace(/<parent>[^]*?<\/parent>/,"");return/<artifactId>\s*([^<\s]+)/.exec(g??"")?.[1]}}function et($,n,e){const g=new Set([...e.
split("/"),(0,i.bV)(e).split(".")[0]]),y=$.map(S=>({file:S,folders:S.slice(0,-n.length-1).replace(nt,"").split("/")})).filter(({folders:S})=>S.at(-1)&&g.has(S.at(-1)));return V(y,({folders:S})=>[new Set(
S.filter(L=>g.has(L))).size,-S.filter(L=>!g.has(L)).length])?.file??null}var k=t(38005);const it=/\.[cm]?[jt]sx?$/,ft=/(?:\b[fx]?(?:test|it|describe|suite|context|specify)(?:\.\w+)*|[)`])\(\s*(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1\s*,/g,
rt=/%[sdifjop#]|\$\{[^}]*\}|\$[\w.#]+/,gt=3;function $t($,n){const e=$.split(rt);return e.length>gt+1||!e.join("").trim()?!1:new RegExp(`^${e.map(k.K).join(".*")}$`).test(n)}function Lt({name:$,suite:n},e,g){
if(!it.test(e))return;const y=[...g.matchAll(ft)].map(({2:at="",index:lt})=>({text:at.replace(/\\(.)/g,"$1"),index:lt})),N=at=>{const lt=y.filter(({text:mt})=>mt===at);return(lt.length>0?lt:y.filter(({
text:mt})=>$t(mt,at))).map(({index:mt})=>mt)},S=N($),[L,b]=N(n.at(-1)??""),ut=L!==void 0&&b===void 0?S.find(at=>at>L):void 0,dt=S.length===1?S[0]:ut;return dt===void 0?void 0:g.slice(0,dt).split(`
`).length}const Ut=/\.(?:Log|Skip)f?\(/,Nt=/\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;function Bt($){const n=$.filter(({kind:e,source:g})=>e==="go-log"&&!Ut.test(g));return[...n.filter(({source:e})=>Nt.
test(e)),...$.filter(({kind:e})=>e==="call"),...n.reverse(),...$.filter(({kind:e})=>e==="mention")]}function Wt($,n){const e=Bt($);return e.find(({file:g})=>g===n)??e.find(({file:g})=>(0,h.yd)((0,i.bV)(
g)))??e.find(({file:g})=>(0,h.yd)(g))??e[0]}const It=600,St=/[:( ]\d/,jt=/^[ \t]{0,40}(?:Caused by:|\[cause\]:|The above exception was the|During handling of the above)/m,Ct=/^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/,
Ft=/^([^\s:]+\.go):(\d+):(?: |$)/,Kt=[/^(?:E +)?File "([^"]+)", line (\d+)/,/\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/,/^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/,
/^#\d+ (.+?\.php)\((\d+)\)/,/^(\S+\.dart) (\d+):\d+/,/panicked at (?:'.*', )?(.+?\.rs):(\d+)/,/^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/],Rt=/^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/,
Gt=/(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;function wt($){const n=$.slice($.lastIndexOf(" ")+1);return n===$||/^(?:[A-Za-z]:|file:)?[\\/]/.test(
$)?[$]:[$,n]}function Qt($){const[,n,e,g]=Ct.exec($)??[];if(e)return[{paths:[[...n?.split(".")??[],e].join("/")],line:Number(g),kind:"call",packageName:n}];const[,y,N]=Ft.exec($)??[];if(y)return[{paths:[
y],line:Number(N),kind:"go-log"}];for(const S of[...Kt,Rt]){const[,L,b]=S.exec($)??[];if(L)return[{paths:wt(L),line:Number(b),kind:S===Rt?"mention":"call"}]}return[...$.matchAll(Gt)].map(([,S="",L])=>({
paths:[S],line:Number(L),kind:"mention"}))}function At({paths:$}){return $.some(n=>n.endsWith(".py"))}function Ht($){return $.split(jt)}function xt($){const n=$.replace(/\n[ \t]{0,40}Line: (?=\d)/g,":").
split(`
`).map(e=>e.trim().slice(0,It).replaceAll("	"," ")).filter(e=>St.test(e)).flatMap(Qt);return[...n.filter(At).reverse(),...n.filter(e=>!At(e))]}const zt=/^module[ \t]+"?([^\s"]+)/m,Vt=/^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
class Zt{index;modules;constructor(n){this.index=n}pathOf(n){this.modules??=this.findModules();const e=this.modules.find(({path:g})=>n===g||n.startsWith(`${g}/`));return e?(0,i.uJ)(e.directory,`.${n.slice(
e.path.length)}`):null}declarationOf(n,e){const g=this.pathOf(n);return g===null?void 0:this.testsIn(g).get(e.split("/",1)[0]??"")??void 0}findModules(){return this.index.named("go.mod").flatMap(n=>{const e=zt.
exec(this.index.read(n)??"")?.[1];return e?[{path:e,directory:(0,i.jt)(n)}]:[]}).sort((n,e)=>e.path.length-n.path.length||n.directory.length-e.directory.length)}testsIn=(0,s.ZU)(n=>{const e=new Map;for(const g of this.
index.directlyIn(n).filter(y=>y.endsWith("_test.go")))this.index.linesOf(g)?.forEach((y,N)=>{const S=Vt.exec(y)?.[1];S&&e.set(S,e.has(S)?null:{file:g,line:N+1})});return e})}class P{index;go;root;constructor(n,e,g){
this.index=n,this.go=e,this.root=j(`${g}/`)}resolve(n,e){const g=j(n);if(g.startsWith(this.root)){const y=g.slice(this.root.length);return this.index.has(y)?y:null}return u(g)?this.byEnding(g,e):this.
exactly(g,e)??this.byImportPath(g)??this.byEnding(g,e)}isDependency(n){const e=j(n);return d(e.startsWith(this.root)?e.slice(this.root.length):e)}exactly(n,e){return a(e).map(y=>(0,i.uJ)(y,n)).find(y=>!/^\.\.(?:\/|$)/.
test(y)&&this.index.has(y))??null}byImportPath(n){const e=n.endsWith(".go")?this.go.pathOf(n):null;return e!==null&&this.index.has(e)?e:null}byEnding(n,e){if(this.isDependency(n))return null;const g=n.
split("/").filter(S=>S!==".."),y=this.index.named((0,i.bV)(n)).map(S=>({file:S,fit:this.fit(S,g)})),N=y.reduce((S,{fit:L})=>Math.max(S,L),0);return N===0?null:R(y.filter(({fit:S})=>S===N).map(({file:S})=>S),
e)}fit(n,e){const g=n.split("/"),y=M(g,e);if(y===e.length)return 2*y;const N=e.at(-1-y)??"",S=u(`${e[0]}/`);return y===g.length?S||y>1&&!N.includes(" ")?2*y+1:0:S&&(y>1||e.length<=3)&&!this.index.hasDirectory(
(0,i.uJ)(...g.slice(0,-1-y),N))?2*y:0}}var D=t(98995);const x=/\.[cm]?js$/,U=/^\/\/[#@] sourceMappingURL=(\S+)/gm,H=/^data:[^,]*;base64,/,z=50;class X{index;paths;root;constructor(n,e,g){this.index=n,
this.paths=e,this.root=g}mapOf=(0,s.ZU)(n=>x.test(n)?this.load(n):null,z);sourceOf(n){const e=this.mapOf(n),[g,y]=e?.sources??[];return e&&g&&!y?e.fileOf(g):null}original({file:n,line:e},g){const y=this.
mapOf(n);if(!y)return;const N=g?g-1:this.index.linesOf(n)?.[e-1]?.search(/\S/)??0,S=y.map.findEntry(e-1,N);if(!("originalSource"in S)||!S.originalSource||S.generatedLine!==e-1)return;const L=y.fileOf(
S.originalSource);return L?{file:L,line:S.originalLine+1,column:S.originalColumn+1}:void 0}stack(n,e){return n.replace(/^\s*at .*\.[cm]?js:\d+:(\d+)\)?$/gm,(g,y)=>{const[{paths:[N=""]=[],line:S=0}={}]=xt(
g),L=N&&e(N),b=L&&this.original({file:L,line:S},Number(y));return b?g.replace(`${N}:${S}:${y}`,()=>`${this.root}/${b.file}:${b.line}:${b.column}`):g})}load(n){const e=[...(this.index.read(n)??"").matchAll(
U)].at(-1)?.[1];if(!e)return null;try{const g=H.test(e),y=g?n:(0,i.uJ)((0,i.jt)(n),decodeURIComponent(e)),N=g?Buffer.from(e.replace(H,""),"base64").toString():this.index.read(y),S=JSON.parse(N??""),L=b=>{
const ut=S.sourceRoot?`${S.sourceRoot}/${b}`:b,dt=this.paths.isDependency(ut)?null:this.paths.resolve(ut,(0,i.jt)(y));return dt===n?null:dt};return{map:new D.SourceMap(S),sources:Array.isArray(S.sources)?
S.sources:[],fileOf:L}}catch{return null}}}function Y($,n){let e;const g=(0,s.ZU)(y=>{e??=[...new Set($().flatMap(L=>L.split("/")))];const[N=y,...S]=e.filter(L=>n(L)===y);return S.length===0?N:y});return y=>y.
includes("*")?y.replace(/[^/\\]+/g,N=>N.includes("*")?g(N):N):y}const tt=/^(?:Test|Example|Fuzz|Benchmark)/;class ct{index;unmask;go;paths;covered;maps;constructor(n,e,g){this.index=n,this.unmask=g,this.
go=new Zt(n),this.paths=new P(n,this.go,e),this.maps=new X(n,this.paths,e),this.covered=new J(n,this.paths,y=>(0,o.EW)((0,p.resolve)(e,y)))}from=(0,s.ZU)(n=>({fileOfPath:(0,s.ZU)(e=>this.paths.resolve(
this.unmask(e),n)),fileOfFrame:(0,s.ZU)(e=>this.paths.isDependency(e)?null:this.paths.resolve(this.unmask(e),n)),fileOfContainer:(0,s.ZU)(e=>Z(this.index,e,n))}));resolve(n,e){return this.from(e).fileOfPath(
n)}coveredFile(n,e){return this.covered.find({...n,file:this.unmask(n.file)},e)}placeOf(n,e){const{container:g}=n,y=n.file?this.from(e).fileOfFrame(n.file):null,N=!y&&g&&tt.test(n.name)?this.go.declarationOf(
g,n.name):void 0,S=y??N?.file??this.containerFile(g,e);if(!(0,l.N6)(n)&&!n.flaky)return{file:S,line:null,testFile:S};const L=n.stack&&this.maps.stack(n.stack,this.from(e).fileOfFrame),b=(S&&this.maps.
sourceOf(S))??S,ut={test:n,testFile:b,directory:e},dt=(Et="")=>Wt(this.ownFrames(Et,ut),b),at=Et=>{const st=this.checked(y,Et);return st&&(this.maps.original(st)??st)},lt=(b===S?void 0:dt(L))??at(n.failedLine)??
dt(L)??dt(n.message)??at(n.declaredLine)??N??this.checked(b,b?Lt(n,b,this.index.read(b)??""):void 0);if(!lt)return{file:b,line:null,testFile:S};const mt=this.raisedAt(L??"",ut).filter(({file:Et,line:st})=>Et!==
lt.file||st!==lt.line);return{file:lt.file,line:lt.line,testFile:S??((0,h.yd)(lt.file)?lt.file:null),...mt.length>0&&{raisedAt:mt},...L!==n.stack&&{stack:L}}}containerFile(n,e){return n&&!n.includes("\
 ")?this.from(e).fileOfContainer(n):null}checked(n,e){if(!(n===null||!e))return e<=(this.index.linesOf(n)?.length??1/0)?{file:n,line:e}:void 0}ownFrames(n,e){return xt(n).flatMap(g=>{const y=this.checked(
this.fileOf(g,e),g.line);return y?[{...y,kind:g.kind,source:this.index.linesOf(y.file)?.[y.line-1]??""}]:[]})}raisedAt(n,e){const g=Ht(n).flatMap(y=>this.ownFrames(y,e).find(({kind:N})=>N==="call")??[]);
return(0,m.pD)(g,({file:y,line:N})=>`${y}:${N}`).map(({file:y,line:N})=>({file:y,line:N}))}fileOf(n,{test:e,testFile:g,directory:y}){for(const N of n.paths.map(this.unmask)){if(g&&`/${g}`.endsWith(`/${j(
N)}`))return g;if(n.kind==="go-log"&&!N.includes("/")){const L=this.go.pathOf(e.container??"")??(g&&(0,i.jt)(g));if(L)return this.index.directlyIn(L).find(b=>(0,i.bV)(b)===N)??null}const S=this.from(y).
fileOfFrame(N)??this.fileInPackage(N,n.packageName,y);if(S)return S}return null}fileInPackage(n,e,g){if(!e)return null;const y=this.index.named((0,i.bV)(n));return R(y.filter(N=>W(this.index,N,e)),g)}}
function Mt($,n,e=g=>g){const g=Y(()=>[j(n),...$().files],e);return new ct(new r($),n,g)}var Pt=t(9555),vt=t(28734),ht=t(34692),Ot=t(15582),bt=t(91522),qt=t(75380),_t=t(30244),Dt=t(40515),tn=t(41810);
class nn{progress;open=0;turn=Promise.resolve();constructor(n){this.progress=n}async show({title:n,work:e,outcome:g}){const{progress:y}=this,N=this.open++>0?new tn.Q:null;N||y.begin(n);const S=e(L=>N?
void N.write(L):y.output(L));return this.turn=Promise.allSettled([S,this.turn]).then(async([L])=>{N&&y.begin(n);for(const dt of N?.read()??[])await y.output(dt);N?.discard();const{line:b,passed:ut}=L.
status==="fulfilled"?g(L.value):{line:`${n} broke off`,passed:!1};y.end(b,ut),this.open--}),N||await this.turn,S}async finish(){await this.turn}}var Jt=t(99768),Xt=t(23244),en=t(68358),sn=t(37057),on=t(
43328),rn=t(99349);const ln={run:async()=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(319)]).then(
t.bind(t,319))).performRun,report:async()=>(await Promise.all([t.e(795),t.e(2222)]).then(t.bind(t,62222))).performReport,plan:async()=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),
t.e(4204),t.e(9593),t.e(513),t.e(3817),t.e(9422)]).then(t.bind(t,75455))).performPlan,merge:async()=>(await Promise.all([t.e(9691),t.e(795),t.e(7825)]).then(t.bind(t,27825))).performMerge,observe:async()=>(await Promise.
all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).performObserve,audit:async()=>(await Promise.all([t.e(
8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.bind(t,54029))).performAudit},an=["run","report","plan","ob\
serve"];async function*cn($){const{mode:n,baseline:e}=$.settings.inputs,g=e===null?void 0:(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).openBaseline(e,$);n!=="report"&&n!==
"merge"&&(0,Dt.N0)($.outputDirectory,$.settings.config.export);const y=an.includes(n)?(0,rn.J)($):null,N=y===null?void 0:await(await t.e(7052).then(t.bind(t,7052))).openBase(y,$);yield*[N?.part??{},g?.
part??{}];const S={...$,change:N?.change},L={...S,history:new on.B(S,g?.record??null)},b=yield*(await ln[n]())(L);return{...L,...b,guard:N?.guard,givenBaseline:g?.baseline}}function kt($){return $ instanceof
vt.Problem?$.blocker:(0,Jt.b$)($)?(0,vt.RS)((0,vt.messageOf)($)):{cause:`Tiergate itself failed: ${(0,vt.messageOf)($)}.`,remedy:"Please report this, with the stack that TIERGATE_DEBUG=1 adds to the n\
otes.",category:"RUNTIME_ERROR"}}function dn($,n){const e=ht.FN.find(y=>y===(0,f._)($,"mode")?.toLowerCase())??Pt.yV.mode,g={...Pt.yV,mode:e,name:(0,f._)($,"name")};return{workspace:{root:n.directory,
base:"."},inputs:g,config:Pt.PV}}function un($,n){const e=kt($),{cause:g,remedy:y,file:N=null,line:S=null}=e;return{...(0,c.Z5)(e),findings:[{kind:"run",severity:"Critical",level:"error",title:"Tierga\
te could not run",message:`${g} ${y}`,file:N,line:S,step:null}],notes:n.env.TIERGATE_DEBUG?[{code:"stack",text:String($.stack)}]:[]}}function fn($,n){const e=$.reasons.length>0?n.find(Jt.uP):void 0;return e===
void 0?$:(0,Ot.A)([(0,c.Z5)((0,vt.RS)(`${e} has no space left`)),$])}async function hn($,n,e){const g=new Date,{path:y,problem:N}=(0,bt.R9)((0,f._)($,"output-directory"),n,g),S=[];let L=dn($,n),b=Xt.p.
fromEnvironment(n.env,[],n.secrets),ut=null,dt=!1,at;try{const st=e??N;if(st)throw st;const{tree:pt,...yt}=await(0,C.M5)($,n);L=yt.settings,ut=pt,yt.undone&&S.push({notes:[{code:"proof-undone",text:yt.
undone}]}),L.config.redact.length>0&&(b=Xt.p.fromEnvironment(n.env,L.config.redact,n.secrets));const{root:Tt}=L.workspace;for(const Yt of await(0,O.W)(pt,Tt,n.env))b.add(Yt);const mn=Mt(()=>pt,Tt,Yt=>b.
text(Yt)),gn=new nn(n.progress),pn={host:n,settings:L,root:Tt,outputDirectory:y,redactor:b,tree:pt,locator:mn,sections:gn};at=await(0,en.E)(S,await(0,sn.F)(cn(pn),S))}catch(st){dt=st instanceof vt.ny,
at=(0,Ot.A)([un(st,n),...S])}n.uploadsPage&&!L.config.export.includes("html")&&(L={...L,config:{...L.config,export:[...L.config.export,"html"]}});const lt=(0,p.join)(n.listeners,"..","page"),mt=await(0,Dt.
um)(L.config.export,{assets:lt,tree:ut,redactor:b}),Et=(st,pt)=>{const yt=(0,qt.yu)(pt,{host:n,settings:L,redactor:b,startedAt:g});(0,Dt.ak)(st,{record:yt,tests:pt.tests??new _t.ug,exports:mt});const Tt=dt?
2:yt.verdict==="red"?1:0;return{record:yt,outputDirectory:st,resultsFile:(0,p.join)(st,Dt.yG),exitCode:Tt}};try{const st=[L.workspace.root,n.env.RUNNER_TEMP||(0,E.tmpdir)()];return Et(y,fn(at,st))}catch(st){
if(!(0,Jt.b$)(st))throw st;const pt=(0,bt.c3)(n,g);(0,Dt.N0)(y,L.config.export);const yt=(0,vt.RS)(`${y} has no room for results.json, so it was written to ${pt}`);return Et(pt,(0,Ot.A)([(0,c.Z5)(yt),
at]))}}}),25287:((q,K,t)=>{t.d(K,{D:()=>O});var E=t(13629);const p=240;function O(C,f){const c=new Set(C.files),h=new Map;function m(l){const s=c.has(l)&&C.read(l)?.trimEnd()||"",i=f.text(s).split(`
`);return s&&i.length===s.split(`
`).length?i:[]}return(l,{first:s,last:i})=>{const o=h.get(l)??m(l);h.set(l,o);const T=Math.max(1,s),r=o.slice(T-1,i).map(a=>(0,E.$Q)(a,p));return r.length>0?{first_line:T,lines:r}:null}}}),75380:((q,K,t)=>{
t.d(K,{Wm:()=>r,yu:()=>B});var E=t(48161),p=t.n(E),O=t(93654),C=t(6644),f=t(4461),c=t(9812),h=t(43228),m=t(52621),l=t(13629),s=t(71813),i=t(40515);const o=20;function T(j){const u=j.filter(({status:d})=>d!==
"unaffected");return(0,C.c1)(u,d=>d.shared_reason??d).map(d=>{const[{reasons:M,shared_reason:v}]=d,A=(0,l.Dt)(d,o,({id:I})=>I).join(", ");return{code:"left-out",text:d.length>1?`${(0,f.hS)(d.length,"s\
tep")} did not run (${A}): ${v}`:M.join(" ")}})}function r({tiers:j,skip:u,projects:d,checks:M}){return{tiers:j&&[...j],skip:[...u],projects:d&&[...d],checks:M&&[...M]}}function a({host:j,settings:u,startedAt:d},M){
const{inputs:v,workspace:A,config:w}=u,I=v.mode==="observe"?M.flatMap(Z=>Z.started_at??[]):[],{commit:W,job:Q}=j;return{mode:v.mode,name:v.name??j.defaultName,tiergate_version:m.x,started_at:I.sort()[0]??
d.toISOString(),finished_at:new Date().toISOString(),working_directory:A.base,config_file:w.file,cancelled:j.cancel.aborted,commit:W&&{sha:W.sha,blob_url:W.blobUrl},selection:r(v),job:Q&&{run_id:Q.runId,
attempt:Q.attempt,job:Q.job,index:Q.index,total:Q.total,workflow:Q.workflow},leg:null}}function R({counts:j,steps:u},d){const M=j?j.total_tests-j.skipped:0;return{feature_name:d.name,platform_id:`${process.
platform}-${process.arch}`,framework:u.find(v=>(0,h.lG)(v.tier)&&v.framework)?.framework??null,execution_date:d.started_at,duration_ms:Date.parse(d.finished_at)-Date.parse(d.started_at),...j??{total_tests:null,
passed:null,failed:null,errors:null,skipped:null,flaky:null},pass_rate:j&&M>0?j.passed*100/M:null}}function G({reasons:j,steps:u,preparations:d},M,{inputs:v}){const A=j.find(c.BE),w=v.mode==="merge"?[]:
[...d,...u],I=w.flatMap(({log:Q})=>Q??[]),W=w.flatMap(Q=>"lifecycle"in Q&&Q.lifecycle?.evidence_files||[]);return{status:A?"FAILED":"SUCCESS",output_files:[...new Set([...M,...I,...W])],error:A?(0,c.rl)(
A):null,recovery_hint:A?.remedy??null,error_category:A?.category??null}}function B(j,u){const{settings:d,redactor:M}=u,{reasons:v,risks:A,notes:w,run:I,tests:W,counts:Q,versions:Z,runtime:_,files:nt,...ot}=j;
delete ot.failedSteps;const F={reasons:(0,C.pD)(v,c.$N),risks:[...T(j.left_out),...(0,C.pD)(A,c.$N)],notes:(0,C.pD)(w,c.$N)},V={...a(u,j.steps),...I},J=R({counts:Q,steps:j.steps},V),et={schema_version:1,
verdict:v.length>0?"red":"green",reasons:F.reasons.map(c.$N),risks:F.risks.map(c.$N),notes:F.notes.map(c.$N),remarks:F,run:V,execution_summary:J,...ot,tiers:(0,O.z$)(j),findings:j.findings.map((k,it)=>({
...k,id:`F-${it+1}`})),environment:{os:process.platform,arch:process.arch,host:(0,E.hostname)(),runtime_version:_,framework_version:(J.framework&&Z[J.framework])??null,dependencies:Z},completion:G(j,[
...(0,i.Gw)(d.config.export),...nt],d),test_results:W?.notable??[]};return(0,s.p)(et,M)}}),71813:((q,K,t)=>{t.d(K,{p:()=>p});const E=new Set(`verdict status tier tiers skip mode kind severity level ca\
tegory error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/));function p(O,C){if(typeof O=="string")return C.text(O);if(typeof O!="object"||O===null)return O;if(Array.isArray(O))return O.map(c=>p(c,C));const f={...O};for(const c in f)
E.has(c)||(f[c]=p(f[c],C));return f}}),40515:((q,K,t)=>{t.d(K,{Jb:()=>v,Uq:()=>M,yG:()=>d,um:()=>nt,N0:()=>W,Gw:()=>A,ak:()=>ot});var E=t(73024),p=t(76760),O=t(24325);function C({test_name:F}){const V=F.
split(" > ");return{name:V.pop()||"unnamed",suite:V}}function f({verdict:F,reasons:V,test_results:J}){if(F==="green"||J.some(O.N6))return[];const et={duration_ms:null,stack_trace:null,expected_result:null,
actual_result:null,file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:V.join(`
`),...et}]}function c(F,V){function*J(){yield*V(),yield f(F)}const et=(0,O.Vl)();for(const k of J())k.forEach(it=>(0,O.kX)(et,it));return{record:F,counts:et,rows:J}}const h={PASS:"passed",FAIL:"failed",
ERROR:"failed",SKIP:"skipped"};function m(F){const{suite:V,name:J}=C(F);return{name:J,status:h[F.status],duration:Math.round(F.duration_ms??0),suite:V.length>0?V:void 0,rawStatus:F.status,message:F.error_message??
void 0,trace:F.stack_trace??void 0,filePath:F.file??void 0,line:F.line??void 0,flaky:F.flaky}}function*l({record:F,counts:V,rows:J}){const{run:et}=F,k={name:"tiergate",version:et.tiergate_version},it={
tests:V.total_tests,passed:V.passed,failed:V.failed+V.errors,skipped:V.skipped,pending:0,other:0,flaky:V.flaky,start:Date.parse(et.started_at),stop:Date.parse(et.finished_at)};yield`{"reportFormat":"C\
TRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(k)},`,yield`"summary":${JSON.stringify(it)},"tests":[`;let ft="";for(const rt of J())rt.length!==0&&(yield ft+rt.map(gt=>`
${JSON.stringify(m(gt))}`).join(","),ft=",");yield`]}}
`}var s=t(4461);const i={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function o(F,V=/[&<>"\n]/g){return(0,s.wh)(F).replace(/[\ufffe\uffff]/g,"").replace(V,J=>i[J]??"")}function T(F){return Object.
entries(F).map(([V,J])=>J===null?"":` ${V}="${o(String(J))}"`).join("")}function r(F){return(F/1e3).toFixed(3)}function a({status:F,flaky:V,error_message:J,stack_trace:et,file:k,line:it}){if(F==="SKIP")
return`<skipped${T({message:J})}/>`;if(F==="PASS")return V?`<flakyFailure${T({message:J,type:"flaky"})}/>`:"";const ft=F==="FAIL"?"failure":"error",rt=[et,k&&it?`    at ${k}:${it}:1`:null].filter(Boolean).
join(`
`);return`<${ft}${T({message:J})}>${o(rt,/[&<>]/g)}</${ft}>`}function R(F){const{suite:V,name:J}=C(F),et=[F.file??F.step,...V].filter(Boolean).join(" > ")||null,k=F.duration_ms===null?null:r(F.duration_ms);
return`    <testcase${T({name:J,classname:et,time:k})}>${a(F)}</testcase>
`}function*G({record:F,counts:V,rows:J}){const{total_tests:et,failed:k,errors:it,skipped:ft}=V,rt={name:F.run.name,tests:et,failures:k,errors:it,time:r(F.execution_summary.duration_ms)};yield`<?xml ve\
rsion="1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${T(rt)}>
`,yield`  <testsuite${T({...rt,skipped:ft,timestamp:F.run.started_at.slice(0,19)})}>
`;for(const gt of J())yield gt.map(R).join("");yield`  </testsuite>
</testsuites>
`}var B=t(5672),j=t(31650),u=t(99768);const d="results.json",M="test-report.md",v={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function A(F){return[d,M,...F.map(V=>v[V])]}const w={[v.junit]:/<!-- Written by Tiergate -->/,
[v.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[v.html]:/<title>Tiergate<\/title>/};function I(F,V=[]){for(const[J,et]of Object.entries(w)){const k=(0,p.join)(F,J);!V.some(it=>it.endsWith(J))&&et.test(
(0,j.on)(k,2048,"start"))&&(0,u.nM)(k)}}function W(F,V){for(const J of A(V))(0,u.nM)((0,p.join)(F,J));I(F)}function Q(F,V){const J=(0,E.openSync)(F,"w");try{for(const et of V)(0,E.writeFileSync)(J,et)}finally{
(0,E.closeSync)(J)}}function*Z(F,V){yield`${JSON.stringify({...F,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*V.rows.spool.bytes(),yield`],
  "deviations": [`,yield*V.deviations.spool.bytes(),yield`]
}
`}async function _(F,V){if(F==="html"){const{htmlPage:et}=await t.e(9017).then(t.bind(t,19017));return(k,it,ft)=>et(ft,{record:k,tests:it,...V})}const J=F==="junit"?G:l;return(et,k)=>J(c(et,()=>k.batches()))}
async function nt(F,V){return new Map(await Promise.all(F.map(async J=>[J,await _(J,V)])))}function ot(F,{record:V,tests:J,exports:et}){(0,E.mkdirSync)(F,{recursive:!0}),I(F,V.reports.map(({file:k})=>k)),
Q((0,p.join)(F,d),Z(V,J)),(0,E.writeFileSync)((0,p.join)(F,M),(0,B.B)(V,{}));for(const[k,it]of et)Q((0,p.join)(F,v[k]),it(V,J,F))}}),67884:((q,K,t)=>{t.d(K,{h:()=>a});var E=t(76760),p=t.n(E),O=t(91933),
C=t(28734),f=t(69757),c=t(31650),h=t(36290),m=t(36431);const l=4*1024*1024,s=128*1024,i=8;function o(R,G){const B=["ls-tree","-r","-z","--long","--end-of-options",G],j=(0,f.s0)(R,B,{env:{GIT_NO_LAZY_FETCH:"\
1"}});if(!j)throw new C.Problem({cause:`The commit ${G} cannot be read from this checkout.`,remedy:"Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",category:"BLOCKED"});const u=new Map;
for(const d of j.toString().split("\0")){const[,M,v,A,w]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(d)??[];v&&w&&u.set(w,{path:w,id:v,size:Number(A),isLink:M==="120000"})}return u}function T(R,G){const B=(0,f.
s0)(R,["cat-file","--batch"],{input:`${G.join(`
`)}
`})??Buffer.alloc(0),j=new Map;for(let u=0;u<B.length;){const d=B.indexOf(`
`,u)+1,[M="",,v]=B.toString("latin1",u,d-1).split(" ");v!==void 0&&j.set(M,B.subarray(d,d+Number(v))),u=v===void 0?d:d+Number(v)+1}return j}function r(R,G){const B=`/${E.posix.basename(R.path)}`,j=E.posix.
extname(B)||B,u=G.filter(({size:v})=>v<=s),d=new Set([...u.filter(({path:v,isLink:A})=>A||v.endsWith(B)),...u.filter(({path:v})=>(0,O.jt)(v)===(0,O.jt)(R.path)),...u.filter(({path:v})=>v.endsWith(j))]);
let M=0;return[...d].filter(({size:v})=>(M+=v)<=l)}function a(R,G){const B=o(R,G),j=new Map;function u(M){if(!j.has(M.id)){const v=[...B.values()].filter(({id:I})=>!j.has(I)),A=[...new Set([M,...r(M,v)].
map(({id:I})=>I))],w=T(R,A);for(const I of A)j.set(I,w.get(I)??null)}return j.get(M.id)??null}function d(M,v=0){const A=B.get((0,m.O4)(M)??"");if(!A?.isLink)return A??null;const w=u(A)?.toString();return!w||
w.startsWith("/")||v===i?null:d((0,O.uJ)((0,O.jt)(A.path),w),v+1)}return{files:(0,m.aJ)([...B.values()].filter(M=>!M.isLink||d(M.path)).map(({path:M})=>M)),has:M=>d(M)!==null,read(M){const v=d(M),A=!v||
v.size>c.gZ?null:u(v);return A&&(0,h.g7)(A)}}}}),23665:((q,K,t)=>{t.d(K,{W:()=>G});var E=t(73024),p=t(76760),O=t(24307),C=t(31650),f=t(91933),c=t(69757),h=t(36431);const m=50;class l{root;byFolder=new Map;constructor(j){
this.root=j,this.within(".")}claim(j){return this.within((0,f.jt)(j)).delete((0,f.bV)(j))}paths(){return[...this.byFolder].flatMap(([j,u])=>[...u].filter(d=>!h.rN.includes(d)).map(d=>`${j}/${d}`))}within(j){
let u=this.byFolder.get(j);return u||(this.byFolder.set(j,u=new Set((0,C.wX)((0,p.join)(this.root,j)))),j!=="."&&this.claim(j)),u}}function s(B,j){if(j.length===0)return[];const u=h.rN.map(v=>`--exclu\
de=${v}`),d=j.length>m?[]:j.map(v=>`:(literal)${v}`),M=(0,c.s0)(B,["ls-files","-z","--others","--exclude-standard",...u,"--",...d]);return M&&M.toString().split("\0")}function i(B,j){const u=(0,c.s0)(
B,["ls-files","-z","-t","--stage"]);if(!u)return null;const d=new l(B),M=[];for(const A of u.toString().split("\0").slice(0,-1)){const w=A.slice(A.indexOf("	")+1);(A.startsWith("H 100")&&d.claim(w)||j(
w))&&M.push(w)}const v=s(B,d.paths());return v&&{tracked:M,untracked:v.filter(j)}}const o=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function T(B,j){try{if(!(0,E.statSync)((0,p.join)(B,j),{throwIfNoEntry:!1})?.
isFile())return null;const u=E.realpathSync.native((0,p.join)(B,j));return u.startsWith((0,p.join)(B,p.sep))?u:null}catch{return null}}function r(B){try{return(0,E.readdirSync)(B,{withFileTypes:!0})}catch{
return[]}}function a(B){const j=[...o,...(0,E.existsSync)((0,p.join)(B,".git"))?[".git"]:[]],u=[],d=[""];for(const M of d){const v=r((0,p.join)(B,M));if(!(M&&v.some(({name:A})=>j.includes(A))))for(const A of v){
const w=M+A.name;h.rN.includes(A.name)||(A.isDirectory()?d.push(`${w}/`):(A.isFile()||T(B,w))&&u.push(w))}}return u}function R(B){const{tracked:j=[],untracked:u=[]}=i(B,A=>T(B,A)!==null)??{},d=j.concat(
u),M=(0,h.aJ)(d.length>0?d:a(B)),v=new Set(u);return{files:M,untracked:M.filter(A=>v.has(A))}}function G(B){const j=(0,E.existsSync)(B)?E.realpathSync.native(B):B,u=M=>(0,h.O4)(M)===null?null:T(j,M),d=(0,O.
RZ)(()=>R(j));return{get files(){return d().files},get untracked(){return d().untracked},has:M=>u(M)!==null,read(M){const v=u(M);return v===null?null:(0,C.EW)(v)}}}}),59999:((q,K,t)=>{t.d(K,{B:()=>s,l:()=>i});
var E=t(69757),p=t(82005);const O=[50,500,5e3];function C(o,T){return(0,E.s0)(o,T)?.toString().trim()??null}function f(o,T){return C(o,["rev-parse","--verify","--quiet","--end-of-options",`${T}^{commi\
t}`])}function c(o){return C(o,["rev-parse","--is-shallow-repository"])==="true"}async function h({root:o,login:T},r,a){const R=c(o)?[`--depth=${a}`]:[],G=["-c","http.lowSpeedLimit=1","-c","http.lowSp\
eedTime=30"],B=["--quiet","--no-tags","--no-recurse-submodules",...R],j=[...G,"fetch",...B,"--end-of-options","origin",...r],{ok:u,stderr:d}=await(0,p.C)(o,j,T);return u?null:d}async function m(o,T){const{
root:r}=o,a=f(r,T)??f(r,`origin/${T}`);if(a)return a;if(/[:+]/.test(T))return{why:"It is not a commit"};const R=await h(o,[T.replace(/^origin\//,"")],1);return R===null?f(r,"FETCH_HEAD")??{why:"It is \
not a commit"}:{why:R}}async function l(o,T,r){const{root:a}=o;for(const R of O){if(C(a,["merge-base",T,r])||!c(a))break;const G=await h(o,[T,r],R)===null?null:await h(o,[T],R);if(G!==null)return{why:G}}
return C(a,["merge-base",T,r])??{why:"It shares no history with the checkout"}}async function s(o,T,r){const a=()=>(0,E.s0)(o.root,[...r,T,"--"])?.toString()??null;return a()??(typeof await m(o,T)=="s\
tring"?a():null)}async function i(o,T,r){const a=(0,E.Qo)(o.root);if(!a)return{why:(await(0,p.$)(o.root,["rev-parse","--verify","HEAD"])).stderr};const[R,G]=a.parents,j=r!==null&&G===r.headSha&&R?R:T,
u=j===R&&a.hasFirstParent?j:await m(o,j);if(typeof u!="string")return u;if(u===R||r?.event==="merge-queue")return{tip:u,mergeBase:u};const d=await l(o,u,a.sha);return typeof d=="string"?{tip:u,mergeBase:d}:
d}}),36431:((q,K,t)=>{t.d(K,{O4:()=>h,aJ:()=>m,rN:()=>C});var E=t(76760),p=t.n(E),O=t(91933);const C=[".git","node_modules","site-packages","__pycache__",".tox",".nox"],f=new RegExp(`(^|/)(${C.join("|").
replaceAll(".","\\.")})/`),c=/\/(pyvenv\.cfg|conda-meta\/history)$/;function h(l){const s=E.posix.normalize(l);return s.startsWith("/")||s.startsWith("../")||s.includes("\0")||f.test(s)?null:s}function m(l){
const s=new Set(l.filter(o=>c.test(o)).map(o=>o.replace(c,""))),i=o=>o!=="."&&(s.has(o)||i((0,O.jt)(o)));return l.filter(o=>!f.test(o)&&!(s.size>0&&i(o))).sort().filter((o,T,r)=>o!==r[T+1])}}),99349:((q,K,t)=>{
t.d(K,{J:()=>E});function E({settings:p,host:O}){return p.inputs.base??O.change?.baseSha??null}}),82005:((q,K,t)=>{t.d(K,{$:()=>C,C:()=>c});var E=t(41955),p=t(28734),O=t(69757);async function C(h,m,l={}){
try{const{exitCode:s,stdout:i,stderr:o}=await(0,E.H)("git",[...O.bd,...m],{cwd:h,env:{...(0,O._K)(h),...l},silent:!0,ignoreReturnCode:!0});return{ok:s===0,stdout:i,stderr:o}}catch(s){return{ok:!1,stdout:"",
stderr:(0,p.messageOf)(s)}}}function f({server:h,token:m}){const l=`http.${h}/.extraheader`,s=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(s+2),[`GIT_CONFIG_KEY_${s}`]:l,[`GI\
T_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:l,[`GIT_CONFIG_VALUE_${s+1}`]:`Authorization: Basic ${btoa(`x-access-token:${m}`)}`}}async function c(h,m,l){const s=await C(h,m);return s.ok||!l?s:C(
h,m,f(l))}})};
