export const id=2985,ids=[2985],modules={21916:((q,K)=>{var t;t=!0,K.Io=K.kp=void 0;var E=new Uint32Array(65536),p=function(c,h){for(var m=c.length,l=h.length,s=1<<m-1,i=-1,o=0,D=m,r=m;r--;)E[c.charCodeAt(
r)]|=1<<r;for(r=0;r<l;r++){var a=E[h.charCodeAt(r)],x=a|o;a|=(a&i)+i^i,o|=~(a|i),i&=a,o&s&&D++,i&s&&D--,o=o<<1|1,i=i<<1|~(x|o),o&=x}for(r=m;r--;)E[c.charCodeAt(r)]=0;return D},M=function(c,h){for(var m=h.
length,l=c.length,s=[],i=[],o=Math.ceil(m/32),D=Math.ceil(l/32),r=0;r<o;r++)i[r]=-1,s[r]=0;for(var a=0;a<D-1;a++){for(var x=0,w=-1,F=a*32,C=Math.min(32,l)+F,u=F;u<C;u++)E[c.charCodeAt(u)]|=1<<u;for(var r=0;r<
m;r++){var d=E[h.charCodeAt(r)],P=i[r/32|0]>>>r&1,y=s[r/32|0]>>>r&1,R=d|x,G=((d|y)&w)+w^w|d|y,I=x|~(G|w),B=w&G;I>>>31^P&&(i[r/32|0]^=1<<r),B>>>31^y&&(s[r/32|0]^=1<<r),I=I<<1|P,B=B<<1|y,w=B|~(R|I),x=I&
R}for(var u=F;u<C;u++)E[c.charCodeAt(u)]=0}for(var Q=0,Z=-1,_=a*32,nt=Math.min(32,l-_)+_,u=_;u<nt;u++)E[c.charCodeAt(u)]|=1<<u;for(var ot=l,r=0;r<m;r++){var d=E[h.charCodeAt(r)],P=i[r/32|0]>>>r&1,y=s[r/
32|0]>>>r&1,R=d|Q,G=((d|y)&Z)+Z^Z|d|y,I=Q|~(G|Z),B=Z&G;ot+=I>>>l-1&1,ot-=B>>>l-1&1,I>>>31^P&&(i[r/32|0]^=1<<r),B>>>31^y&&(s[r/32|0]^=1<<r),I=I<<1|P,B=B<<1|y,Z=B|~(R|I),Q=I&R}for(var u=_;u<nt;u++)E[c.charCodeAt(
u)]=0;return ot},$=function(c,h){if(c.length<h.length){var m=h;h=c,c=m}return h.length===0?c.length:c.length<=32?p(c,h):M(c,h)};K.Io=$;var f=function(c,h){for(var m=1/0,l=0,s=0;s<h.length;s++){var i=$(
c,h[s]);i<m&&(m=i,l=s)}return h[l]};K.kp=f}),7801:((q,K,t)=>{t.d(K,{M:()=>h,Y:()=>l});var E=t(24307),p=t(32500),M=t(67884),$=t(59999),f=t(69757),c=t(82005);const h="diff --unified=0 --inter-hunk-conte\
xt=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(" ");function m(s){return(s.untracked??[]).map(i=>({oldPath:null,path:i,get hunks(){
return[{oldLine:0,newLine:1,removed:[],added:s.read(i)?.split(`
`)??[]}]}}))}async function l(s,{settings:i,host:o,tree:D}){const{root:r}=i.workspace,a=await(0,$.l)({root:r,login:o.gitLogin},s,i.inputs.base===null?o.change:null);if("why"in a)return a;const x=[...h,
a.mergeBase,"--"],w=(0,f.s0)(r,x,{env:{GIT_NO_LAZY_FETCH:"1"}}),F=w?{ok:!0,stdout:w.toString(),stderr:""}:await(0,c.C)(r,x,o.gitLogin);if(!F.ok)return{why:F.stderr};const C=[...(0,p.F)(F.stdout),...m(
D)],u=(0,E.RZ)(()=>(0,M.h)(r,a.mergeBase));return{...a,head:D,files:C,get base(){return u()}}}}),18159:((q,K,t)=>{t.d(K,{H:()=>c,l:()=>m});var E=t(76575),p=t(60249),M=t(6644),$=t(24307),f=t(4461);function c(l){
return Object.fromEntries(l.flatMap(s=>{const i=(0,p.u)(s);return s.path!==null&&i.length>0?[[s.path,(0,E.OM)(i)]]:[]}))}function h(l,s){const i=({file:r,line:a})=>`${r}:${a}`,o=new Set(l.filter(({kind:r})=>r===
"test"||r==="cause").map(i)),D=l.flatMap(r=>(r.raised_at??[]).filter(a=>s(a)&&!o.has(i(a))).map(a=>({finding:r,place:a})));return(0,M.c1)(D,({place:r})=>i(r)).map(([{finding:r,place:a},...x])=>{const{
severity:w,level:F,message:C,step:u,tc_id:d}=r,P=x.length>0?` and ${(0,f.hS)(x.length,"more test")}`:"",y=`Raised here: the error of ${r.title}${P}`;return{kind:"cause",severity:w,level:F,title:y,message:C,
step:u,tc_id:d,...a}})}function m({change:l,findings:s}){if(!l)return{};const i=(0,$.y3)(r=>new Set((0,E.uv)(l.lines[r??""]??""))),o=({file:r,line:a})=>a!==null&&i(r).has(a);return{replace:{findings:[
...s,...h(s,o)].map(r=>o(r)?{...r,on_changed_line:!0}:r)}}}}),85191:((q,K,t)=>{t.d(K,{DQ:()=>h,iR:()=>c,qb:()=>f});var E=t(73024),p=t.n(E),M=t(76760),$=t.n(M);function f(m){const l=(0,M.join)(m,".git");
return(0,E.statSync)(l,{throwIfNoEntry:!1})?.isFile()?(0,M.resolve)(m,(0,E.readFileSync)(l,"utf8").replace(/^gitdir:/,"").trim()):l}function c(m){return(0,M.join)(f(m),"tiergate-proof","note.json")}function h(m){
return(0,E.existsSync)(c(m))}}),24546:((q,K,t)=>{t.d(K,{G$:()=>a,QT:()=>F,M5:()=>u});var E=t(73024),p=t(76760),M=t(81122),$=t(72859),f=t(28734),c=t(23665),h=t(69757),m=t(41228);function l(d,P){const y=(0,m.
R)(d,P);return y===null?null:{root:d,base:y}}function s({root:d,base:P}){return P!=="."&&(0,h.s0)(d,["check-ignore","--quiet","--",`./${P}`])!==null}function i(d,P){const y=(0,E.realpathSync)(d),R={root:y,
base:"."},G=(0,h.rf)(y),I=G===null?null:l(G,y);if(I&&!s(I))return I;const B=(0,E.existsSync)(P)?l((0,E.realpathSync)(P),y):null;return B&&!(I&&s(B))?B:R}var o=t(32783),D=t(36290),r=t(85191);class a extends f.
ny{path;constructor(P){super(`working-directory ${P} is not a directory.`,"Correct the path. In a workflow, run actions/checkout before this step."),this.path=P}}function x(d){try{return(0,E.statSync)(
d).isDirectory()?"directory":"file"}catch{return null}}function w(d,P){const y=(0,$._)(d,"working-directory")??".",R=(0,p.resolve)(P.directory,y.replaceAll("\\","/"));if(x(R)!=="directory")throw new a(
y);return i(R,P.directory)}function F(d,{root:P,base:y},R){return[(0,p.resolve)(P,y,d),(0,p.resolve)(R.directory,d)].find(G=>x(G)==="file")}async function C(d,P,y){const R=F(d,P,y);if(!R)throw new f.ny(
`The config file ${d} does not exist.`,"Correct the config input, or remove it.");const G=await(0,M.o)((0,m.p)(P.root,R),(0,D.g7)((0,E.readFileSync)(R)));if(!G)throw new f.ny(`${d} has no configVersio\
n.`,'Add "configVersion": 1, or name another file.');return G}async function u(d,P){const y=(0,$.T)(d),R=w(d,P);(y.mode==="run"||y.mode==="audit")&&(0,o.nR)((0,r.qb)(R.root));const G=(0,r.DQ)(R.root)?
(await t.e(6901).then(t.bind(t,89282))).undoInterruptedProof(R.root):null,I=(0,c.W)(R.root),B=await(y.config?C(y.config,R,P):(0,M.u)(I,R.base));return{settings:{workspace:R,inputs:y,config:{...B,...y.
overrides}},tree:I,undone:G}}}),81122:((q,K,t)=>{t.d(K,{o:()=>$,u:()=>f});var E=t(9555),p=t(91933);const M=["tiergate.yml","tiergate.yaml",".github/tiergate.yml",".github/tiergate.yaml","skills.config\
.json"];async function $(c,h){return(0,p.bV)(c)==="skills.config.json"||/"configVersion"\s*:/.test(h)?(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(5789)]).then(t.bind(t,5789))).readSkillsFile(
c,h):(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(2058)]).then(t.bind(t,52058))).readTiergateFile(c,h)}async function f(c,h){for(const m of M){const l=(0,p.uJ)(h,m),s=c.read(l),i=s===null?null:
await $(l,s);if(i)return i}return E.PV}}),72859:((q,K,t)=>{t.d(K,{T:()=>G,_:()=>a});var E=t(9555),p=t(28734),M=t(34692),$=t(88959),f=t(43228),c=t(16123);const h="Write `needs: ${{ toJSON(needs) }}`.";
function m(I){try{return JSON.parse(I)}catch{return}}function l(I){const B=m(I),Q=Object.entries((0,c.bI)(B)?B:{}).map(([Z,_])=>[Z,(0,c.$6)(_,"result")??""]);if(!(0,c.bI)(B)||Q.some(([,Z])=>Z===""))throw new p.
ny("The needs input is not the `needs` context as JSON.",h);if(Q.length===0)throw new p.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `nee\
ds` key.");return new Map(Q)}function s(I,B){const Q=I===null?null:l(I),Z=m(B??""),_=(0,c.bI)(Z)?Object.keys(Z):B?.match(/[^\s,"'[\]]+/g)??[],nt=[...Q?.keys()??[]];if(!Q&&_.length>0)throw new p.ny("al\
lowed-skips has no effect without needs.",h);const ot=_.map(W=>{const V=nt.find(J=>J.toLowerCase()===W.toLowerCase());if(V)return V;throw new p.ny(`allowed-skips names "${W}", which this job does not \
need.`,(0,$.q)(W,nt))});return{needs:Q,allowedSkips:ot}}var i=t(57129);const o=/[\r\n]|,(?![^{}\n]*\})/,D={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["ru\
n"],needs:["merge"],"allowed-skips":["merge"]},r={command:"Write the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test r\
unner's own option for retries",prove:"Remove it","burn-in":"Remove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Pu\
t the steps in a `parallel:` group","fail-fast":"Remove it",timeout:"Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function a(I,B){const Q=I[B];return(typeof Q==
"string"?Q:Q?.at(-1)??"").trim()||null}function x(I,B){const Q=I[B]??"",Z=typeof Q=="string"?Q.split(o).map(nt=>nt.trim()):Q,_=[...new Set(Z.filter(Boolean))];return _.length>0?_:null}function w(I,B,Q){
const Z=Q.find(_=>_===B.toLowerCase());if(!Z)throw new p.ny(`"${B}" is not a valid value for ${I}.`,(0,$.q)(B,Q));return Z}function F(I,B){return x(I,B)?.flatMap(Q=>Q.split(/\s+/))??null}function C(I,B){
const Q=a(I,B);return Q===null?null:w(B,Q,["true","false"])==="true"}function u(I,B){const Q=F(I,B)?.map(Z=>w(B,Z,f.iB));return Q?f.iB.filter(Z=>Q.includes(Z)):null}function d(I,B,{parse:Q,hint:Z}){const _=a(
I,B);if(_===null)return null;const nt=Q(_);if(nt===null)throw new p.ny(`"${_}" is not a valid value for ${B}.`,Z);return nt}function P(I){const B=a(I,"affected");if(B===null)return null;const Q=w("aff\
ected",B,["true","false","tests"]);return Q==="tests"?Q:Q==="true"}function y(I){const B=a(I,"prove"),Q={prove:B===null?null:w("prove",B,M.Zk),burnIn:d(I,"burn-in",{parse:Z=>(0,i.oA)(Z,1,E.aq),hint:`G\
ive a whole number from 1 to ${E.aq}.`}),concurrency:d(I,"concurrency",{parse:Z=>Z.toLowerCase()==="auto"?"auto":(0,i.oA)(Z,1,E.cO),hint:i.O4}),retries:d(I,"retries",{parse:Z=>(0,i.oA)(Z,0,E.fC),hint:`\
Give a whole number from 0 to ${E.fC}.`}),failFast:C(I,"fail-fast"),history:C(I,"history"),affected:P(I)};return Object.fromEntries(Object.entries(Q).filter(([,Z])=>Z!==null))}function R(I,{mode:B,tiers:Q,
skip:Z}){const _=Q?.find(nt=>Z.includes(nt));if(_)throw new p.ny(`${_} is named in both tiers and skip.`,"Remove it from one of them.");for(const[nt,ot]of Object.entries(B==="observe"?r:{})){if((nt===
"affected"?/^(false|tests|)$/i:/^(false|off|0|)$/i).test(a(I,nt)??""))continue;const W=`${nt} cannot be used with mode observe, in which the job runs its own commands.`;throw new p.ny(W,`${ot}, or use\
 mode run.`)}for(const[nt,ot]of Object.entries(D))if(!(B==="observe"&&nt in r)&&a(I,nt)&&!ot.includes(B))throw new p.ny(`${nt} has no effect in mode ${B}.`,`Remove it, or use mode ${ot[0]}.`)}function G(I){
const B={mode:w("mode",a(I,"mode")??E.yV.mode,M.FN),config:a(I,"config"),command:a(I,"command")?.replaceAll(`\r
`,`
`)??null,tiers:u(I,"tiers"),skip:u(I,"skip")??[],projects:x(I,"projects"),leg:a(I,"leg"),checks:F(I,"checks"),install:C(I,"install")??!1,overrides:y(I),timeoutMs:d(I,"timeout",{parse:i.E9,hint:i.Fp}),
coverageTarget:d(I,"coverage-target",{parse:i.lo,hint:i.A}),reports:x(I,"reports")??[],...s(a(I,"needs"),a(I,"allowed-skips")),baseline:a(I,"baseline"),base:a(I,"base"),name:a(I,"name")};return R(I,B),
B}}),57129:((q,K,t)=>{t.d(K,{A:()=>h,E9:()=>m,Fp:()=>f,O4:()=>c,lo:()=>l,oA:()=>s});var E=t(9555),p=t(71519);const M={ms:1,s:1e3,m:6e4,h:36e5},$=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
f="Give a time with its unit, such as 90s, 20m or 1h.",c=`Give auto, or a whole number from 1 to ${E.cO}.`,h="Give a number from 0 to 100.";function m(i){let o=0;return i.trim().toLowerCase().replace(
$,(r,a,x)=>(o+=Number(a)*(M[x]??0),""))===""&&o>=1?Math.min(Math.round(o),p.Mv):null}function l(i){const o=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(i)?.[1],D=Number(o?.replace(",","."));return D<=100?D:null}
function s(i,o,D){return/^\d+$/.test(i)&&Number(i)>=o&&Number(i)<=D?Number(i):null}}),36091:((q,K,t)=>{t.d(K,{Hh:()=>$,PD:()=>f,Ws:()=>h});var E=t(25697),p=t(6644),M=t(21112);function $(m,l){return m.
map(s=>{const i=(0,E.gb)(s)?s.steps.filter(o=>!l.has(o)):[];return i.length>0?{...s,status:"not-run",detail:`The step for it did not run: ${i.join(", ")}.`}:s})}function f(m){return new Set(m.filter(({
status:l})=>l!=="blocked").map(l=>l.planned_id??l.id))}function c({command:m,file:l,line:s,tools:i,detail:o,steps:D}){const r=(0,E.sw)(m),a=i.filter(w=>!r.includes(w)),x=D.length>0||/\b(nx|turbo)\b/.test(
i.join(" "));return`\`${r}\` (${[`${l}:${s}`,x?o?.replace(/\.$/,""):a.join(", ")].filter(Boolean).join("; ")})`}function h(m){const l=(0,E.OE)(m),s=l.filter(a=>!(0,E.gb)(a)),i=(0,p.pD)(l.filter(a=>(0,E.
gb)(a)&&a.lacking),({steps:a,lacking:x})=>JSON.stringify([a,x])),o=({command:a,lacking:x=[]})=>`\`${(0,E.sw)(a)}\` without \`${x.join(" ")}\``,D=(0,E.nW)(m),r=l.length===1?`your CI's only ${D}`:`${s.length}\
 of your CI's ${l.length} ${D}s`;return(0,M.bn)([s.length>0?(0,M.kw)("ci-not-run",`Tiergate does not run ${r}: ${s.map(c).join(", ")}.`):M.CQ,i.length>0?(0,M.kw)("ci-differs",`Tiergate runs ${i.map(o).
join(", and ")}.`):M.CQ])}}),99325:((q,K,t)=>{t.d(K,{b:()=>m,o:()=>f});var E=t(9555),p=t(4461),M=t(21112);function $({covered:l,total:s,percent:i},o){return l===null||s===null?i<o:l*100<o*s-1e-7}function f(l,s){
if(!l||l.total===0)return(0,M.wv)("coverage-unmeasured","The command reported no coverage. Make it write a coverage report, or list that file under reports.");const o=`${l.at_least?"The tool printed o\
nly percentages, so this is the lowest one: ":""}${(0,p.fL)(l.percent)} of ${l.metric} are covered`;return s!==null?$(l,s)?(0,M.wv)("coverage-under-target",`${o}, under the target of ${s}%.`):M.CQ:$(l,
E.Dy)?(0,M.kw)("coverage-low",`${o}, under ${E.Dy}%. No target is set, so this does not fail the run.`):M.CQ}function c({figure:l,unmeasurable:s,isExcused:i},o){if(l&&s.length===0)return M.CQ;const D=l?
` in ${s.join(", ")}`:"",r=`coverage.changed-lines is ${o}, but the coverage of changed lines was not measured${D}.`;return i?(0,M.kw)("changed-lines-unmeasured",r):(0,M.wv)("changed-lines-unmeasured",
`${r} Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's root.`)}function h({figure:l,unloaded:s=[]},i){const o=l?.percent??null;if(!l||o===null||!$({...l,
percent:o},i))return M.CQ;const D=s.length>0?` No test loads ${s.join(", ")}.`:"";return(0,M.wv)("changed-lines-under-target",`${(0,p.fL)(o)} of the changed lines are covered, under the target of ${i}\
%.${D}`)}function m(l,s){if(!s)return M.CQ;const i=l.unlisted.join(", "),o=`No coverage report lists ${i}, so the changed lines there were not counted. Configure the tool to include files that no test\
 loads.`;return(0,M.bn)([c(l,s),h(l,s),i?(0,M.kw)("changed-files-unlisted",o):M.CQ])}}),35720:((q,K,t)=>{t.d(K,{Q:()=>f,t:()=>$});var E=t(4461),p=t(21112);const M="Give merge the plan's results.json a\
s well, with `upload: true` or in `reports`.";function $(c,h){const m=Math.max(0,...h.map(({leg:o})=>o?.unaffected??0)),l=(c.matrix?.include??[]).filter(({leg:o})=>!h.some(({leg:D})=>D&&o.startsWith(`${D.
id}.`))),s="BLOCKED";if(c.unaffected<m){const o=`The plan left out ${(0,E.hS)(m,"step")} as unaffected, but this job cannot tell which ones.`;return(0,p.Z5)({cause:o,remedy:M,category:s})}const i=`Che\
ck why its job left no record. If the plan left it out: ${M}`;return(0,p.bn)(l.map(({name:o})=>(0,p.Z5)({cause:`The matrix job ${o} is missing.`,remedy:i,category:s})))}function f(c,h){const m=new Map(
c.flatMap(i=>i.shard&&i.framework!=="playwright"?[[i.id,i]]:[])),l=new Map,s=new Map;for(const{step:i,file:o,test_name:D,status:r,outside_test:a}of m.size>0?h:[]){const x=m.get(i);if(!x||!o||a||r==="S\
KIP")continue;const w=x.planned_id??x.id,F=`${w}
${o}
${D}`,[C,u]=[l.get(F),x.shard?.index];if(C===void 0&&l.set(F,u),C===void 0||C===u||s.has(w))continue;const d=`Shards ${C} and ${u} both ran "${D}" of ${o}, so other tests may not have run. Give every \
matrix job the same checkout and inputs.`;s.set(w,(0,p.Cv)(w,(0,p.wv)("shards-overlap",d)))}return(0,p.bn)([...s.values()])}}),89795:((q,K,t)=>{t.d(K,{U:()=>h,l:()=>f});var E=t(71519),p=t(21112),M=t(5186);
const $=5;function f({options:m},{teardown:l,verifyTeardown:s}){const i=[...m.teardown?[l]:[],...m.verifyTeardown?[s]:[]];return i.length===0?"none":i.some(o=>o&&!o.cancelled&&!(0,E.gq)(o))?"failed":i.
some(o=>!o||o.cancelled)?"unfinished":m.verifyTeardown?"verified":"not-verified"}function c(m,l,s){if(!m||(0,E.gq)(m))return p.CQ;const i=(0,M.r)(m,l,s),o=m.tail.trim().split(`
`).slice(-$).join("; ");return o?{...i,reasons:i.reasons.map(D=>({...D,text:`${D.text} It said: ${o}`}))}:i}function h(m,l){const s=f(m,l);return(0,p.bn)([c(l.setup,"The setup",m.timeoutMs),c(l.teardown,
"The teardown",(0,E._5)(m.timeoutMs)),c(l.verifyTeardown,"verify-teardown",(0,E._5)(m.timeoutMs)),s==="unfinished"?(0,p.wv)("teardown-unfinished","The teardown did not finish, so resources may remain."):
p.CQ,s==="not-verified"?(0,p.kw)("teardown-unverified","The teardown ran, but is not verified. Add verify-teardown to check that nothing remains."):p.CQ,...l.evidence.missing.map(i=>(0,p.kw)("evidence\
-missing",i))])}}),5186:((q,K,t)=>{t.d(K,{r:()=>$,t:()=>M});var E=t(4461),p=t(21112);function M(f,c,h){const m=(l,s)=>(0,p.Z5)({cause:l,remedy:s,category:"RUNTIME_ERROR"});if(f.startError!==null)return(0,p.
Z5)({cause:`${c} could not start. ${f.startError}`,remedy:"Install the program in an earlier step, or correct the command.",category:"DEPENDENCY_MISSING"});if(f.logFault)return(0,p.Z5)(f.logFault);if(f.
cancelled)return m(`${c} was cancelled before it finished.`,"Run it again.");if(f.timedOut)return m(`${c} timed out after ${(0,E.S5)(h)}.`,"Check its log for what hangs, or raise timeout.");if(f.signal!==
null){const l=f.signal==="SIGKILL"?" That often means too little memory.":"";return m(`${c} was ended by ${f.signal}.${l}`,"See the end of its log.")}return p.CQ}function $(f,c,h){const m=M(f,c,h);return m!==
p.CQ||f.exitCode===0?m:(0,p.wv)("exit-code",`${c} exited with code ${f.exitCode}.`)}}),93654:((q,K,t)=>{t.d(K,{GP:()=>l,M7:()=>$,s1:()=>m,z$:()=>f});var E=t(43228),p=t(21112);const M=["failed","blocke\
d","partial","passed","unaffected","not-selected","unavailable"];function $(s){return E.iB.map(i=>({name:i,status:s}))}function f({steps:s,left_out:i,tiers:o}){const D=[...o,...[...s,...i].map(({tier:r,
status:a})=>({name:r,status:a}))];return E.iB.map(r=>({name:r,status:M.find(a=>D.some(x=>x.name===r&&x.status===a))??"blocked"}))}function c(s,i){return(0,p.Z5)({cause:`The tiers input names ${s}, but\
 ${i==="unavailable"?"that tier is not configured":"none of its steps is selected"}.`,remedy:`Give it a command under tiers.${s} in tiergate.yml, or remove it from tiers.`,category:"VALIDATION_ERROR"})}
function h({tiers:s,selected:i,asked:o}){if(o||i.some(E.lG))return p.CQ;const D=s.some(({name:r,status:a})=>(0,E.lG)(r)&&a==="not-selected");return(0,p.Z5)({cause:D?"Every test step was left out, so n\
o test ran.":"Tiergate found no test command, so no test ran.",remedy:D?"Select a test tier. To run no tests on purpose, list the other tiers in the tiers input.":"Set tiers.unit in tiergate.yml to yo\
ur test command, or pass it in the command input (--command).",category:"BLOCKED"})}function m(s){const i=s.tiers.filter(({status:o})=>o==="unavailable").map(({name:o})=>o);return(0,p.bn)([...s.tiers.
filter(({name:o})=>s.asked?.includes(o)&&!s.selected.includes(o)).map(({name:o,status:D})=>c(o,D)),h(s),i.length>0?(0,p.kw)("tiers-unavailable",`UNAVAILABLE, as nothing is configured for them: ${i.join(
", ")}.`):p.CQ])}function l({tiers:s,checks:i}){return s??(i?[]:null)}}),95216:((q,K,t)=>{t.d(K,{N:()=>$,e:()=>f});var E=t(6644),p=t(21112);function M(c,{mayBeEmpty:h,isPart:m,thresholdMissed:l}){const{
runner:s,directory:i,exitCode:o,tests:D}=c,r=`A run of ${s}${i==="."?"":` in ${i}`}`,a="The exit code of the whole command hides this.";return o===null?(0,p.wv)("runner-died",`${r} started and never f\
inished. ${a}`):D===0&&!c.unaffected?o===0&&(m||c.hadNothingToFind)?p.CQ:h?(0,p.kw)("runner-empty",`${r} found no test.`):(0,p.wv)("runner-empty",`${r} found no test. Correct its paths, or set allow-e\
mpty.`):o===0||l&&D!==null?p.CQ:(0,p.wv)("runner-exit",`${r} exited with code ${o}. ${a}`)}function $(c,h){const{reasons:m,risks:l}=(0,p.bn)(c.filter(({wraps:s})=>!s).map(s=>M(s,h)));return{reasons:(0,E.
pD)(m,({text:s})=>s),risks:(0,E.pD)(l,({text:s})=>s)}}function f(c,h=[]){return c!==0||h.some(m=>m.exitCode!==0)}}),12165:((q,K,t)=>{t.d(K,{$0:()=>F,Bc:()=>x,c4:()=>w,u8:()=>C,zN:()=>D});var E=t(4461),
p=t(9812),M=t(17141),$=t(99325),f=t(21112),c=t(89795),h=t(5186),m=t(95216),l=t(24334);const s=(0,f.wv)("threshold-missed","Coverage is under the project's own threshold."),i="A shard runs only some te\
sts, so the project's coverage thresholds do not apply to it. The merge checks total line coverage, and no other threshold.";function o(u,d="passed"){return{...u,status:u.reasons.length>0?"failed":d}}
function D(u){return{...(0,f.bn)(u.map(f.Z5)),status:"blocked"}}function r({process:u,tests:d,diagnostics:P}){const R=`${P>0?`reported ${(0,E.hS)(P,"problem")}, and `:""}exited with code ${u.exitCode}\
.`;return d?.counts?.passed?(0,f.wv)("exit-code",`No test failed, but the command ${R}`):(0,f.HP)("exit-code",`The command ${R}`)}function a(u,{step:d,servesCoverage:P,audits:y}){const{process:R,tests:G,
thresholdMissed:I,runners:B=[]}=u,Q=(0,h.t)(R,"The command",d.timeoutMs),Z=G?.counts?(0,l.$)(G.counts):f.CQ;if(Q!==f.CQ)return(0,f.bn)([Q,Z]);if(Z!==f.CQ)return R.exitCode!==0?Z:(0,f.bn)(Z.reasons.map(
({code:rt,text:gt})=>(0,f.wv)(rt,`${gt} The command still exited with 0.`)));const _=(0,M.ze)(d.scope)||d.scope.kind!=="all"&&d.tier!=="coverage",nt=I&&(P||_)&&!!G?.counts,ot=y&&(I||u.mutantsRead);if((u.
thresholdFailed||(0,m.e)(R.exitCode,B))&&!nt&&!ot){if(I)return s;if(R.exitCode!==0)return r(u)}if(!G)return f.CQ;const W=B.filter(({wraps:rt,exitCode:gt})=>!rt&&gt!==0).map(({runner:rt})=>rt),V=G.silentRunners.
filter(rt=>!W.includes(rt)),J=(0,l.dg)({...G,silentRunners:V},{understood:d.profile.understood,mayBeEmpty:d.options.allowEmpty}),k=((0,M.ze)(d.scope)||B.some(({unaffected:rt})=>rt))&&G.counts&&G.silentRunners.
length===0?f.CQ:J,it=(0,m.N)(B,{mayBeEmpty:d.options.allowEmpty,isPart:_,thresholdMissed:I});return k.reasons.length>0||G.counts?.total_tests===0&&it.reasons.length===0?k:(0,f.bn)([k,it])}function x(u,d){
const{step:P}=d,y=u.tests?.counts??null,R=a(u,d),G=R.reasons.length===0,I=!!d.mutatesChange&&G&&!u.mutantsRead,B=u.unreadReports.join(", "),Q=u.changedFiles.join(", "),Z=P.tier==="lint"?"Run the comma\
nd yourself, and commit its fixes.":"Restore them with git.";return(0,f.bn)([R,...R.reasons.some(p.BE)||(0,l.xM)(y)>0||I?[]:u.reportFaults.map(f.Z5),B?(0,f.kw)("stale-reports",`These reports are from \
an earlier run, and were not read: ${B}.`):f.CQ,(0,l.Wz)(P.scope,G?y:null),(0,l.iR)(u.tests?.cached??[]),y?(0,l.$T)(y,d.failOnFlaky,d.burnsIn):f.CQ,P.tier==="coverage"&&G&&!(0,M.ze)(P.scope)?(0,$.o)(d.
coverage,d.audits||d.pooled?0:P.coverageTarget):f.CQ,(0,M.ze)(P.scope)&&(u.liftedThresholds||u.thresholdMissed)?(0,f.kw)("thresholds-unchecked",i):f.CQ,P.tier==="mutation"&&G&&!u.mutantsRead?(0,f.kw)(
"mutants-unmeasured",I?"unmeasured: the changed lines produced no mutants.":"counts unmeasured: no mutants could be read."):f.CQ,Q?(0,f.wv)("files-changed",`It changed tracked files: ${Q}. ${Z}`):f.CQ,
G&&P.profile.checksNothing?(0,f.kw)("checks-nothing",P.profile.checksNothing):f.CQ])}function w({step:u,command:d,lifecycle:P}){const y=(0,f.bn)([d??f.CQ,(0,c.U)(u,P)]);if(!d)return o(y.reasons.length>
0?y:(0,f.wv)("not-run","The command did not run."));if(d.process.startError!==null)return{...y,status:"blocked"};const R=u.profile.checksNothing!==void 0||u.options.scope==="changed"&&d.risks.some(({code:G})=>G===
"mutants-unmeasured");return o(y,R||P.evidence.missing.length>0?"partial":"passed")}function F({step:u,server:d,thresholdMissed:P,coverage:y,pooled:R}){if(d.status==="blocked"||d.status==="failed")return{
...(0,f.wv)("shared-run-failed",`Its result comes from the run of ${d.id}, which did not pass.`),status:d.status};if((0,M.ze)(u.scope))return o(f.CQ);const G=(0,$.o)(y,R?0:u.coverageTarget),I=y!==null&&
G.reasons.length>0;return o(P&&!I?s:G)}function C({id:u,tier:d,status:P,reasons:y}){return{kind:d==="coverage"&&P==="failed"?"coverage":"run",severity:P==="blocked"?"Critical":"High",level:"error",title:`${u}\
 ${P==="blocked"?"is blocked":"failed"}`,message:y.join(" "),file:null,line:null,step:u}}}),24334:((q,K,t)=>{t.d(K,{$:()=>c,$T:()=>m,PP:()=>h,Wz:()=>s,dg:()=>D,iR:()=>i,xM:()=>f});var E=t(80144),p=t(4461),
M=t(17141),$=t(21112);function f(r){return r?r.failed+r.errors:0}function c({failed:r,errors:a}){const x=[...r?[`${(0,p.hS)(r,"test")} failed`]:[],...a?[(0,p.hS)(a,"error")]:[]];return x.length>0?(0,$.
HP)("tests-failed",`${x.join(", with ")}.`):$.CQ}function h({total_tests:r,skipped:a}){return r>a?$.CQ:(0,$.wv)("no-tests",r===0?"No test was executed.":`No test was executed: ${(0,p.hS)(r,"test")}, a\
ll skipped.`)}function m({flaky:r},a,x=!1){if(r===0)return $.CQ;const w=`${(0,p.hS)(r,"test")} ${x?"both passed and failed":"passed only on a retry"}`;return a?(0,$.wv)("flaky",`${w}, and fail-on-flak\
y is set.`):(0,$.kw)("flaky",`${w}.`)}function l(r){const[a,x,w]=[(0,M.LF)(r,"tests"),(0,M.LF)(r,"members"),(0,M.LF)(r,"arguments")];return[a&&`the ${a.count===1?"test":(0,p.hS)(a.count,"test")} that \
failed last`,x?.members.join(", "),w&&`with the arguments \`${(0,E.jt)(w.args)}\``].filter(Boolean).join(", ")}function s(r,a){if(!(0,M.yh)(r))return $.CQ;const x=r.kind==="arguments"?"What they leave\
 out":"The rest";return(0,$.bn)([(0,$.kw)("narrowed",`It ran only ${l(r)}. ${x} did not run.`),a&&r.kind==="tests"&&a.passed<r.count?(0,$.wv)("rerun-incomplete","A test that failed in the last run did\
 not run. Use --failed again to run the whole step."):$.CQ])}function i(r){return r.length===0?$.CQ:(0,$.kw)("cached",`The results of ${r.join(", ")} are cached: those tests did not run again. Add -co\
unt=1 to run them.`)}function o(r,a){const{counts:x,silentRunners:w,cacheHit:F,cachedTasks:C=[]}=r,u=w.join(" and ");return F?(0,$.kw)("cached",`${x?"Some counts":"counts"} unmeasured: the build tool \
reused a cached result${C.length>0?` for ${C.join(", ")}`:""}.`):w.length===0?x?$.CQ:(0,$.kw)("counts-unmeasured","counts unmeasured: the command exited with 0, but no test results could be read."):x&&
!a?(0,$.kw)("counts-unmeasured",`counts unmeasured for ${u}, which gave no results.`):(0,$.wv)("runner-silent",`The command exited with 0, but ${u} gave no results, so its tests may not have run.`)}function D(r,a){
const{counts:x,cacheHit:w}=r,F=o(r,a.understood),C=x&&!w?h(x):$.CQ;return a.mayBeEmpty?{...$.CQ,risks:[...F.risks,...F.reasons,...C.reasons]}:(0,$.bn)([F,C])}}),43328:((q,K,t)=>{t.d(K,{B:()=>M});var E=t(
24307);const p=300;class M{context;baseline;outer;isOn;selection;mergeBase;constructor(f,c,h){this.context=f,this.baseline=c,this.outer=h;const{config:m,inputs:l}=f.settings;this.mergeBase=f.change?.mergeBase,
this.isOn=m.history??["run","merge","observe"].includes(l.mode)}earlierRuns=(0,E.RZ)(async()=>this.outer?.earlierRuns()??(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),
t.e(6754),t.e(4687),t.e(7978)]).then(t.bind(t,54687))).openEarlierRuns({...this.context,mergeBase:this.mergeBase},this.baseline));async baselineAt(f){return this.mergeBase=f,(await this.earlierRuns()).
baselineAt(f,this.context.settings)}async times(){const f=(this.baseline?.steps??[]).flatMap(({id:h,duration_ms:m})=>m===null?[]:[[h,m]]),c=this.isOn?(await t.e(6470).then(t.bind(t,66470))).usualTimes(
(await this.earlierRuns()).runs):[];return new Map([...c,...f])}async select(f){if(!this.isOn&&!this.context.settings.config.affected)return null;const c=await(await Promise.all([t.e(8815),t.e(4006),t.
e(8081),t.e(546),t.e(4204),t.e(9593),t.e(6754),t.e(8881),t.e(6125),t.e(5645)]).then(t.bind(t,56125))).Selection.forPlan(f,this.earlierRuns,this.context);return this.selection=c,this.isOn&&setTimeout(()=>{
Promise.allSettled([this.earlierRuns(),Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))])},p).unref(),c}}}),82420:((q,K,t)=>{
t.d(K,{O:()=>$,y:()=>f});var E=t(24307),p=t(91933),M=t(23803);class ${onDisk;stateOfUnreported;reported=new Map;constructor(h,m,l){this.onDisk=m,this.stateOfUnreported=l;for(const s of(0,M.PJ)(h).flatMap(
M.Mj))this.reported.set(s,"passed-earlier");for(const s of h.steps){const i=new Set((0,M.v3)(s));for(const o of(0,M.Mj)(s))this.reported.set(o,i.has(o)?this.reported.get(o)??"passed-earlier":"ran")}}stateOf=(0,E.
y3)(h=>this.reported.get(h)??this.stateOfUnreported(h));reportedFiles(){return[...this.reported.keys()]}unrunFiles(){return this.onDisk.filter(h=>this.stateOf(h)==="not-run").sort()}}function f(c,h){const m=h.
flatMap(({run:o,unrun_files:D})=>D?{base:o.working_directory,files:new Set(D),mode:o.mode}:[]),l=new Set(m.flatMap(({files:o})=>[...o]));if(l.size>0&&m.length<h.length)for(const{file:o}of c.tests??[])
l.delete(o??"");const s=m.filter(({mode:o})=>o!=="observe"),i=o=>l.has(o)&&s.every(({base:D,files:r})=>r.has(o)||!(0,p.UO)(D,o));return new $(c,[...l],o=>i(o)?"not-run":"unknown")}}),60249:((q,K,t)=>{
t.d(K,{u:()=>E});function E({hunks:p}){return p.flatMap(({newLine:M,added:$})=>$.map((f,c)=>M+c))}}),9555:((q,K,t)=>{t.d(K,{Dy:()=>E,GA:()=>c,PV:()=>h,aq:()=>$,cO:()=>p,fC:()=>M,yV:()=>f});const E=80,
p=64,M=10,$=100,f={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],
baseline:null,base:null,name:null},c={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"\
all"},h={file:null,detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],
guard:"fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),88959:((q,K,t)=>{t.d(K,{q:()=>$});var E=t(21916);const p=20;function M(f){return[...f].sort().join("")}function $(f,c){if(c.length===
0)return"There is nothing to choose from.";const h=f.toLowerCase(),m=o=>M(o)===M(h)||h.length>2&&o.startsWith(h),l=c.find(m)??(0,E.kp)(h,c),s=m(l)||(0,E.Io)(h,l)<=Math.max(2,h.length/2),i=c.slice(0,p).
join(", ")+(c.length>p?", \u2026":"");return`${s?`Did you mean "${l}"? `:""}Use one of: ${i}.`}}),32500:((q,K,t)=>{t.d(K,{F:()=>c});const E=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,p={a:"\x07",b:"\
\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function M(h){return h.startsWith('"')?h.slice(1,h.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(l,s,i)=>s?String.fromCharCode(parseInt(s,8)):p[i]??i):h.replace(/\t$/,"")}
function $(h){const m=[];for(const l of h){const s=E.exec(l);s?m.push({oldLine:Number(s[1]),newLine:Number(s[3]),removed:[],added:[]}):l.startsWith("-")?m.at(-1)?.removed.push(l.slice(1)):l.startsWith(
"+")&&m.at(-1)?.added.push(l.slice(1))}return m}function f(h){const[m="",...l]=h.split(`
`),s=l.findIndex(r=>r.startsWith("@@")),i=s<0?l:l.slice(0,s),o=r=>i.find(a=>a.startsWith(r))?.slice(r.length),D=m.slice(0,(m.length-1)/2);return{oldPath:o("new file mode")?null:M(o("rename from ")??D),
path:o("deleted file mode")?null:M(o("rename to ")??D),hunks:$(l)}}function c(h){return`
${h}`.split(`
diff --git `).slice(1).map(f)}}),68358:((q,K,t)=>{t.d(K,{E:()=>Zt});var E=t(18159),p=t(32500),M=t(25287),$=t(59999),f=t(69757),c=t(7801);const h=2,m=1e3;function l(O,{tree:j,redactor:A}){const N=(0,M.
D)(j,A);let H=m;return O.map(z=>{const{kind:X,file:Y,line:tt}=z;if(X!=="test"||Y===null||tt===null||H--<=0)return z;const ct=N(Y,{first:tt-h,last:tt+h});return ct&&ct.first_line+ct.lines.length>tt?{...z,
excerpt:ct}:z})}async function s(O,j){if(O.findings.every(({file:X})=>X===null))return{};const A=l(O.findings,j),{change:N,cancel:H,gitLogin:z}=j.host;return N?.event!=="pull-request"||H.aborted?{replace:{
findings:A}}:{replace:{findings:await D(A,j.root,N,z)}}}function i(O,{hunks:j}){let A=0;for(const{oldLine:N,removed:H,added:z}of j){if(O<N||O===N&&H.length===0)break;if(O<N+H.length)return null;A+=z.length-
H.length}return O+A}function o(O,j){const A=(z=null)=>z===null||j.path===null?null:i(z,j),N={file:j.path,line:A(O.line),end_line:A(O.end_line)??void 0};return N.file===O.file&&N.line===O.line&&N.end_line===
O.end_line?O:{...O,on_head:N}}async function D(O,j,A,N){const z=(0,f.Qo)(j)?.parents[1]===A.headSha?await(0,$.B)({root:j,login:N},A.headSha,[...c.M,"HEAD"]):null;if(!z)return O;const X=new Map((0,p.F)(
z).map(Y=>[Y.oldPath,Y]));return O.map(Y=>{const tt=Y.file!==null&&X.get(Y.file);return tt?o(Y,tt):Y})}var r=t(36091),a=t(21112),x=t(35720),w=t(6644),F=t(43228),C=t(99325),u=t(93654);const d=(0,a.kw)(
"no-records","No job left a record, so only the results of the jobs count. Tiergate does not know which tests ran.");function P({steps:O,left_out:j}){const A=new Set(O.map(H=>H.planned_id)),N=({status:H})=>+(H===
"unaffected");return(0,w.pD)(j.toSorted((H,z)=>N(z)-N(H)),({id:H})=>H).filter(({id:H})=>!A.has(H))}function y(O){return O.flatMap(({tiers:j})=>j).flatMap(({name:j,status:A})=>A==="not-selected"?{name:j,
status:"blocked"}:[])}function R(O,{needs:j}){const A=O.map(({run:N})=>N.mode==="observe"?[]:(0,u.GP)(N.selection));return O.length===0&&!j||A.includes(null)?null:F.iB.filter(N=>A.some(H=>H?.includes(
N)))}function G(O,{legs:j,inputs:A}){const N=A.coverageTarget,H=N?(0,a.Cv)("coverage",(0,C.o)(O.coverage,N)):a.CQ,z=H.reasons.length>0?[{name:"coverage",status:"failed"}]:[];j.length===0&&z.push(...(0,u.
M7)("not-selected"));const X=j.flatMap(tt=>tt.tiers).filter(({status:tt})=>tt!=="not-selected"&&tt!=="unavailable").map(({name:tt})=>tt),Y=(0,u.s1)({tiers:(0,u.z$)({...O,tiers:[...O.tiers,...z]}),selected:X,
asked:A.tiers??R(j,A)});return{...(0,a.bn)([H,Y,j.length===0?d:a.CQ]),tiers:z}}var I=t(24325),B=t(9812),Q=t(12165),Z=t(24334);function _([{project:O,coverage_target:j}],A){return(0,C.o)(A?.projects.find(
({directory:N})=>N===O)??null,j)}function nt(O,{steps:j},A){const N=O.filter(X=>X.every(({reasons:Y})=>Y.length===0)).map(X=>({group:X,judgement:A(X)})),H=new Map,z=[];for(const{group:X,judgement:Y}of N.
filter(({judgement:tt})=>tt.reasons.length>0)){const tt={status:"failed",reasons:Y.reasons.map(B.$N)};for(const ct of X)H.set(ct,{...ct,...tt});z.push((0,Q.u8)({...X[0],...tt}))}return{...(0,a.bn)(N.map(
({group:[X],judgement:Y})=>(0,a.Cv)(X.planned_id??X.id,Y))),replace:{steps:j.map(X=>H.get(X)??X)},findings:z}}function ot(O){const j=O.steps.filter(({tier:N,shard:H})=>N==="coverage"&&!H),A=(0,w.c1)(j,
({project:N})=>N).filter(N=>N.length>1);return nt(A,O,N=>_(N,O.coverage))}function W(O){const j=(0,w.c1)(O.steps.filter(({shard:A})=>A),A=>A.planned_id);return nt(j,O,A=>{const N=(0,I.W_)(A.map(H=>H.counts));
return(0,a.bn)([N&&!A[0].allow_empty?(0,Z.PP)(N):a.CQ,A[0].tier==="coverage"?_(A,O.coverage):a.CQ])})}var V=t(36721),J=t(4461);const et={typecheck:"lint",unit:"tests",integration:"tests",e2e:"tests",coverage:"\
coverage",lint:"lint",mutation:"mutation"};function k(O,j,A="passed"){return{tier:O,judgement:j,status:j.reasons.length>0?"failed":A}}function it({counts:O,failOnFlaky:j,anyUnreadable:A,kinds:N}){if(!O)
return A&&N.size===0?[k("unit",a.CQ,"blocked")]:[];const H=(0,a.bn)([(0,Z.$)(O),(0,Z.PP)(O),(0,Z.$T)(O,j)]);return[k("unit",H,A?"blocked":"passed")]}function ft({asked:O,kinds:j}){return(O??[]).filter(
N=>!j.has(et[N])).map(N=>k(N,(0,a.wv)("report-absent",`The tiers input names ${N}, but no report of that kind was read.`)))}function rt(O){const{kinds:j,coverage:A,target:N}=O,H=O.findings.filter(({kind:tt,
level:ct})=>tt==="diagnostic"&&ct==="error").length,z=(0,a.kw)("coverage-unmeasured",`The coverage target is ${N}%, but no coverage report was given.`),X=H>0?(0,a.wv)("diagnostics",`${(0,J.hS)(H,"diag\
nostic")} of level error.`):a.CQ,Y=O.anyMutants?a.CQ:(0,a.kw)("mutants-unmeasured","The mutation report contains no tested mutant.");return[...ft(O),...it(O),...j.has("coverage")?[k("coverage",(0,C.o)(
A,N))]:[],...!j.has("coverage")&&N!==null?[k("coverage",z,"not-selected")]:[],...j.has("lint")?[k("lint",X)]:[],...j.has("mutation")?[k("mutation",Y)]:[]]}var gt=t(82420),Dt=t(91933);const Lt=/^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/,
Nt=/^\.(github|circleci|gitlab|travis)|(^|\/)(\.env[^/]*|tox\.(ini|toml)|pyproject\.toml|turbo\.json)$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/,Ut=5e3;function Bt(O,{project:j},{output:A,
tree:N}){const H=new Set(O.filter(Y=>!Lt.test(Y))),z=Y=>{for(const tt of H)Y.includes(tt)&&Y.split(/\W+/).includes(tt)&&H.delete(tt)};z(A);const X=H.size>0?N.files.filter(Y=>(0,Dt.UO)(j,Y)&&!Nt.test(Y)):
[];for(const Y of X.slice(0,Ut))H.size>0&&z(N.read(Y)??"");return O.filter(Y=>!H.has(Y))}function Wt({ci:O,steps:j,tests:A},N){return j.filter(z=>z.served_by===null&&!z.leg&&(z.status==="failed"||z.counts?.
skipped)).flatMap(z=>{const X=O.filter(ht=>ht.steps.includes(z.id)),Y=ht=>z.status==="failed"&&X.some(Ot=>!Ot[ht])?[]:(0,w.pD)(X.flatMap(Ot=>Ot[ht]??[])),tt=A.filter(ht=>ht.step===z.id),ct=[z.output_tail,
...tt.flatMap(ht=>[ht.error_message,ht.stack_trace])].join(`
`),Mt=Bt(Y("variables"),z,{output:ct,tree:N}),Pt=[Y("first").length>0&&`CI first runs ${Y("first").map(ht=>`\`${ht}\``).join(", ")}.`,Y("services").length>0&&`CI starts the services ${Y("services").join(
", ")}.`,Mt.length>0&&`CI sets ${Mt.join(", ")}.`].filter(Boolean),vt=z.status==="failed"?"it failed":"it skipped tests";return Pt.length>0?{code:"ci-hint",step:z.id,text:`${Pt.join(" ")} This run did\
 not do that, which may be why ${vt}.`}:[]})}var It=t(25697),St=t(34692),jt=t(23803),Ct=t(15582);const Ft=[{modes:["run"],apply:(O,{history:j})=>j.selection?.fingerprintSteps(O)},{modes:["report"],apply:Kt},
{modes:["audit"],apply:async(O,j)=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.
bind(t,54029))).auditResults(O,j)},{modes:["merge"],apply:Rt},{modes:["run","observe"],apply:ot},{modes:["merge"],only:"whole",apply:W},{modes:["merge"],only:"whole",apply:({steps:O,tests:j})=>(0,x.Q)(
O,j??[])},{modes:["run","plan","merge","observe"],apply:Gt},{modes:["observe"],apply:async(O,j)=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),
t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).judgeUnobservedTests(O,j)},{modes:["run","merge"],only:"whole",apply:async(O,{settings:j})=>(await Promise.all([t.e(4006),t.e(1682)]).then(t.bind(
t,51682))).judgeUnrun(O,j)},{modes:["run","plan"],only:"whole",apply:wt},{modes:["merge"],only:"whole",apply:(O,{jobs:j=[],settings:A})=>G(O,{legs:j,inputs:A.inputs})},{modes:["run"],apply:async(O,j)=>j.
lastFailures&&(await t.e(1548).then(t.bind(t,91548))).saveFailures(j.lastFailures,O,j)},{modes:["run","merge"],apply:At},{modes:["run","merge"],only:"whole",apply:Ht},{modes:["run","merge"],only:"whol\
e",apply:({proof:O},{host:j})=>(0,V.eB)(O,j.change)},{modes:["run","plan","observe"],apply:xt},{modes:["run","report","merge","observe"],apply:E.l},{modes:["run"],only:"leg",apply:async(O,j)=>(await Promise.
all([t.e(4006),t.e(7736)]).then(t.bind(t,87736))).keepChangedCode(O,j)},{modes:["run","report","merge","observe"],only:"whole",apply:Qt},{modes:["run","report","plan","audit","observe"],apply:s},{modes:[
"run","merge","observe"],only:"whole",apply:zt},{modes:St.FN,apply:async(O,{baseline:j})=>j?(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).compareWithBaseline(O,j):void 0},
{modes:St.FN,apply:async(O,j)=>j.history.isOn&&!O.run.cancelled?(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))).saveRun(
O,j,j.history):void 0}];function Kt(O,{reports:j,settings:A}){const N={failOnFlaky:A.config.failOnFlaky,asked:A.inputs.tiers},H=j?rt({...O,...j,...N}):[],z=[...(0,u.M7)("not-selected"),...H.map(({tier:X,
status:Y})=>({name:X,status:Y}))];return{...(0,a.bn)(H.map(({judgement:X})=>X)),tiers:z}}function Rt(O,{jobs:j=[],isIncomplete:A,settings:N}){const H=N.inputs.coverageTarget,z=O.coverage&&H?(0,Ct.N)([
O.coverage],H):O.coverage;return{tiers:A?y(j):[],replace:{left_out:P(O),coverage:z}}}async function Gt(O,j){const{mode:A}=j.settings.inputs;if(A==="merge")return j.isIncomplete?void 0:{unrun_files:j.ledger.
unrunFiles()};if(!(A==="plan"&&(0,jt.PJ)(O).length===0))return(await Promise.all([t.e(4006),t.e(1682)]).then(t.bind(t,51682))).unrunFilesPart(j.ledger,j)}function wt(O,{selectedTiers:j=[],settings:A}){
const N=[...j,...(0,jt.PJ)(O).map(({tier:z})=>z)],H=O.run.selection?.failed?[]:(0,u.GP)(A.inputs);return(0,u.s1)({tiers:(0,u.z$)(O),selected:N,asked:H})}async function Qt(O,j){const{change:A,coverage:N}=O;
if(!(!A||!N&&A.coverage_target===null&&!A.code))return(await Promise.all([t.e(4006),t.e(7736)]).then(t.bind(t,87736))).measureChangedLines(O,j)}function At(O,{tree:j}){const{ci:A,steps:N,tests:H}=O;if(!A)
return;const z=Wt({ci:A,steps:N,tests:H?.notable??[]},j),X=O.notes.filter(({code:Y,step:tt})=>Y!=="hint"||!z.some(ct=>ct.step===tt));return{notes:z,replace:{notes:X}}}function Ht(O,{host:j,settings:A}){
const N=O.ci&&(0,r.Hh)(O.ci,(0,r.PD)((0,jt.Sx)(O)));if(!N||j.job||(0,It.wg)(N))return N&&{replace:{ci:N}};const H=N.filter(z=>(0,It.gb)(z)||(0,Dt.UO)(A.workspace.base,z.directory));return{...(0,r.Ws)(
H),replace:{ci:N}}}async function xt(O,{guard:j,ledger:A,baseline:N}){const{findings:H=[],...z}=await j?.(O,A,N)??{};return{...z,replace:{findings:[...H,...O.findings]}}}async function zt({change:O},j){
return j.baseline||j.givenBaseline===null||!j.history.isOn||!j.host.change||!O||(await j.history.earlierRuns()).store?.fault!==null?void 0:{notes:[{code:"no-baseline",text:`The history has no run of t\
he base commit ${O.base.slice(0,7)}, so the tests were not compared with it. If this workflow does not run on pushes to the base branch, add that trigger.`}]}}async function Vt({change:O},j){const{givenBaseline:A,
history:N,host:H,settings:z}=j;if(z.inputs.mode==="plan")return null;if(A!==void 0)return A;const X=O?.base??H.change?.baseSha;return N.isOn&&X?N.baselineAt(X):null}async function Zt(O,j){let A=(0,Ct.
A)(O);const N=j.ledgerOf?.(A)??new gt.O(A,[],()=>"unknown"),H={...j,ledger:N,baseline:await Vt(A,j)},z=A.run.leg?"leg":j.isIncomplete?"incomplete":"whole";for(const{modes:X,only:Y=z,apply:tt}of Ft){if(!X.
includes(j.settings.inputs.mode)||Y!==z)continue;const{replace:ct,...Mt}=await tt(A,H)??{};A=(0,Ct.A)([{...A,...ct},Mt])}return A}}),37057:((q,K,t)=>{t.d(K,{F:()=>M,H:()=>p});var E=t(69757);function p({
host:$,root:f}){const c=$.commit?null:(0,E.s0)(f,["rev-parse","--verify","HEAD"])?.toString().trim();return c?{run:{commit:{sha:c,blob_url:""}}}:{}}async function M($,f){let c=await $.next();for(;!c.done;c=
await $.next())f.push(c.value);return c.value}}),22985:((q,K,t)=>{t.d(K,{U:()=>kt,execute:()=>hn});var E=t(48161),p=t(76760),M=t(83209),$=t(24546),f=t(72859),c=t(21112),h=t(68977),m=t(6644),l=t(24325),
s=t(24307),i=t(91933),o=t(31650);function D(T){const n=(0,i.bV)(T),e=n.lastIndexOf(".");return e>0?n.slice(0,e):n}class r{open;opened;byStem;byDirectory;constructor(n){this.open=n}get tree(){return this.
opened??=this.open()}linesOf=(0,s.ZU)(n=>this.read(n)?.replace(/\n$/,"").split(`
`)??null,200);hasDirectory=(0,s.ZU)(n=>this.tree.files.some(e=>(0,i.UO)(n,e)));has(n){return this.tree.has(n)}read(n){return this.tree.read(n)}withStem(n){return(this.byStem??=(0,m.$z)(this.tree.files,
D)).get(n)??[]}named(n){return this.withStem(D(n)).filter(e=>(0,i.bV)(e)===n)}directlyIn(n){return(this.byDirectory??=(0,m.$z)(this.tree.files,i.jt)).get(n)??[]}}function a(T){return T==="."||T===""?[
"."]:[T,...a((0,i.jt)(T))]}function x(T,n){for(const e of a(n)){const g=T.filter(v=>(0,i.UO)(e,v));if(g.length>0)return g.length===1?g[0]??null:null}return null}const w=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
function F(T){try{return decodeURIComponent(T)}catch{return T}}function C(T){const n=T.trim().replaceAll("\\","/"),e=/^file:(?:\/\/[^/]*)?([^?#]*)/.exec(n)?.[1],g=e===void 0?n.replace(/^webpack:\/\/[^/]*\//,
""):F(e);return p.posix.normalize(g).replace(/^\/?(?:\?\/)?([a-z]):\//i,(v,U)=>`${U.toUpperCase()}:/`)}function u(T){return/^(?:[A-Z]:)?\//.test(T)}function d(T){return w.test(T)}function P(T,n){let e=0;
for(;e<T.length&&T.at(-1-e)===n.at(-1-e);)e++;return e}const y=/\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/,R=/^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m,G=3;function I(T){
return T.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function B(T,n,e){return R.exec(T.read(n)??"")?.[1]?.replaceAll("\\",".")===e}function Q(T,n){const e=n.at(-1)??"",g=[...new Set([e,I(e)])].
flatMap(L=>T.withStem(L)).filter(L=>y.test(L)&&(0,h.yd)(L)),v=g.filter(L=>P(n,L.replace(y,"").split("/"))===n.length);if(v.length>0)return v;const U=n.slice(0,-1),S=n.filter(L=>L!=="Elixir");return g.
filter(L=>{if(B(T,L,U.join(".")))return!0;const b=new Set(T.read(L)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));return b.has(S.join("."))||b.has(S.join("::"))||L.endsWith(".rb")&&b.has(e)})}
function Z(T,n,e){const g=n.replace(/[$+([].*/,"").split(/::|[.\\/]/);for(let v=g.length;v>0&&v>=g.length-G&&!(v===1&&!(0,h.yd)(`${g[0]}.class`));v--){const U=Q(T,g.slice(0,v));if(U.length>0)return x(
U,e)}return null}const _=/^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/,nt=/(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/,
ot=T=>({file:T,candidates:[]});function W(T){if(!/^https?:\/\//i.test(T)||!URL.canParse(T))return T;const{pathname:n,searchParams:e}=new URL(T);return`file:///host/repository/${e.get("path")??n.replace(
/^\//,"")}`}function V(T,n){const[e,g]=T.map(v=>({item:v,points:n(v)})).sort((v,U)=>U.points[0]-v.points[0]||U.points[1]-v.points[1]);return e&&String(e.points)!==String(g?.points)?e.item:null}class J{index;paths;readInstalled;constructor(n,e,g){
this.index=n,this.paths=e,this.readInstalled=g}find({file:n,sources:e=[],groups:g=[],lines:v},U){const{directory:S}=U,L=C(W(n)),b=u(L)?[]:e.map(st=>C(`${st||"."}/${L}`)),ut=[...b,L].map(st=>this.sourceOfCopy(
st,S)).find(Boolean);if(ut)return ut;const dt=b.filter(st=>st!==L).map(st=>this.paths.resolve(st,S)),at=[...new Set(dt.filter(st=>st!==null))],lt=at.length>0?at:this.endingIn(L);if(at.length===1)return ot(
at[0]??null);if(lt.length<2)return ot(this.paths.resolve(L,S));if(g.length>0)return{file:this.ofGroup(lt,g),candidates:lt};const mt=()=>at.length>0?null:this.paths.resolve(L,S);return{file:et(lt,L,U.report??
"")??mt()??this.withCodeOn([...v?.keys()??[]],lt),candidates:lt}}withCodeOn(n,e){const g=e.filter(v=>n.every(U=>this.index.linesOf(v)?.[U-1]?.trim()));return g.length===1?g[0]??null:null}endingIn(n){return this.
index.named((0,i.bV)(n)).filter(e=>e===n||e.endsWith(`/${n}`))}sourceOfCopy(n,e){const[,g,v]=_.exec(n)??[],U=v&&!this.index.has(n)?this.endingIn(v):[];if(U.length===0)return null;const S=this.readInstalled(
u(n)?n:(0,i.uJ)(e,n));if(S===null&&!g)return null;const L=U.filter(b=>S===null||this.index.read(b)===S);return L.length===1?ot(L[0]??null):g?{file:null,candidates:U}:null}ofGroup(n,e){for(const g of e.
toReversed()){const v=n.filter(S=>this.artifactOf(S)===g),U=v.length>0?v:n.filter(S=>S.split("/").includes(g));if(U.length===1)return U[0]??null}return null}artifactOf(n){const e=a((0,i.jt)(n)).map(v=>(0,i.
uJ)(v,"pom.xml")).find(v=>this.index.has(v)),g=e&&this.index.read(e)?.replace(/<parent>[^]*?<\/parent>/,"");return/<artifactId>\s*([^<\s]+)/.exec(g??"")?.[1]}}function et(T,n,e){const g=new Set([...e.
split("/"),(0,i.bV)(e).split(".")[0]]),v=T.map(S=>({file:S,folders:S.slice(0,-n.length-1).replace(nt,"").split("/")})).filter(({folders:S})=>S.at(-1)&&g.has(S.at(-1)));return V(v,({folders:S})=>[new Set(
S.filter(L=>g.has(L))).size,-S.filter(L=>!g.has(L)).length])?.file??null}var k=t(38005);const it=/\.[cm]?[jt]sx?$/,ft=/(?:\b[fx]?(?:test|it|describe|suite|context|specify)(?:\.\w+)*|[)`])\(\s*(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1\s*,/g,
rt=/%[sdifjop#]|\$\{[^}]*\}|\$[\w.#]+/,gt=3;function Dt(T,n){const e=T.split(rt);return e.length>gt+1||!e.join("").trim()?!1:new RegExp(`^${e.map(k.K).join(".*")}$`).test(n)}function Lt({name:T,suite:n},e,g){
if(!it.test(e))return;const v=[...g.matchAll(ft)].map(({2:at="",index:lt})=>({text:at.replace(/\\(.)/g,"$1"),index:lt})),U=at=>{const lt=v.filter(({text:mt})=>mt===at);return(lt.length>0?lt:v.filter(({
text:mt})=>Dt(mt,at))).map(({index:mt})=>mt)},S=U(T),[L,b]=U(n.at(-1)??""),ut=L!==void 0&&b===void 0?S.find(at=>at>L):void 0,dt=S.length===1?S[0]:ut;return dt===void 0?void 0:g.slice(0,dt).split(`
`).length}const Nt=/\.(?:Log|Skip)f?\(/,Ut=/\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;function Bt(T){const n=T.filter(({kind:e,source:g})=>e==="go-log"&&!Nt.test(g));return[...n.filter(({source:e})=>Ut.
test(e)),...T.filter(({kind:e})=>e==="call"),...n.reverse(),...T.filter(({kind:e})=>e==="mention")]}function Wt(T,n){const e=Bt(T);return e.find(({file:g})=>g===n)??e.find(({file:g})=>(0,h.yd)((0,i.bV)(
g)))??e.find(({file:g})=>(0,h.yd)(g))??e[0]}const It=600,St=/[:( ]\d/,jt=/^[ \t]{0,40}(?:Caused by:|\[cause\]:|The above exception was the|During handling of the above)/m,Ct=/^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/,
Ft=/^([^\s:]+\.go):(\d+):(?: |$)/,Kt=[/^(?:E +)?File "([^"]+)", line (\d+)/,/\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/,/^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/,
/^#\d+ (.+?\.php)\((\d+)\)/,/^(\S+\.dart) (\d+):\d+/,/panicked at (?:'.*', )?(.+?\.rs):(\d+)/,/^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/],Rt=/^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/,
Gt=/(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;function wt(T){const n=T.slice(T.lastIndexOf(" ")+1);return n===T||/^(?:[A-Za-z]:|file:)?[\\/]/.test(
T)?[T]:[T,n]}function Qt(T){const[,n,e,g]=Ct.exec(T)??[];if(e)return[{paths:[[...n?.split(".")??[],e].join("/")],line:Number(g),kind:"call",packageName:n}];const[,v,U]=Ft.exec(T)??[];if(v)return[{paths:[
v],line:Number(U),kind:"go-log"}];for(const S of[...Kt,Rt]){const[,L,b]=S.exec(T)??[];if(L)return[{paths:wt(L),line:Number(b),kind:S===Rt?"mention":"call"}]}return[...T.matchAll(Gt)].map(([,S="",L])=>({
paths:[S],line:Number(L),kind:"mention"}))}function At({paths:T}){return T.some(n=>n.endsWith(".py"))}function Ht(T){return T.split(jt)}function xt(T){const n=T.replace(/\n[ \t]{0,40}Line: (?=\d)/g,":").
split(`
`).map(e=>e.trim().slice(0,It).replaceAll("	"," ")).filter(e=>St.test(e)).flatMap(Qt);return[...n.filter(At).reverse(),...n.filter(e=>!At(e))]}const zt=/^module[ \t]+"?([^\s"]+)/m,Vt=/^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
class Zt{index;modules;constructor(n){this.index=n}pathOf(n){this.modules??=this.findModules();const e=this.modules.find(({path:g})=>n===g||n.startsWith(`${g}/`));return e?(0,i.uJ)(e.directory,`.${n.slice(
e.path.length)}`):null}declarationOf(n,e){const g=this.pathOf(n);return g===null?void 0:this.testsIn(g).get(e.split("/",1)[0]??"")??void 0}findModules(){return this.index.named("go.mod").flatMap(n=>{const e=zt.
exec(this.index.read(n)??"")?.[1];return e?[{path:e,directory:(0,i.jt)(n)}]:[]}).sort((n,e)=>e.path.length-n.path.length||n.directory.length-e.directory.length)}testsIn=(0,s.ZU)(n=>{const e=new Map;for(const g of this.
index.directlyIn(n).filter(v=>v.endsWith("_test.go")))this.index.linesOf(g)?.forEach((v,U)=>{const S=Vt.exec(v)?.[1];S&&e.set(S,e.has(S)?null:{file:g,line:U+1})});return e})}class O{index;go;root;constructor(n,e,g){
this.index=n,this.go=e,this.root=C(`${g}/`)}resolve(n,e){const g=C(n);if(g.startsWith(this.root)){const v=g.slice(this.root.length);return this.index.has(v)?v:null}return u(g)?this.byEnding(g,e):this.
exactly(g,e)??this.byImportPath(g)??this.byEnding(g,e)}isDependency(n){const e=C(n);return d(e.startsWith(this.root)?e.slice(this.root.length):e)}exactly(n,e){return a(e).map(v=>(0,i.uJ)(v,n)).find(v=>!/^\.\.(?:\/|$)/.
test(v)&&this.index.has(v))??null}byImportPath(n){const e=n.endsWith(".go")?this.go.pathOf(n):null;return e!==null&&this.index.has(e)?e:null}byEnding(n,e){if(this.isDependency(n))return null;const g=n.
split("/").filter(S=>S!==".."),v=this.index.named((0,i.bV)(n)).map(S=>({file:S,fit:this.fit(S,g)})),U=v.reduce((S,{fit:L})=>Math.max(S,L),0);return U===0?null:x(v.filter(({fit:S})=>S===U).map(({file:S})=>S),
e)}fit(n,e){const g=n.split("/"),v=P(g,e);if(v===e.length)return 2*v;const U=e.at(-1-v)??"",S=u(`${e[0]}/`);return v===g.length?S||v>1&&!U.includes(" ")?2*v+1:0:S&&(v>1||e.length<=3)&&!this.index.hasDirectory(
(0,i.uJ)(...g.slice(0,-1-v),U))?2*v:0}}var j=t(98995);const A=/\.[cm]?js$/,N=/^\/\/[#@] sourceMappingURL=(\S+)/gm,H=/^data:[^,]*;base64,/,z=50;class X{index;paths;root;constructor(n,e,g){this.index=n,
this.paths=e,this.root=g}mapOf=(0,s.ZU)(n=>A.test(n)?this.load(n):null,z);sourceOf(n){const e=this.mapOf(n),[g,v]=e?.sources??[];return e&&g&&!v?e.fileOf(g):null}original({file:n,line:e},g){const v=this.
mapOf(n);if(!v)return;const U=g?g-1:this.index.linesOf(n)?.[e-1]?.search(/\S/)??0,S=v.map.findEntry(e-1,U);if(!("originalSource"in S)||!S.originalSource||S.generatedLine!==e-1)return;const L=v.fileOf(
S.originalSource);return L?{file:L,line:S.originalLine+1,column:S.originalColumn+1}:void 0}stack(n,e){return n.replace(/^\s*at .*\.[cm]?js:\d+:(\d+)\)?$/gm,(g,v)=>{const[{paths:[U=""]=[],line:S=0}={}]=xt(
g),L=U&&e(U),b=L&&this.original({file:L,line:S},Number(v));return b?g.replace(`${U}:${S}:${v}`,()=>`${this.root}/${b.file}:${b.line}:${b.column}`):g})}load(n){const e=[...(this.index.read(n)??"").matchAll(
N)].at(-1)?.[1];if(!e)return null;try{const g=H.test(e),v=g?n:(0,i.uJ)((0,i.jt)(n),decodeURIComponent(e)),U=g?Buffer.from(e.replace(H,""),"base64").toString():this.index.read(v),S=JSON.parse(U??""),L=b=>{
const ut=S.sourceRoot?`${S.sourceRoot}/${b}`:b,dt=this.paths.isDependency(ut)?null:this.paths.resolve(ut,(0,i.jt)(v));return dt===n?null:dt};return{map:new j.SourceMap(S),sources:Array.isArray(S.sources)?
S.sources:[],fileOf:L}}catch{return null}}}function Y(T,n){let e;const g=(0,s.ZU)(v=>{e??=[...new Set(T().flatMap(L=>L.split("/")))];const[U=v,...S]=e.filter(L=>n(L)===v);return S.length===0?U:v});return v=>v.
includes("*")?v.replace(/[^/\\]+/g,U=>U.includes("*")?g(U):U):v}const tt=/^(?:Test|Example|Fuzz|Benchmark)/;class ct{index;unmask;go;paths;covered;maps;constructor(n,e,g){this.index=n,this.unmask=g,this.
go=new Zt(n),this.paths=new O(n,this.go,e),this.maps=new X(n,this.paths,e),this.covered=new J(n,this.paths,v=>(0,o.EW)((0,p.resolve)(e,v)))}from=(0,s.ZU)(n=>({fileOfPath:(0,s.ZU)(e=>this.paths.resolve(
this.unmask(e),n)),fileOfFrame:(0,s.ZU)(e=>this.paths.isDependency(e)?null:this.paths.resolve(this.unmask(e),n)),fileOfContainer:(0,s.ZU)(e=>Z(this.index,e,n))}));resolve(n,e){return this.from(e).fileOfPath(
n)}coveredFile(n,e){return this.covered.find({...n,file:this.unmask(n.file)},e)}placeOf(n,e){const{container:g}=n,v=n.file?this.from(e).fileOfFrame(n.file):null,U=!v&&g&&tt.test(n.name)?this.go.declarationOf(
g,n.name):void 0,S=v??U?.file??this.containerFile(g,e);if(!(0,l.N6)(n)&&!n.flaky)return{file:S,line:null,testFile:S};const L=n.stack&&this.maps.stack(n.stack,this.from(e).fileOfFrame),b=(S&&this.maps.
sourceOf(S))??S,ut={test:n,testFile:b,directory:e},dt=(Et="")=>Wt(this.ownFrames(Et,ut),b),at=Et=>{const st=this.checked(v,Et);return st&&(this.maps.original(st)??st)},lt=(b===S?void 0:dt(L))??at(n.failedLine)??
dt(L)??dt(n.message)??at(n.declaredLine)??U??this.checked(b,b?Lt(n,b,this.index.read(b)??""):void 0);if(!lt)return{file:b,line:null,testFile:S};const mt=this.raisedAt(L??"",ut).filter(({file:Et,line:st})=>Et!==
lt.file||st!==lt.line);return{file:lt.file,line:lt.line,testFile:S??((0,h.yd)(lt.file)?lt.file:null),...mt.length>0&&{raisedAt:mt},...L!==n.stack&&{stack:L}}}containerFile(n,e){return n&&!n.includes("\
 ")?this.from(e).fileOfContainer(n):null}checked(n,e){if(!(n===null||!e))return e<=(this.index.linesOf(n)?.length??1/0)?{file:n,line:e}:void 0}ownFrames(n,e){return xt(n).flatMap(g=>{const v=this.checked(
this.fileOf(g,e),g.line);return v?[{...v,kind:g.kind,source:this.index.linesOf(v.file)?.[v.line-1]??""}]:[]})}raisedAt(n,e){const g=Ht(n).flatMap(v=>this.ownFrames(v,e).find(({kind:U})=>U==="call")??[]);
return(0,m.pD)(g,({file:v,line:U})=>`${v}:${U}`).map(({file:v,line:U})=>({file:v,line:U}))}fileOf(n,{test:e,testFile:g,directory:v}){for(const U of n.paths.map(this.unmask)){if(g&&`/${g}`.endsWith(`/${C(
U)}`))return g;if(n.kind==="go-log"&&!U.includes("/")){const L=this.go.pathOf(e.container??"")??(g&&(0,i.jt)(g));if(L)return this.index.directlyIn(L).find(b=>(0,i.bV)(b)===U)??null}const S=this.from(v).
fileOfFrame(U)??this.fileInPackage(U,n.packageName,v);if(S)return S}return null}fileInPackage(n,e,g){if(!e)return null;const v=this.index.named((0,i.bV)(n));return x(v.filter(U=>B(this.index,U,e)),g)}}
function Mt(T,n,e=g=>g){const g=Y(()=>[C(n),...T().files],e);return new ct(new r(T),n,g)}var Pt=t(9555),vt=t(28734),ht=t(34692),Ot=t(15582),bt=t(91522),qt=t(75380),_t=t(30244),$t=t(40515),tn=t(41810);
class nn{progress;open=0;turn=Promise.resolve();constructor(n){this.progress=n}async show({title:n,work:e,outcome:g}){const{progress:v}=this,U=this.open++>0?new tn.Q:null;U||v.begin(n);const S=e(L=>U?
void U.write(L):v.output(L));return this.turn=Promise.allSettled([S,this.turn]).then(async([L])=>{U&&v.begin(n);for(const dt of U?.read()??[])await v.output(dt);U?.discard();const{line:b,passed:ut}=L.
status==="fulfilled"?g(L.value):{line:`${n} broke off`,passed:!1};v.end(b,ut),this.open--}),U||await this.turn,S}async finish(){await this.turn}}var Jt=t(99768),Xt=t(23244),en=t(68358),sn=t(37057),on=t(
43328),rn=t(99349);const ln={run:async()=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(319)]).then(
t.bind(t,319))).performRun,report:async()=>(await Promise.all([t.e(795),t.e(2222)]).then(t.bind(t,62222))).performReport,plan:async()=>(await Promise.all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),
t.e(4204),t.e(9593),t.e(513),t.e(3817),t.e(9422)]).then(t.bind(t,75455))).performPlan,merge:async()=>(await Promise.all([t.e(9691),t.e(795),t.e(7825)]).then(t.bind(t,27825))).performMerge,observe:async()=>(await Promise.
all([t.e(8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).performObserve,audit:async()=>(await Promise.all([t.e(
8815),t.e(4006),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.bind(t,54029))).performAudit},an=["run","report","plan","ob\
serve"];async function*cn(T){const{mode:n,baseline:e}=T.settings.inputs,g=e===null?void 0:(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).openBaseline(e,T);n!=="report"&&n!==
"merge"&&(0,$t.N0)(T.outputDirectory,T.settings.config.export);const v=an.includes(n)?(0,rn.J)(T):null,U=v===null?void 0:await(await t.e(7052).then(t.bind(t,7052))).openBase(v,T);yield*[U?.part??{},g?.
part??{}];const S={...T,change:U?.change},L={...S,history:new on.B(S,g?.record??null)},b=yield*(await ln[n]())(L);return{...L,...b,guard:U?.guard,givenBaseline:g?.baseline}}function kt(T){return T instanceof
vt.Problem?T.blocker:(0,Jt.b$)(T)?(0,vt.RS)((0,vt.messageOf)(T)):{cause:`Tiergate itself failed: ${(0,vt.messageOf)(T)}.`,remedy:"Please report this, with the stack that TIERGATE_DEBUG=1 adds to the n\
otes.",category:"RUNTIME_ERROR"}}function dn(T,n){const e=ht.FN.find(v=>v===(0,f._)(T,"mode")?.toLowerCase())??Pt.yV.mode,g={...Pt.yV,mode:e,name:(0,f._)(T,"name")};return{workspace:{root:n.directory,
base:"."},inputs:g,config:Pt.PV}}function un(T,n){const e=kt(T),{cause:g,remedy:v,file:U=null,line:S=null}=e;return{...(0,c.Z5)(e),findings:[{kind:"run",severity:"Critical",level:"error",title:"Tierga\
te could not run",message:`${g} ${v}`,file:U,line:S,step:null}],notes:n.env.TIERGATE_DEBUG?[{code:"stack",text:String(T.stack)}]:[]}}function fn(T,n){const e=T.reasons.length>0?n.find(Jt.uP):void 0;return e===
void 0?T:(0,Ot.A)([(0,c.Z5)((0,vt.RS)(`${e} has no space left`)),T])}async function hn(T,n,e){const g=new Date,{path:v,problem:U}=(0,bt.R9)((0,f._)(T,"output-directory"),n,g),S=[];let L=dn(T,n),b=Xt.p.
fromEnvironment(n.env,[],n.secrets),ut=null,dt=!1,at;try{const st=e??U;if(st)throw st;const{tree:pt,...yt}=await(0,$.M5)(T,n);L=yt.settings,ut=pt,yt.undone&&S.push({notes:[{code:"proof-undone",text:yt.
undone}]}),L.config.redact.length>0&&(b=Xt.p.fromEnvironment(n.env,L.config.redact,n.secrets));const{root:Tt}=L.workspace;for(const Yt of await(0,M.W)(pt,Tt,n.env))b.add(Yt);const mn=Mt(()=>pt,Tt,Yt=>b.
text(Yt)),gn=new nn(n.progress),pn={host:n,settings:L,root:Tt,outputDirectory:v,redactor:b,tree:pt,locator:mn,sections:gn};at=await(0,en.E)(S,await(0,sn.F)(cn(pn),S))}catch(st){dt=st instanceof vt.ny,
at=(0,Ot.A)([un(st,n),...S])}n.uploadsPage&&!L.config.export.includes("html")&&(L={...L,config:{...L.config,export:[...L.config.export,"html"]}});const lt=(0,p.join)(n.listeners,"..","page"),mt=await(0,$t.
um)(L.config.export,{assets:lt,tree:ut,redactor:b}),Et=(st,pt)=>{const yt=(0,qt.yu)(pt,{host:n,settings:L,redactor:b,startedAt:g});(0,$t.ak)(st,{record:yt,tests:pt.tests??new _t.ug,exports:mt});const Tt=dt?
2:yt.verdict==="red"?1:0;return{record:yt,outputDirectory:st,resultsFile:(0,p.join)(st,$t.yG),exitCode:Tt}};try{const st=[L.workspace.root,n.env.RUNNER_TEMP||(0,E.tmpdir)()];return Et(v,fn(at,st))}catch(st){
if(!(0,Jt.b$)(st))throw st;const pt=(0,bt.c3)(n,g);(0,$t.N0)(v,L.config.export);const yt=(0,vt.RS)(`${v} has no room for results.json, so it was written to ${pt}`);return Et(pt,(0,Ot.A)([(0,c.Z5)(yt),
at]))}}}),25287:((q,K,t)=>{t.d(K,{D:()=>M});var E=t(13629);const p=240;function M($,f){const c=new Set($.files),h=new Map;function m(l){const s=c.has(l)&&$.read(l)?.trimEnd()||"",i=f.text(s).split(`
`);return s&&i.length===s.split(`
`).length?i:[]}return(l,{first:s,last:i})=>{const o=h.get(l)??m(l);h.set(l,o);const D=Math.max(1,s),r=o.slice(D-1,i).map(a=>(0,E.$Q)(a,p));return r.length>0?{first_line:D,lines:r}:null}}}),75380:((q,K,t)=>{
t.d(K,{Wm:()=>r,yu:()=>F});var E=t(48161),p=t.n(E),M=t(93654),$=t(6644),f=t(4461),c=t(9812),h=t(43228),m=t(52621),l=t(13629),s=t(71813),i=t(40515);const o=20;function D(C){const u=C.filter(({status:d})=>d!==
"unaffected");return(0,$.c1)(u,d=>d.shared_reason??d).map(d=>{const[{reasons:P,shared_reason:y}]=d,R=(0,l.Dt)(d,o,({id:I})=>I).join(", ");return{code:"left-out",text:d.length>1?`${(0,f.hS)(d.length,"s\
tep")} did not run (${R}): ${y}`:P.join(" ")}})}function r({tiers:C,skip:u,projects:d,checks:P}){return{tiers:C&&[...C],skip:[...u],projects:d&&[...d],checks:P&&[...P]}}function a({host:C,settings:u,startedAt:d},P){
const{inputs:y,workspace:R,config:G}=u,I=y.mode==="observe"?P.flatMap(Z=>Z.started_at??[]):[],{commit:B,job:Q}=C;return{mode:y.mode,name:y.name??C.defaultName,tiergate_version:m.x,started_at:I.sort()[0]??
d.toISOString(),finished_at:new Date().toISOString(),working_directory:R.base,config_file:G.file,cancelled:C.cancel.aborted,commit:B&&{sha:B.sha,blob_url:B.blobUrl},selection:r(y),job:Q&&{run_id:Q.runId,
attempt:Q.attempt,job:Q.job,index:Q.index,total:Q.total,workflow:Q.workflow},leg:null}}function x({counts:C,steps:u},d){const P=C?C.total_tests-C.skipped:0;return{feature_name:d.name,platform_id:`${process.
platform}-${process.arch}`,framework:u.find(y=>(0,h.lG)(y.tier)&&y.framework)?.framework??null,execution_date:d.started_at,duration_ms:Date.parse(d.finished_at)-Date.parse(d.started_at),...C??{total_tests:null,
passed:null,failed:null,errors:null,skipped:null,flaky:null},pass_rate:C&&P>0?C.passed*100/P:null}}function w({reasons:C,steps:u,preparations:d},P,{inputs:y}){const R=C.find(c.BE),G=y.mode==="merge"?[]:
[...d,...u],I=G.flatMap(({log:Q})=>Q??[]),B=G.flatMap(Q=>"lifecycle"in Q&&Q.lifecycle?.evidence_files||[]);return{status:R?"FAILED":"SUCCESS",output_files:[...new Set([...P,...I,...B])],error:R?(0,c.rl)(
R):null,recovery_hint:R?.remedy??null,error_category:R?.category??null}}function F(C,u){const{settings:d,redactor:P}=u,{reasons:y,risks:R,notes:G,run:I,tests:B,counts:Q,versions:Z,runtime:_,files:nt,...ot}=C;
delete ot.failedSteps;const W={reasons:(0,$.pD)(y,c.$N),risks:[...D(C.left_out),...(0,$.pD)(R,c.$N)],notes:(0,$.pD)(G,c.$N)},V={...a(u,C.steps),...I},J=x({counts:Q,steps:C.steps},V),et={schema_version:1,
verdict:y.length>0?"red":"green",reasons:W.reasons.map(c.$N),risks:W.risks.map(c.$N),notes:W.notes.map(c.$N),remarks:W,run:V,execution_summary:J,...ot,tiers:(0,M.z$)(C),findings:C.findings.map((k,it)=>({
...k,id:`F-${it+1}`})),environment:{os:process.platform,arch:process.arch,host:(0,E.hostname)(),runtime_version:_,framework_version:(J.framework&&Z[J.framework])??null,dependencies:Z},completion:w(C,[
...(0,i.Gw)(d.config.export),...nt],d),test_results:B?.notable??[]};return(0,s.p)(et,P)}}),71813:((q,K,t)=>{t.d(K,{p:()=>p});const E=new Set(`verdict status tier tiers skip mode kind severity level ca\
tegory error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/));function p(M,$){if(typeof M=="string")return $.text(M);if(typeof M!="object"||M===null)return M;if(Array.isArray(M))return M.map(c=>p(c,$));const f={...M};for(const c in f)
E.has(c)||(f[c]=p(f[c],$));return f}}),40515:((q,K,t)=>{t.d(K,{Jb:()=>y,Uq:()=>P,yG:()=>d,um:()=>nt,N0:()=>B,Gw:()=>R,ak:()=>ot});var E=t(73024),p=t(76760),M=t(24325);function $({test_name:W}){const V=W.
split(" > ");return{name:V.pop()||"unnamed",suite:V}}function f({verdict:W,reasons:V,test_results:J}){if(W==="green"||J.some(M.N6))return[];const et={duration_ms:null,stack_trace:null,expected_result:null,
actual_result:null,file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:V.join(`
`),...et}]}function c(W,V){function*J(){yield*V(),yield f(W)}const et=(0,M.Vl)();for(const k of J())k.forEach(it=>(0,M.kX)(et,it));return{record:W,counts:et,rows:J}}const h={PASS:"passed",FAIL:"failed",
ERROR:"failed",SKIP:"skipped"};function m(W){const{suite:V,name:J}=$(W);return{name:J,status:h[W.status],duration:Math.round(W.duration_ms??0),suite:V.length>0?V:void 0,rawStatus:W.status,message:W.error_message??
void 0,trace:W.stack_trace??void 0,filePath:W.file??void 0,line:W.line??void 0,flaky:W.flaky}}function*l({record:W,counts:V,rows:J}){const{run:et}=W,k={name:"tiergate",version:et.tiergate_version},it={
tests:V.total_tests,passed:V.passed,failed:V.failed+V.errors,skipped:V.skipped,pending:0,other:0,flaky:V.flaky,start:Date.parse(et.started_at),stop:Date.parse(et.finished_at)};yield`{"reportFormat":"C\
TRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(k)},`,yield`"summary":${JSON.stringify(it)},"tests":[`;let ft="";for(const rt of J())rt.length!==0&&(yield ft+rt.map(gt=>`
${JSON.stringify(m(gt))}`).join(","),ft=",");yield`]}}
`}var s=t(4461);const i={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function o(W,V=/[&<>"\n]/g){return(0,s.wh)(W).replace(/[\ufffe\uffff]/g,"").replace(V,J=>i[J]??"")}function D(W){return Object.
entries(W).map(([V,J])=>J===null?"":` ${V}="${o(String(J))}"`).join("")}function r(W){return(W/1e3).toFixed(3)}function a({status:W,flaky:V,error_message:J,stack_trace:et,file:k,line:it}){if(W==="SKIP")
return`<skipped${D({message:J})}/>`;if(W==="PASS")return V?`<flakyFailure${D({message:J,type:"flaky"})}/>`:"";const ft=W==="FAIL"?"failure":"error",rt=[et,k&&it?`    at ${k}:${it}:1`:null].filter(Boolean).
join(`
`);return`<${ft}${D({message:J})}>${o(rt,/[&<>]/g)}</${ft}>`}function x(W){const{suite:V,name:J}=$(W),et=[W.file??W.step,...V].filter(Boolean).join(" > ")||null,k=W.duration_ms===null?null:r(W.duration_ms);
return`    <testcase${D({name:J,classname:et,time:k})}>${a(W)}</testcase>
`}function*w({record:W,counts:V,rows:J}){const{total_tests:et,failed:k,errors:it,skipped:ft}=V,rt={name:W.run.name,tests:et,failures:k,errors:it,time:r(W.execution_summary.duration_ms)};yield`<?xml ve\
rsion="1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${D(rt)}>
`,yield`  <testsuite${D({...rt,skipped:ft,timestamp:W.run.started_at.slice(0,19)})}>
`;for(const gt of J())yield gt.map(x).join("");yield`  </testsuite>
</testsuites>
`}var F=t(5672),C=t(31650),u=t(99768);const d="results.json",P="test-report.md",y={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function R(W){return[d,P,...W.map(V=>y[V])]}const G={[y.junit]:/<!-- Written by Tiergate -->/,
[y.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[y.html]:/<title>Tiergate<\/title>/};function I(W,V=[]){for(const[J,et]of Object.entries(G)){const k=(0,p.join)(W,J);!V.some(it=>it.endsWith(J))&&et.test(
(0,C.on)(k,2048,"start"))&&(0,u.nM)(k)}}function B(W,V){for(const J of R(V))(0,u.nM)((0,p.join)(W,J));I(W)}function Q(W,V){const J=(0,E.openSync)(W,"w");try{for(const et of V)(0,E.writeFileSync)(J,et)}finally{
(0,E.closeSync)(J)}}function*Z(W,V){yield`${JSON.stringify({...W,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*V.rows.spool.bytes(),yield`],
  "deviations": [`,yield*V.deviations.spool.bytes(),yield`]
}
`}async function _(W,V){if(W==="html"){const{htmlPage:et}=await t.e(9017).then(t.bind(t,19017));return(k,it,ft)=>et(ft,{record:k,tests:it,...V})}const J=W==="junit"?w:l;return(et,k)=>J(c(et,()=>k.batches()))}
async function nt(W,V){return new Map(await Promise.all(W.map(async J=>[J,await _(J,V)])))}function ot(W,{record:V,tests:J,exports:et}){(0,E.mkdirSync)(W,{recursive:!0}),I(W,V.reports.map(({file:k})=>k)),
Q((0,p.join)(W,d),Z(V,J)),(0,E.writeFileSync)((0,p.join)(W,P),(0,F.B)(V,{}));for(const[k,it]of et)Q((0,p.join)(W,y[k]),it(V,J,W))}}),67884:((q,K,t)=>{t.d(K,{h:()=>a});var E=t(76760),p=t.n(E),M=t(91933),
$=t(28734),f=t(69757),c=t(31650),h=t(36290),m=t(36431);const l=4*1024*1024,s=128*1024,i=8;function o(x,w){const F=["ls-tree","-r","-z","--long","--end-of-options",w],C=(0,f.s0)(x,F,{env:{GIT_NO_LAZY_FETCH:"\
1"}});if(!C)throw new $.Problem({cause:`The commit ${w} cannot be read from this checkout.`,remedy:"Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",category:"BLOCKED"});const u=new Map;
for(const d of C.toString().split("\0")){const[,P,y,R,G]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(d)??[];y&&G&&u.set(G,{path:G,id:y,size:Number(R),isLink:P==="120000"})}return u}function D(x,w){const F=(0,f.
s0)(x,["cat-file","--batch"],{input:`${w.join(`
`)}
`})??Buffer.alloc(0),C=new Map;for(let u=0;u<F.length;){const d=F.indexOf(`
`,u)+1,[P="",,y]=F.toString("latin1",u,d-1).split(" ");y!==void 0&&C.set(P,F.subarray(d,d+Number(y))),u=y===void 0?d:d+Number(y)+1}return C}function r(x,w){const F=`/${E.posix.basename(x.path)}`,C=E.posix.
extname(F)||F,u=w.filter(({size:y})=>y<=s),d=new Set([...u.filter(({path:y,isLink:R})=>R||y.endsWith(F)),...u.filter(({path:y})=>(0,M.jt)(y)===(0,M.jt)(x.path)),...u.filter(({path:y})=>y.endsWith(C))]);
let P=0;return[...d].filter(({size:y})=>(P+=y)<=l)}function a(x,w){const F=o(x,w),C=new Map;function u(P){if(!C.has(P.id)){const y=[...F.values()].filter(({id:I})=>!C.has(I)),R=[...new Set([P,...r(P,y)].
map(({id:I})=>I))],G=D(x,R);for(const I of R)C.set(I,G.get(I)??null)}return C.get(P.id)??null}function d(P,y=0){const R=F.get((0,m.O4)(P)??"");if(!R?.isLink)return R??null;const G=u(R)?.toString();return!G||
G.startsWith("/")||y===i?null:d((0,M.uJ)((0,M.jt)(R.path),G),y+1)}return{files:(0,m.aJ)([...F.values()].filter(P=>!P.isLink||d(P.path)).map(({path:P})=>P)),has:P=>d(P)!==null,read(P){const y=d(P),R=!y||
y.size>c.gZ?null:u(y);return R&&(0,h.g7)(R)}}}}),23665:((q,K,t)=>{t.d(K,{W:()=>w});var E=t(73024),p=t(76760),M=t(24307),$=t(31650),f=t(91933),c=t(69757),h=t(36431);const m=50;class l{root;byFolder=new Map;constructor(C){
this.root=C,this.within(".")}claim(C){return this.within((0,f.jt)(C)).delete((0,f.bV)(C))}paths(){return[...this.byFolder].flatMap(([C,u])=>[...u].filter(d=>!h.rN.includes(d)).map(d=>`${C}/${d}`))}within(C){
let u=this.byFolder.get(C);return u||(this.byFolder.set(C,u=new Set((0,$.wX)((0,p.join)(this.root,C)))),C!=="."&&this.claim(C)),u}}function s(F,C){if(C.length===0)return[];const u=h.rN.map(y=>`--exclu\
de=${y}`),d=C.length>m?[]:C.map(y=>`:(literal)${y}`),P=(0,c.s0)(F,["ls-files","-z","--others","--exclude-standard",...u,"--",...d]);return P&&P.toString().split("\0")}function i(F,C){const u=(0,c.s0)(
F,["ls-files","-z","-t","--stage"]);if(!u)return null;const d=new l(F),P=[];for(const R of u.toString().split("\0").slice(0,-1)){const G=R.slice(R.indexOf("	")+1);(R.startsWith("H 100")&&d.claim(G)||C(
G))&&P.push(G)}const y=s(F,d.paths());return y&&{tracked:P,untracked:y.filter(C)}}const o=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function D(F,C){try{if(!(0,E.statSync)((0,p.join)(F,C),{throwIfNoEntry:!1})?.
isFile())return null;const u=E.realpathSync.native((0,p.join)(F,C));return u.startsWith((0,p.join)(F,p.sep))?u:null}catch{return null}}function r(F){try{return(0,E.readdirSync)(F,{withFileTypes:!0})}catch{
return[]}}function a(F){const C=[...o,...(0,E.existsSync)((0,p.join)(F,".git"))?[".git"]:[]],u=[],d=[""];for(const P of d){const y=r((0,p.join)(F,P));if(!(P&&y.some(({name:R})=>C.includes(R))))for(const R of y){
const G=P+R.name;h.rN.includes(R.name)||(R.isDirectory()?d.push(`${G}/`):(R.isFile()||D(F,G))&&u.push(G))}}return u}function x(F){const{tracked:C=[],untracked:u=[]}=i(F,R=>D(F,R)!==null)??{},d=C.concat(
u),P=(0,h.aJ)(d.length>0?d:a(F)),y=new Set(u);return{files:P,untracked:P.filter(R=>y.has(R))}}function w(F){const C=(0,E.existsSync)(F)?E.realpathSync.native(F):F,u=P=>(0,h.O4)(P)===null?null:D(C,P),d=(0,M.
RZ)(()=>x(C));return{get files(){return d().files},get untracked(){return d().untracked},has:P=>u(P)!==null,read(P){const y=u(P);return y===null?null:(0,$.EW)(y)}}}}),59999:((q,K,t)=>{t.d(K,{B:()=>s,l:()=>i});
var E=t(69757),p=t(82005);const M=[50,500,5e3];function $(o,D){return(0,E.s0)(o,D)?.toString().trim()??null}function f(o,D){return $(o,["rev-parse","--verify","--quiet","--end-of-options",`${D}^{commi\
t}`])}function c(o){return $(o,["rev-parse","--is-shallow-repository"])==="true"}async function h({root:o,login:D},r,a){const x=c(o)?[`--depth=${a}`]:[],w=["-c","http.lowSpeedLimit=1","-c","http.lowSp\
eedTime=30"],F=["--quiet","--no-tags","--no-recurse-submodules",...x],C=[...w,"fetch",...F,"--end-of-options","origin",...r],{ok:u,stderr:d}=await(0,p.C)(o,C,D);return u?null:d}async function m(o,D){const{
root:r}=o,a=f(r,D)??f(r,`origin/${D}`);if(a)return a;if(/[:+]/.test(D))return{why:"It is not a commit"};const x=await h(o,[D.replace(/^origin\//,"")],1);return x===null?f(r,"FETCH_HEAD")??{why:"It is \
not a commit"}:{why:x}}async function l(o,D,r){const{root:a}=o;for(const x of M){if($(a,["merge-base",D,r])||!c(a))break;const w=await h(o,[D,r],x)===null?null:await h(o,[D],x);if(w!==null)return{why:w}}
return $(a,["merge-base",D,r])??{why:"It shares no history with the checkout"}}async function s(o,D,r){const a=()=>(0,E.s0)(o.root,[...r,D,"--"])?.toString()??null;return a()??(typeof await m(o,D)=="s\
tring"?a():null)}async function i(o,D,r){const a=(0,E.Qo)(o.root);if(!a)return{why:(await(0,p.$)(o.root,["rev-parse","--verify","HEAD"])).stderr};const[x,w]=a.parents,C=r!==null&&w===r.headSha&&x?x:D,
u=C===x&&a.hasFirstParent?C:await m(o,C);if(typeof u!="string")return u;if(u===x||r?.event==="merge-queue")return{tip:u,mergeBase:u};const d=await l(o,u,a.sha);return typeof d=="string"?{tip:u,mergeBase:d}:
d}}),36431:((q,K,t)=>{t.d(K,{O4:()=>h,aJ:()=>m,rN:()=>$});var E=t(76760),p=t.n(E),M=t(91933);const $=[".git","node_modules","site-packages","__pycache__",".tox",".nox"],f=new RegExp(`(^|/)(${$.join("|").
replaceAll(".","\\.")})/`),c=/\/(pyvenv\.cfg|conda-meta\/history)$/;function h(l){const s=E.posix.normalize(l);return s.startsWith("/")||s.startsWith("../")||s.includes("\0")||f.test(s)?null:s}function m(l){
const s=new Set(l.filter(o=>c.test(o)).map(o=>o.replace(c,""))),i=o=>o!=="."&&(s.has(o)||i((0,M.jt)(o)));return l.filter(o=>!f.test(o)&&!(s.size>0&&i(o))).sort().filter((o,D,r)=>o!==r[D+1])}}),99349:((q,K,t)=>{
t.d(K,{J:()=>E});function E({settings:p,host:M}){return p.inputs.base??M.change?.baseSha??null}}),82005:((q,K,t)=>{t.d(K,{$:()=>$,C:()=>c});var E=t(41955),p=t(28734),M=t(69757);async function $(h,m,l={}){
try{const{exitCode:s,stdout:i,stderr:o}=await(0,E.H)("git",[...M.bd,...m],{cwd:h,env:{...(0,M._K)(h),...l},silent:!0,ignoreReturnCode:!0});return{ok:s===0,stdout:i,stderr:o}}catch(s){return{ok:!1,stdout:"",
stderr:(0,p.messageOf)(s)}}}function f({server:h,token:m}){const l=`http.${h}/.extraheader`,s=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(s+2),[`GIT_CONFIG_KEY_${s}`]:l,[`GI\
T_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:l,[`GIT_CONFIG_VALUE_${s+1}`]:`Authorization: Basic ${btoa(`x-access-token:${m}`)}`}}async function c(h,m,l){const s=await $(h,m);return s.ok||!l?s:$(
h,m,f(l))}})};
