export const id=2985,ids=[2985],modules={21916:((lt,G)=>{var t;t=!0,G.Io=G.kp=void 0;var j=new Uint32Array(65536),v=function(u,f){for(var g=u.length,a=f.length,s=1<<g-1,r=-1,e=0,M=g,i=g;i--;)j[u.charCodeAt(
i)]|=1<<i;for(i=0;i<a;i++){var l=j[f.charCodeAt(i)],D=l|e;l|=(l&r)+r^r,e|=~(l|r),r&=l,e&s&&M++,r&s&&M--,e=e<<1|1,r=r<<1|~(D|e),e&=D}for(i=g;i--;)j[u.charCodeAt(i)]=0;return M},p=function(u,f){for(var g=f.
length,a=u.length,s=[],r=[],e=Math.ceil(g/32),M=Math.ceil(a/32),i=0;i<e;i++)r[i]=-1,s[i]=0;for(var l=0;l<M-1;l++){for(var D=0,B=-1,L=l*32,E=Math.min(32,a)+L,c=L;c<E;c++)j[u.charCodeAt(c)]|=1<<c;for(var i=0;i<
g;i++){var d=j[f.charCodeAt(i)],y=r[i/32|0]>>>i&1,O=s[i/32|0]>>>i&1,R=d|D,Q=((d|O)&B)+B^B|d|O,I=D|~(Q|B),w=B&Q;I>>>31^y&&(r[i/32|0]^=1<<i),w>>>31^O&&(s[i/32|0]^=1<<i),I=I<<1|y,w=w<<1|O,B=w|~(R|I),D=I&
R}for(var c=L;c<E;c++)j[u.charCodeAt(c)]=0}for(var z=0,V=-1,ct=l*32,ut=Math.min(32,a-ct)+ct,c=ct;c<ut;c++)j[u.charCodeAt(c)]|=1<<c;for(var gt=a,i=0;i<g;i++){var d=j[f.charCodeAt(i)],y=r[i/32|0]>>>i&1,
O=s[i/32|0]>>>i&1,R=d|z,Q=((d|O)&V)+V^V|d|O,I=z|~(Q|V),w=V&Q;gt+=I>>>a-1&1,gt-=w>>>a-1&1,I>>>31^y&&(r[i/32|0]^=1<<i),w>>>31^O&&(s[i/32|0]^=1<<i),I=I<<1|y,w=w<<1|O,V=w|~(R|I),z=I&R}for(var c=ct;c<ut;c++)
j[u.charCodeAt(c)]=0;return gt},S=function(u,f){if(u.length<f.length){var g=f;f=u,u=g}return f.length===0?u.length:u.length<=32?v(u,f):p(u,f)};G.Io=S;var m=function(u,f){for(var g=1/0,a=0,s=0;s<f.length;s++){
var r=S(u,f[s]);r<g&&(g=r,a=s)}return f[a]};G.kp=m}),7801:((lt,G,t)=>{t.d(G,{M:()=>f,Y:()=>a});var j=t(24307),v=t(32500),p=t(67884),S=t(59999),m=t(69757),u=t(82005);const f="diff --unified=0 --inter-h\
unk-context=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(" ");function g(s){return(s.untracked??[]).map(r=>({oldPath:null,path:r,
get hunks(){return[{oldLine:0,newLine:1,removed:[],added:s.read(r)?.split(`
`)??[]}]}}))}async function a(s,{settings:r,host:e,tree:M}){const{root:i}=r.workspace,l=await(0,S.l)({root:i,login:e.gitLogin},s,r.inputs.base===null?e.change:null);if("why"in l)return l;const D=[...f,
l.mergeBase,"--"],B=(0,m.s0)(i,D,{env:{GIT_NO_LAZY_FETCH:"1"}}),L=B?{ok:!0,stdout:B.toString(),stderr:""}:await(0,u.C)(i,D,e.gitLogin);if(!L.ok)return{why:L.stderr};const E=[...(0,v.F)(L.stdout),...g(
M)],c=(0,j.RZ)(()=>(0,p.h)(i,l.mergeBase));return{...l,head:M,files:E,get base(){return c()}}}}),37830:((lt,G,t)=>{t.d(G,{HM:()=>Ft,Dn:()=>Ut,lZ:()=>Nt,qc:()=>At});var j=t(14006),v=t.n(j),p=t(68977),S=t(
99325),m=t(21112),u=t(6644),f=t(91933),g=t(62401),a=t(55059),s=t(76575),r=t(69725);const e=[/\.[cm]?[jt]sx?$/,/\.py$/,/\.rb$/],M=/\.(?:d|config|conf|stories|bench)\.\w+$|(?:^|\/)(?:setup\.py|manage\.py|[Gg]ulpfile\.\w+|Gruntfile\.\w+|__mocks__\/|vendor\/)/,
i=/\b(?:istanbul|[cv]8) ignore (?:file|start)|node:coverage disable|:nocov:/,D=[...(b=>b.split(" ").flatMap(X=>["js","cjs","mjs","ts","mts","json"].map(k=>`${X}.${k}`)))("jest.config vitest.config vit\
e.config nyc.config .nycrc .c8rc"),..."package.json .nycrc .nycrc.yml .nycrc.yaml .c8rc .simplecov spec/spec_helper.rb test/test_helper.rb".split(" ")],B=[".coveragerc","pyproject.toml","setup.cfg","t\
ox.ini"],L="exclude|-x|(?:coverage|module)PathIgnorePatterns|add_filter",E="include|collectCoverageFrom";function c(b,X){const k=String.raw`\[((?:"[^"]*"|'[^']*'|[^\]"'])*)\]`,tt=String.raw`(?:${b})["']?(?:\s*[:=]\s*|[ (])(?:${k}|(.*(?:\n[ \t]+[^\s=:]+(?: \S+)?$)*))`;
return[...X.matchAll(new RegExp(String.raw`(?<!\w)${tt}`,"gm"))].flatMap(([,_,J=""])=>(_?.match(/"[^"]*"|'[^']*'/g)??J.replace(/ --?\w.*/,"").match(/(?:\{[^}]*\}|[^\s,])+/g)??[]).map(Y=>Y.replace(/^\\?["']|\\?["']+\)?$/g,
"").replace(/^(!?)(?:<rootDir>|\.)\//,"$1")).filter(Y=>/[\w*]/.test(Y)))}function d(b,X){if(v()([b,`${b}/**`,`**/${b}`],{dot:!0})(X)||v()(b,{bash:!0,dot:!0})(`/${X}`))return!0;try{return new RegExp(b.
replaceAll("\\\\","\\")).test(`/${X}`)}catch{return!1}}function y(b,{tree:X,measured:k,commands:tt}){if(M.test(b)||i.test(X.read(b)??""))return!0;const _=b.endsWith(".py");return(0,r.Gw)((0,f.jt)(b)).
some(J=>{const Y=[...(_?B:D).flatMap(h=>X.read((0,f.uJ)(J,h))??[]),...tt.flatMap(h=>h.directory===J?h.command:[])].join(`

`),it=(h,P)=>(0,f.UO)(J,P)&&d(h,(0,f.iZ)(J,P)),at=h=>k.some(P=>it(h,P)),dt=c(E,Y),nt=dt.filter(h=>!h.startsWith("!"));return[...c(_?"omit":L,Y),...dt.flatMap(h=>h.startsWith("!")?h.slice(1):[])].some(
h=>it(h,b)&&!at(h))||!nt.some(h=>it(h,b))&&nt.some(at)})}function O({files:b},X){const k=Y=>{const it=e.findIndex(nt=>nt.test(Y));if(it<0)return null;const at=["package.json","pyproject.toml","Gemfile"][it]??
"",dt=(0,r.Gw)((0,f.jt)(Y)).find(nt=>tt.has(nt)||X.has((0,f.uJ)(nt,at)));return`${it} ${dt} ${/^[^/]*\//.exec((0,f.iZ)(dt??".",Y))?.[0]}`},tt=new Set(b.map(({project:Y})=>Y)),_=new Map(b.map(({file:Y})=>[
Y.replace(/[^/]*(?=\.\w+$)/,""),Y])),J=new Set([..._.values()].flatMap(Y=>k(Y)??[]));return Y=>J.has(k(Y)??"")}function R(b,X){const k=[...b].filter(_=>X.has(_)),tt=(0,u.$z)(k.filter(_=>X.get(_)!==_),
_=>String(X.get(_)));return{lines:(0,s.OM)(k),continuing:Object.fromEntries([...tt].map(([_,J])=>[_,(0,s.OM)(J)]))}}function Q({lines:b,continuing:X},k){const tt=new Map;for(const[_,J]of Object.entries(
X)){const Y=(0,s.uv)(J),it=(0,s.hl)({first:Number(_),last:Y.at(-1)??0}).find(at=>k.has(at));for(const at of Y)it&&it<at&&tt.set(at,k.get(it))}return new Map((0,s.uv)(b).flatMap(_=>{const J=k.get(_)??tt.
get(_);return J===void 0?[]:[[_,J]]}))}function I(b,X,k=[]){const tt=b.files.filter(({lines:at,blocks:dt})=>at??dt);if(tt.length===0)return{figure:null,findings:[]};const _=(0,a.X)(tt.filter(({file:at})=>X.
has(at))),J=[...X].map(([at,dt])=>{const nt=k.includes(at)?(0,s.uv)(dt.lines):[],yt=Q(dt,_.get(at)?.coverableLines()??new Map(nt.map(h=>[h,!1])));return{file:at,total:yt.size,missed:[...yt.keys()].filter(
h=>!yt.get(h))}}),Y=(0,u.XN)(J,at=>at.total),it=J.reduce((at,{missed:dt})=>at-dt.length,Y);return{figure:{covered:it,total:Y,percent:Y>0?(0,g.pR)(it,Y):null},findings:J.flatMap(({file:at,missed:dt})=>(0,s.
wA)(dt).map(nt=>w(at,nt)))}}function w(b,{first:X,last:k}){return{kind:"coverage",severity:"Low",level:"warning",title:"Changed code that no test runs",message:X===k?`No test runs line ${X}.`:`No test\
 runs lines ${X} to ${k}.`,file:b,line:X,end_line:k,step:null,on_changed_line:!0}}function z(b){return/\.[^./]+$/.exec(b)?.[0]??""}function V(b){return`${(0,f.jt)(b)}/*${z(b)}`}function ct(b,X,k){const{
files:tt,projects:_}=b,J=new Set(tt.filter(({lines:N,blocks:H})=>N??H).map(({file:N})=>N)),Y=new Set(tt.flatMap(({file:N,candidates:H=[]})=>[N,...H])),it=new Set([...J].map(V)),at=new Set(tt.map(({project:N})=>N)),
dt=_.map(({directory:N})=>N).sort((N,H)=>H.length-N.length),nt=N=>{const H=dt.find(st=>(0,f.UO)(st,N));return H!==void 0&&!at.has(H)&&(0,p.__)(N)},yt=X.filter(N=>!J.has(N)),h=yt.filter(N=>Y.has(N)||nt(
N)),P=yt.filter(N=>!h.includes(N)),x=P.length>0?P.filter(O(b,k)):[],U=P.filter(N=>it.has(V(N))&&!x.includes(N));return{unmeasurable:h,unloaded:x,unlisted:U}}var ut=t(81007);const gt=/^(?:export\s+)?(?:default\s+)?(?:declare\s+\w|interface\s+\w|type\s+[\w{*]|import\s+type\s)/,
K=/^(?:import\b(?!\s*[(.])|export\s*[{*]|from\s+\S+\s+import\b)/,Z=/(?:[=|&,?:<]|=>)$/,q=/^(?:[|&?:>{]|extends\b)/;function ft(b,X){return((0,ut.eX)(b)?.syntax?.mask(X,tt=>tt.replace(/[^\n]+/g,'"'),b)??
X).split(`
`).map(tt=>tt.trim())}function rt(b,X){const k=new Set;let[tt,_,J]=[0,!1,""];for(const[Y,it]of b.entries())it!==""&&(_=_&&(tt>0||Z.test(J)||q.test(it))||X.test(it),J=it,_&&(k.add(Y+1),tt+=(it.match(/[([{]/g)?.
length??0)-(it.match(/[)\]}]/g)?.length??0)));return k}function pt(b,X,k){const tt=/\.[cm]?tsx?$/.test(b);if(k&&!tt)return new Set;const _=ft(b,X),J=tt?rt(_,gt):new Set,Y=rt(_,K),it=_.flatMap((at,dt)=>J.
has(dt+1)||Y.has(dt+1)||!/\w/.test(at)?dt+1:[]);return k&&it.length<_.length?J:new Set(it)}var Pt=t(6264),vt=t(60249),St=t(24307),xt=t(4461),Wt=t(1345);function Ft(b){return Object.fromEntries(b.flatMap(
X=>{const k=(0,vt.u)(X);return X.path!==null&&k.length>0?[[X.path,(0,s.OM)(k)]]:[]}))}function Lt({change:b,coverage:X,steps:k},{tree:tt,settings:_}){const J=X?.files.map(({file:nt})=>nt)??[],Y=new Set(
J),it=v()((0,Wt.SR)(_).flatMap(nt=>[nt,`${nt}/**`]),{dot:!0}),at=Object.entries(b?.lines??{}).filter(([nt])=>(0,p.__)(nt)||Y.has(nt)),dt=(nt,yt)=>{const h=tt.read(nt);if(h===null)return{lines:yt,continuing:{}};
const P=Y.has(nt),x=!P&&(it(nt)||y(nt,{tree:tt,measured:J,commands:k})),U=pt(nt,h,P||!!_.inputs.leg),N=(0,s.uv)(yt).filter(H=>!U.has(H));return{...R(N,(0,Pt.V)(nt,h)),...x&&{excluded:!0}}};return new Map(
at.map(([nt,yt])=>[nt,b?.code?.[nt]??dt(nt,yt)]))}function wt({steps:b,left_out:X,tiers:k},{settings:tt}){const{mode:_,tiers:J,skip:Y,checks:it,projects:at}=tt.inputs,dt=b.filter(({tier:nt})=>nt==="co\
verage");return dt.length>0?dt.some(({reasons:nt})=>nt.length>0):_==="report"?k.findLast(({name:nt})=>nt==="coverage")?.status!=="passed":_==="observe"?k.findLast(({name:nt})=>nt==="coverage")?.status!==
"unavailable":_==="merge"?X.some(({tier:nt})=>nt==="coverage"):J?.includes("coverage")===!1||Y.includes("coverage")||(it??at)!==null}function Kt(b,X){const k=({file:J,line:Y})=>`${J}:${Y}`,tt=new Set(
b.filter(({kind:J})=>J==="test"||J==="cause").map(k)),_=b.flatMap(J=>(J.raised_at??[]).filter(Y=>X(Y)&&!tt.has(k(Y))).map(Y=>({finding:J,place:Y})));return(0,u.c1)(_,({place:J})=>k(J)).map(([{finding:J,
place:Y},...it])=>{const{severity:at,level:dt,message:nt,step:yt,tc_id:h}=J,P=it.length>0?` and ${(0,xt.hS)(it.length,"more test")}`:"",x=`Raised here: the error of ${J.title}${P}`;return{kind:"cause",
severity:at,level:dt,title:x,message:nt,step:yt,tc_id:h,...Y}})}function Nt({change:b,findings:X}){if(!b)return{};const k=(0,St.y3)(J=>new Set((0,s.uv)(b.lines[J??""]??""))),tt=({file:J,line:Y})=>Y!==
null&&k(J).has(Y);return{replace:{findings:[...X,...Kt(X,tt)].map(J=>tt(J)?{...J,on_changed_line:!0}:J)}}}function Ut(b,X){const{change:k}=b;return k?{replace:{change:{...k,code:Object.fromEntries(Lt(
b,X))}}}:{}}function At(b,X){const{change:k,coverage:tt}=b;if(!k)return{};const _=tt?Lt(b,X):new Map,J=[..._].filter(([P,{lines:x,excluded:U}])=>x&&!U&&(0,p.kp)(P,X.tree.read(P),!1)==="source").map(([
P])=>P),{unmeasurable:Y=[],unlisted:it=[],unloaded:at=[]}=tt?ct(tt,J,X.tree):{},{figure:dt=null,findings:nt}=tt?I(tt,_,at):{},yt={figure:dt,unmeasurable:Y,unlisted:it,unloaded:at,isExcused:wt(b,X)},h=(0,m.
Cv)("coverage",(0,S.b)(yt,k.coverage_target));return{...h,findings:nt,tiers:h.reasons.length>0?[{name:"coverage",status:"failed"}]:[],replace:{change:{...k,code:void 0},coverage:tt&&{...tt,changed_lines:dt}}}}}),
85191:((lt,G,t)=>{t.d(G,{DQ:()=>f,iR:()=>u,qb:()=>m});var j=t(73024),v=t.n(j),p=t(76760),S=t.n(p);function m(g){const a=(0,p.join)(g,".git");return(0,j.statSync)(a,{throwIfNoEntry:!1})?.isFile()?(0,p.
resolve)(g,(0,j.readFileSync)(a,"utf8").replace(/^gitdir:/,"").trim()):a}function u(g){return(0,p.join)(m(g),"tiergate-proof","note.json")}function f(g){return(0,j.existsSync)(u(g))}}),83209:((lt,G,t)=>{
t.d(G,{B:()=>f,W:()=>g});var j=t(76760),v=t.n(j),p=t(69364),S=t(31650),m=t(58707);const u=".github/workflows";function f(a){return(0,S.wX)((0,j.join)(a,u)).filter(s=>/\.ya?ml$/.test(s)).map(s=>`${u}/${s}`)}
async function g(a,s,r){const e=f(s);if(!e.some(D=>/\bsecrets\b|\bgithub\.token\b/i.test(a.read(D)??"")))return[];const{filledSecrets:M,workflowSecrets:i}=await Promise.all([t.e(8815),t.e(4303)]).then(
t.bind(t,64303)),l=i(a,e);return l.assignments.flatMap(({target:D,template:B,job:L})=>{const E=D.startsWith("env.")?(0,p.bv)(r,D.slice(4)):void 0;if(!E||!l.usesSecret(B))return[];const c=l.assignments.
some(O=>O.target===D&&O.template===E),d=r.GITHUB_JOB!==void 0&&(L??r.GITHUB_JOB)===r.GITHUB_JOB;return c||/^(true|false)$/.test(E)?[]:[E,...M(B,E,l)??[]].filter(O=>d||!(0,m.Cn)(O))})}}),24546:((lt,G,t)=>{
t.d(G,{G$:()=>l,QT:()=>L,M5:()=>c});var j=t(73024),v=t(76760),p=t(81122),S=t(72859),m=t(28734),u=t(23665),f=t(69757),g=t(41228);function a(d,y){const O=(0,g.R)(d,y);return O===null?null:{root:d,base:O}}
function s({root:d,base:y}){return y!=="."&&(0,f.s0)(d,["check-ignore","--quiet","--",`./${y}`])!==null}function r(d,y){const O=(0,j.realpathSync)(d),R={root:O,base:"."},Q=(0,f.rf)(O),I=Q===null?null:
a(Q,O);if(I&&!s(I))return I;const w=(0,j.existsSync)(y)?a((0,j.realpathSync)(y),O):null;return w&&!(I&&s(w))?w:R}var e=t(32783),M=t(36290),i=t(85191);class l extends m.ny{path;constructor(y){super(`wo\
rking-directory ${y} is not a directory.`,"Correct the path. In a workflow, run actions/checkout before this step."),this.path=y}}function D(d){try{return(0,j.statSync)(d).isDirectory()?"directory":"f\
ile"}catch{return null}}function B(d,y){const O=(0,S._)(d,"working-directory")??".",R=(0,v.resolve)(y.directory,O.replaceAll("\\","/"));if(D(R)!=="directory")throw new l(O);return r(R,y.directory)}function L(d,{
root:y,base:O},R){return[(0,v.resolve)(y,O,d),(0,v.resolve)(R.directory,d)].find(Q=>D(Q)==="file")}async function E(d,y,O){const R=L(d,y,O);if(!R)throw new m.ny(`The config file ${d} does not exist.`,
"Correct the config input, or remove it.");const Q=await(0,p.o)((0,g.p)(y.root,R),(0,M.g7)((0,j.readFileSync)(R)));if(!Q)throw new m.ny(`${d} has no configVersion.`,'Add "configVersion": 1, or name an\
other file.');return Q}async function c(d,y){const O=(0,S.T)(d),R=B(d,y);(O.mode==="run"||O.mode==="audit")&&(0,e.nR)((0,i.qb)(R.root));const Q=(0,i.DQ)(R.root)?(await t.e(6901).then(t.bind(t,89282))).
undoInterruptedProof(R.root):null,I=(0,u.W)(R.root),w=await(O.config?E(O.config,R,y):(0,p.u)(I,R.base));return{settings:{workspace:R,inputs:O,config:{...w,...O.overrides}},tree:I,undone:Q}}}),81122:((lt,G,t)=>{
t.d(G,{o:()=>S,u:()=>m});var j=t(9555),v=t(91933);const p=["tiergate.yml","tiergate.yaml",".github/tiergate.yml",".github/tiergate.yaml","skills.config.json"];async function S(u,f){return(0,v.bV)(u)===
"skills.config.json"||/"configVersion"\s*:/.test(f)?(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(5789)]).then(t.bind(t,5789))).readSkillsFile(u,f):(await Promise.all([t.e(8815),t.e(9691),t.e(
1084),t.e(2058)]).then(t.bind(t,52058))).readTiergateFile(u,f)}async function m(u,f){for(const g of p){const a=(0,v.uJ)(f,g),s=u.read(a),r=s===null?null:await S(a,s);if(r)return r}return j.PV}}),72859:((lt,G,t)=>{
t.d(G,{T:()=>Q,_:()=>l});var j=t(9555),v=t(28734),p=t(34692),S=t(88959),m=t(43228),u=t(16123);const f="Write `needs: ${{ toJSON(needs) }}`.";function g(I){try{return JSON.parse(I)}catch{return}}function a(I){
const w=g(I),z=Object.entries((0,u.bI)(w)?w:{}).map(([V,ct])=>[V,(0,u.$6)(ct,"result")??""]);if(!(0,u.bI)(w)||z.some(([,V])=>V===""))throw new v.ny("The needs input is not the `needs` context as JSON.",
f);if(z.length===0)throw new v.ny("The needs input is empty, so this job waits for no other.","List the jobs to judge under this job's own `needs` key.");return new Map(z)}function s(I,w){const z=I===
null?null:a(I),V=g(w??""),ct=(0,u.bI)(V)?Object.keys(V):w?.match(/[^\s,"'[\]]+/g)??[],ut=[...z?.keys()??[]];if(!z&&ct.length>0)throw new v.ny("allowed-skips has no effect without needs.",f);const gt=ct.
map(K=>{const Z=ut.find(q=>q.toLowerCase()===K.toLowerCase());if(Z)return Z;throw new v.ny(`allowed-skips names "${K}", which this job does not need.`,(0,S.q)(K,ut))});return{needs:z,allowedSkips:gt}}
var r=t(57129);const e=/[\r\n]|,(?![^{}\n]*\})/,M={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"],needs:["merge"],"allowed-skips":["merge"]},i={command:"\
Write the command as a `run:` step",checks:"Write each check as a `run:` step",install:"Install in a step of the job",retries:"Use the test runner's own option for retries",prove:"Remove it","burn-in":"\
Remove it",affected:"Set it to `tests`",leg:"Remove it",skip:"Give those steps an `if`",projects:"Give those steps an `if`",concurrency:"Put the steps in a `parallel:` group","fail-fast":"Remove it",timeout:"\
Give the step `timeout-minutes`",reports:"Remove it, as the steps' reports are found without it"};function l(I,w){const z=I[w];return(typeof z=="string"?z:z?.at(-1)??"").trim()||null}function D(I,w){const z=I[w]??
"",V=typeof z=="string"?z.split(e).map(ut=>ut.trim()):z,ct=[...new Set(V.filter(Boolean))];return ct.length>0?ct:null}function B(I,w,z){const V=z.find(ct=>ct===w.toLowerCase());if(!V)throw new v.ny(`"${w}\
" is not a valid value for ${I}.`,(0,S.q)(w,z));return V}function L(I,w){return D(I,w)?.flatMap(z=>z.split(/\s+/))??null}function E(I,w){const z=l(I,w);return z===null?null:B(w,z,["true","false"])==="\
true"}function c(I,w){const z=L(I,w)?.map(V=>B(w,V,m.iB));return z?m.iB.filter(V=>z.includes(V)):null}function d(I,w,{parse:z,hint:V}){const ct=l(I,w);if(ct===null)return null;const ut=z(ct);if(ut===null)
throw new v.ny(`"${ct}" is not a valid value for ${w}.`,V);return ut}function y(I){const w=l(I,"affected");if(w===null)return null;const z=B("affected",w,["true","false","tests"]);return z==="tests"?z:
z==="true"}function O(I){const w=l(I,"prove"),z={prove:w===null?null:B("prove",w,p.Zk),burnIn:d(I,"burn-in",{parse:V=>(0,r.oA)(V,1,j.aq),hint:`Give a whole number from 1 to ${j.aq}.`}),concurrency:d(I,
"concurrency",{parse:V=>V.toLowerCase()==="auto"?"auto":(0,r.oA)(V,1,j.cO),hint:r.O4}),retries:d(I,"retries",{parse:V=>(0,r.oA)(V,0,j.fC),hint:`Give a whole number from 0 to ${j.fC}.`}),failFast:E(I,"\
fail-fast"),history:E(I,"history"),affected:y(I)};return Object.fromEntries(Object.entries(z).filter(([,V])=>V!==null))}function R(I,{mode:w,tiers:z,skip:V}){const ct=z?.find(ut=>V.includes(ut));if(ct)
throw new v.ny(`${ct} is named in both tiers and skip.`,"Remove it from one of them.");for(const[ut,gt]of Object.entries(w==="observe"?i:{})){if((ut==="affected"?/^(false|tests|)$/i:/^(false|off|0|)$/i).
test(l(I,ut)??""))continue;const K=`${ut} cannot be used with mode observe, in which the job runs its own commands.`;throw new v.ny(K,`${gt}, or use mode run.`)}for(const[ut,gt]of Object.entries(M))if(!(w===
"observe"&&ut in i)&&l(I,ut)&&!gt.includes(w))throw new v.ny(`${ut} has no effect in mode ${w}.`,`Remove it, or use mode ${gt[0]}.`)}function Q(I){const w={mode:B("mode",l(I,"mode")??j.yV.mode,p.FN),config:l(
I,"config"),command:l(I,"command")?.replaceAll(`\r
`,`
`)??null,tiers:c(I,"tiers"),skip:c(I,"skip")??[],projects:D(I,"projects"),leg:l(I,"leg"),checks:L(I,"checks"),install:E(I,"install")??!1,overrides:O(I),timeoutMs:d(I,"timeout",{parse:r.E9,hint:r.Fp}),
coverageTarget:d(I,"coverage-target",{parse:r.lo,hint:r.A}),reports:D(I,"reports")??[],...s(l(I,"needs"),l(I,"allowed-skips")),baseline:l(I,"baseline"),base:l(I,"base"),name:l(I,"name")};return R(I,w),
w}}),57129:((lt,G,t)=>{t.d(G,{A:()=>f,E9:()=>g,Fp:()=>m,O4:()=>u,lo:()=>a,oA:()=>s});var j=t(9555),v=t(71519);const p={ms:1,s:1e3,m:6e4,h:36e5},S=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,
m="Give a time with its unit, such as 90s, 20m or 1h.",u=`Give auto, or a whole number from 1 to ${j.cO}.`,f="Give a number from 0 to 100.";function g(r){let e=0;return r.trim().toLowerCase().replace(
S,(i,l,D)=>(e+=Number(l)*(p[D]??0),""))===""&&e>=1?Math.min(Math.round(e),v.Mv):null}function a(r){const e=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(r)?.[1],M=Number(e?.replace(",","."));return M<=100?M:null}
function s(r,e,M){return/^\d+$/.test(r)&&Number(r)>=e&&Number(r)<=M?Number(r):null}}),36091:((lt,G,t)=>{t.d(G,{Hh:()=>S,PD:()=>m,Ws:()=>f});var j=t(25697),v=t(6644),p=t(21112);function S(g,a){return g.
map(s=>{const r=(0,j.gb)(s)?s.steps.filter(e=>!a.has(e)):[];return r.length>0?{...s,status:"not-run",detail:`The step for it did not run: ${r.join(", ")}.`}:s})}function m(g){return new Set(g.filter(({
status:a})=>a!=="blocked").map(a=>a.planned_id??a.id))}function u({command:g,file:a,line:s,tools:r,detail:e,steps:M}){const i=(0,j.sw)(g),l=r.filter(B=>!i.includes(B)),D=M.length>0||/\b(nx|turbo)\b/.test(
r.join(" "));return`\`${i}\` (${[`${a}:${s}`,D?e?.replace(/\.$/,""):l.join(", ")].filter(Boolean).join("; ")})`}function f(g){const a=(0,j.OE)(g),s=a.filter(l=>!(0,j.gb)(l)),r=(0,v.pD)(a.filter(l=>(0,j.
gb)(l)&&l.lacking),({steps:l,lacking:D})=>JSON.stringify([l,D])),e=({command:l,lacking:D=[]})=>`\`${(0,j.sw)(l)}\` without \`${D.join(" ")}\``,M=(0,j.nW)(g),i=a.length===1?`your CI's only ${M}`:`${s.length}\
 of your CI's ${a.length} ${M}s`;return(0,p.bn)([s.length>0?(0,p.kw)("ci-not-run",`Tiergate does not run ${i}: ${s.map(u).join(", ")}.`):p.CQ,r.length>0?(0,p.kw)("ci-differs",`Tiergate runs ${r.map(e).
join(", and ")}.`):p.CQ])}}),99325:((lt,G,t)=>{t.d(G,{b:()=>g,o:()=>m});var j=t(9555),v=t(4461),p=t(21112);function S({covered:a,total:s,percent:r},e){return a===null||s===null?r<e:a*100<e*s-1e-7}function m(a,s){
if(!a||a.total===0)return(0,p.wv)("coverage-unmeasured","The command reported no coverage. Make it write a coverage report, or list that file under reports.");const e=`${a.at_least?"The tool printed o\
nly percentages, so this is the lowest one: ":""}${(0,v.fL)(a.percent)} of ${a.metric} are covered`;return s!==null?S(a,s)?(0,p.wv)("coverage-under-target",`${e}, under the target of ${s}%.`):p.CQ:S(a,
j.Dy)?(0,p.kw)("coverage-low",`${e}, under ${j.Dy}%. No target is set, so this does not fail the run.`):p.CQ}function u({figure:a,unmeasurable:s,isExcused:r},e){if(a&&s.length===0)return p.CQ;const M=a?
` in ${s.join(", ")}`:"",i=`coverage.changed-lines is ${e}, but the coverage of changed lines was not measured${M}.`;return r?(0,p.kw)("changed-lines-unmeasured",i):(0,p.wv)("changed-lines-unmeasured",
`${i} Declare a coverage tier whose report lists lines, as LCOV does, with paths from the repository's root.`)}function f({figure:a,unloaded:s=[]},r){const e=a?.percent??null;if(!a||e===null||!S({...a,
percent:e},r))return p.CQ;const M=s.length>0?` No test loads ${s.join(", ")}.`:"";return(0,p.wv)("changed-lines-under-target",`${(0,v.fL)(e)} of the changed lines are covered, under the target of ${r}\
%.${M}`)}function g(a,s){if(!s)return p.CQ;const r=a.unlisted.join(", "),e=`No coverage report lists ${r}, so the changed lines there were not counted. Configure the tool to include files that no test\
 loads.`;return(0,p.bn)([u(a,s),f(a,s),r?(0,p.kw)("changed-files-unlisted",e):p.CQ])}}),35720:((lt,G,t)=>{t.d(G,{Q:()=>m,t:()=>S});var j=t(4461),v=t(21112);const p="Give merge the plan's results.json \
as well, with `upload: true` or in `reports`.";function S(u,f){const g=Math.max(0,...f.map(({leg:e})=>e?.unaffected??0)),a=(u.matrix?.include??[]).filter(({leg:e})=>!f.some(({leg:M})=>M&&e.startsWith(
`${M.id}.`))),s="BLOCKED";if(u.unaffected<g){const e=`The plan left out ${(0,j.hS)(g,"step")} as unaffected, but this job cannot tell which ones.`;return(0,v.Z5)({cause:e,remedy:p,category:s})}const r=`\
Check why its job left no record. If the plan left it out: ${p}`;return(0,v.bn)(a.map(({name:e})=>(0,v.Z5)({cause:`The matrix job ${e} is missing.`,remedy:r,category:s})))}function m(u,f){const g=new Map(
u.flatMap(r=>r.shard&&r.framework!=="playwright"?[[r.id,r]]:[])),a=new Map,s=new Map;for(const{step:r,file:e,test_name:M,status:i,outside_test:l}of g.size>0?f:[]){const D=g.get(r);if(!D||!e||l||i==="S\
KIP")continue;const B=D.planned_id??D.id,L=`${B}
${e}
${M}`,[E,c]=[a.get(L),D.shard?.index];if(E===void 0&&a.set(L,c),E===void 0||E===c||s.has(B))continue;const d=`Shards ${E} and ${c} both ran "${M}" of ${e}, so other tests may not have run. Give every \
matrix job the same checkout and inputs.`;s.set(B,(0,v.Cv)(B,(0,v.wv)("shards-overlap",d)))}return(0,v.bn)([...s.values()])}}),89795:((lt,G,t)=>{t.d(G,{U:()=>f,l:()=>m});var j=t(71519),v=t(21112),p=t(
5186);const S=5;function m({options:g},{teardown:a,verifyTeardown:s}){const r=[...g.teardown?[a]:[],...g.verifyTeardown?[s]:[]];return r.length===0?"none":r.some(e=>e&&!e.cancelled&&!(0,j.gq)(e))?"fai\
led":r.some(e=>!e||e.cancelled)?"unfinished":g.verifyTeardown?"verified":"not-verified"}function u(g,a,s){if(!g||(0,j.gq)(g))return v.CQ;const r=(0,p.r)(g,a,s),e=g.tail.trim().split(`
`).slice(-S).join("; ");return e?{...r,reasons:r.reasons.map(M=>({...M,text:`${M.text} It said: ${e}`}))}:r}function f(g,a){const s=m(g,a);return(0,v.bn)([u(a.setup,"The setup",g.timeoutMs),u(a.teardown,
"The teardown",(0,j._5)(g.timeoutMs)),u(a.verifyTeardown,"verify-teardown",(0,j._5)(g.timeoutMs)),s==="unfinished"?(0,v.wv)("teardown-unfinished","The teardown did not finish, so resources may remain."):
v.CQ,s==="not-verified"?(0,v.kw)("teardown-unverified","The teardown ran, but is not verified. Add verify-teardown to check that nothing remains."):v.CQ,...a.evidence.missing.map(r=>(0,v.kw)("evidence\
-missing",r))])}}),5186:((lt,G,t)=>{t.d(G,{r:()=>S,t:()=>p});var j=t(4461),v=t(21112);function p(m,u,f){const g=(a,s)=>(0,v.Z5)({cause:a,remedy:s,category:"RUNTIME_ERROR"});if(m.startError!==null)return(0,v.
Z5)({cause:`${u} could not start. ${m.startError}`,remedy:"Install the program in an earlier step, or correct the command.",category:"DEPENDENCY_MISSING"});if(m.logFault)return(0,v.Z5)(m.logFault);if(m.
cancelled)return g(`${u} was cancelled before it finished.`,"Run it again.");if(m.timedOut)return g(`${u} timed out after ${(0,j.S5)(f)}.`,"Check its log for what hangs, or raise timeout.");if(m.signal!==
null){const a=m.signal==="SIGKILL"?" That often means too little memory.":"";return g(`${u} was ended by ${m.signal}.${a}`,"See the end of its log.")}return v.CQ}function S(m,u,f){const g=p(m,u,f);return g!==
v.CQ||m.exitCode===0?g:(0,v.wv)("exit-code",`${u} exited with code ${m.exitCode}.`)}}),93654:((lt,G,t)=>{t.d(G,{GP:()=>a,M7:()=>S,s1:()=>g,z$:()=>m});var j=t(43228),v=t(21112);const p=["failed","block\
ed","partial","passed","unaffected","not-selected","unavailable"];function S(s){return j.iB.map(r=>({name:r,status:s}))}function m({steps:s,left_out:r,tiers:e}){const M=[...e,...[...s,...r].map(({tier:i,
status:l})=>({name:i,status:l}))];return j.iB.map(i=>({name:i,status:p.find(l=>M.some(D=>D.name===i&&D.status===l))??"blocked"}))}function u(s,r){return(0,v.Z5)({cause:`The tiers input names ${s}, but\
 ${r==="unavailable"?"that tier is not configured":"none of its steps is selected"}.`,remedy:`Give it a command under tiers.${s} in tiergate.yml, or remove it from tiers.`,category:"VALIDATION_ERROR"})}
function f({tiers:s,selected:r,asked:e}){if(e||r.some(j.lG))return v.CQ;const M=s.some(({name:i,status:l})=>(0,j.lG)(i)&&l==="not-selected");return(0,v.Z5)({cause:M?"Every test step was left out, so n\
o test ran.":"Tiergate found no test command, so no test ran.",remedy:M?"Select a test tier. To run no tests on purpose, list the other tiers in the tiers input.":"Set tiers.unit in tiergate.yml to yo\
ur test command, or pass it in the command input (--command).",category:"BLOCKED"})}function g(s){const r=s.tiers.filter(({status:e})=>e==="unavailable").map(({name:e})=>e);return(0,v.bn)([...s.tiers.
filter(({name:e})=>s.asked?.includes(e)&&!s.selected.includes(e)).map(({name:e,status:M})=>u(e,M)),f(s),r.length>0?(0,v.kw)("tiers-unavailable",`UNAVAILABLE, as nothing is configured for them: ${r.join(
", ")}.`):v.CQ])}function a({tiers:s,checks:r}){return s??(r?[]:null)}}),95216:((lt,G,t)=>{t.d(G,{N:()=>S,e:()=>m});var j=t(6644),v=t(21112);function p(u,{mayBeEmpty:f,isPart:g,thresholdMissed:a}){const{
runner:s,directory:r,exitCode:e,tests:M}=u,i=`A run of ${s}${r==="."?"":` in ${r}`}`,l="The exit code of the whole command hides this.";return e===null?(0,v.wv)("runner-died",`${i} started and never f\
inished. ${l}`):M===0&&!u.unaffected?e===0&&(g||u.hadNothingToFind)?v.CQ:f?(0,v.kw)("runner-empty",`${i} found no test.`):(0,v.wv)("runner-empty",`${i} found no test. Correct its paths, or set allow-e\
mpty.`):e===0||a&&M!==null?v.CQ:(0,v.wv)("runner-exit",`${i} exited with code ${e}. ${l}`)}function S(u,f){const{reasons:g,risks:a}=(0,v.bn)(u.filter(({wraps:s})=>!s).map(s=>p(s,f)));return{reasons:(0,j.
pD)(g,({text:s})=>s),risks:(0,j.pD)(a,({text:s})=>s)}}function m(u,f=[]){return u!==0||f.some(g=>g.exitCode!==0)}}),12165:((lt,G,t)=>{t.d(G,{$0:()=>L,Bc:()=>D,c4:()=>B,u8:()=>E,zN:()=>M});var j=t(4461),
v=t(9812),p=t(17141),S=t(99325),m=t(21112),u=t(89795),f=t(5186),g=t(95216),a=t(24334);const s=(0,m.wv)("threshold-missed","Coverage is under the project's own threshold."),r="A shard runs only some te\
sts, so the project's coverage thresholds do not apply to it. The merge checks total line coverage, and no other threshold.";function e(c,d="passed"){return{...c,status:c.reasons.length>0?"failed":d}}
function M(c){return{...(0,m.bn)(c.map(m.Z5)),status:"blocked"}}function i({process:c,tests:d,diagnostics:y}){const R=`${y>0?`reported ${(0,j.hS)(y,"problem")}, and `:""}exited with code ${c.exitCode}\
.`;return d?.counts?.passed?(0,m.wv)("exit-code",`No test failed, but the command ${R}`):(0,m.HP)("exit-code",`The command ${R}`)}function l(c,{step:d,servesCoverage:y,audits:O}){const{process:R,tests:Q,
thresholdMissed:I,runners:w=[]}=c,z=(0,f.t)(R,"The command",d.timeoutMs),V=Q?.counts?(0,a.$)(Q.counts):m.CQ;if(z!==m.CQ)return(0,m.bn)([z,V]);if(V!==m.CQ)return R.exitCode!==0?V:(0,m.bn)(V.reasons.map(
({code:vt,text:St})=>(0,m.wv)(vt,`${St} The command still exited with 0.`)));const ct=(0,p.ze)(d.scope)||d.scope.kind!=="all"&&d.tier!=="coverage",ut=I&&(y||ct)&&!!Q?.counts,gt=O&&(I||c.mutantsRead);if((c.
thresholdFailed||(0,g.e)(R.exitCode,w))&&!ut&&!gt){if(I)return s;if(R.exitCode!==0)return i(c)}if(!Q)return m.CQ;const K=w.filter(({wraps:vt,exitCode:St})=>!vt&&St!==0).map(({runner:vt})=>vt),Z=Q.silentRunners.
filter(vt=>!K.includes(vt)),q=(0,a.dg)({...Q,silentRunners:Z},{understood:d.profile.understood,mayBeEmpty:d.options.allowEmpty}),rt=((0,p.ze)(d.scope)||w.some(({unaffected:vt})=>vt))&&Q.counts&&Q.silentRunners.
length===0?m.CQ:q,pt=(0,g.N)(w,{mayBeEmpty:d.options.allowEmpty,isPart:ct,thresholdMissed:I});return rt.reasons.length>0||Q.counts?.total_tests===0&&pt.reasons.length===0?rt:(0,m.bn)([rt,pt])}function D(c,d){
const{step:y}=d,O=c.tests?.counts??null,R=l(c,d),Q=R.reasons.length===0,I=!!d.mutatesChange&&Q&&!c.mutantsRead,w=c.unreadReports.join(", "),z=c.changedFiles.join(", "),V=y.tier==="lint"?"Run the comma\
nd yourself, and commit its fixes.":"Restore them with git.";return(0,m.bn)([R,...R.reasons.some(v.BE)||(0,a.xM)(O)>0||I?[]:c.reportFaults.map(m.Z5),w?(0,m.kw)("stale-reports",`These reports are from \
an earlier run, and were not read: ${w}.`):m.CQ,(0,a.Wz)(y.scope,Q?O:null),(0,a.iR)(c.tests?.cached??[]),O?(0,a.$T)(O,d.failOnFlaky,d.burnsIn):m.CQ,y.tier==="coverage"&&Q&&!(0,p.ze)(y.scope)?(0,S.o)(d.
coverage,d.audits||d.pooled?0:y.coverageTarget):m.CQ,(0,p.ze)(y.scope)&&(c.liftedThresholds||c.thresholdMissed)?(0,m.kw)("thresholds-unchecked",r):m.CQ,y.tier==="mutation"&&Q&&!c.mutantsRead?(0,m.kw)(
"mutants-unmeasured",I?"unmeasured: the changed lines produced no mutants.":"counts unmeasured: no mutants could be read."):m.CQ,z?(0,m.wv)("files-changed",`It changed tracked files: ${z}. ${V}`):m.CQ,
Q&&y.profile.checksNothing?(0,m.kw)("checks-nothing",y.profile.checksNothing):m.CQ])}function B({step:c,command:d,lifecycle:y}){const O=(0,m.bn)([d??m.CQ,(0,u.U)(c,y)]);if(!d)return e(O.reasons.length>
0?O:(0,m.wv)("not-run","The command did not run."));if(d.process.startError!==null)return{...O,status:"blocked"};const R=c.profile.checksNothing!==void 0||c.options.scope==="changed"&&d.risks.some(({code:Q})=>Q===
"mutants-unmeasured");return e(O,R||y.evidence.missing.length>0?"partial":"passed")}function L({step:c,server:d,thresholdMissed:y,coverage:O,pooled:R}){if(d.status==="blocked"||d.status==="failed")return{
...(0,m.wv)("shared-run-failed",`Its result comes from the run of ${d.id}, which did not pass.`),status:d.status};if((0,p.ze)(c.scope))return e(m.CQ);const Q=(0,S.o)(O,R?0:c.coverageTarget),I=O!==null&&
Q.reasons.length>0;return e(y&&!I?s:Q)}function E({id:c,tier:d,status:y,reasons:O}){return{kind:d==="coverage"&&y==="failed"?"coverage":"run",severity:y==="blocked"?"Critical":"High",level:"error",title:`${c}\
 ${y==="blocked"?"is blocked":"failed"}`,message:O.join(" "),file:null,line:null,step:c}}}),24334:((lt,G,t)=>{t.d(G,{$:()=>u,$T:()=>g,PP:()=>f,Wz:()=>s,dg:()=>M,iR:()=>r,xM:()=>m});var j=t(80144),v=t(
4461),p=t(17141),S=t(21112);function m(i){return i?i.failed+i.errors:0}function u({failed:i,errors:l}){const D=[...i?[`${(0,v.hS)(i,"test")} failed`]:[],...l?[(0,v.hS)(l,"error")]:[]];return D.length>
0?(0,S.HP)("tests-failed",`${D.join(", with ")}.`):S.CQ}function f({total_tests:i,skipped:l}){return i>l?S.CQ:(0,S.wv)("no-tests",i===0?"No test was executed.":`No test was executed: ${(0,v.hS)(i,"tes\
t")}, all skipped.`)}function g({flaky:i},l,D=!1){if(i===0)return S.CQ;const B=`${(0,v.hS)(i,"test")} ${D?"both passed and failed":"passed only on a retry"}`;return l?(0,S.wv)("flaky",`${B}, and fail-\
on-flaky is set.`):(0,S.kw)("flaky",`${B}.`)}function a(i){const[l,D,B]=[(0,p.LF)(i,"tests"),(0,p.LF)(i,"members"),(0,p.LF)(i,"arguments")];return[l&&`the ${l.count===1?"test":(0,v.hS)(l.count,"test")}\
 that failed last`,D?.members.join(", "),B&&`with the arguments \`${(0,j.jt)(B.args)}\``].filter(Boolean).join(", ")}function s(i,l){if(!(0,p.yh)(i))return S.CQ;const D=i.kind==="arguments"?"What they\
 leave out":"The rest";return(0,S.bn)([(0,S.kw)("narrowed",`It ran only ${a(i)}. ${D} did not run.`),l&&i.kind==="tests"&&l.passed<i.count?(0,S.wv)("rerun-incomplete","A test that failed in the last r\
un did not run. Use --failed again to run the whole step."):S.CQ])}function r(i){return i.length===0?S.CQ:(0,S.kw)("cached",`The results of ${i.join(", ")} are cached: those tests did not run again. A\
dd -count=1 to run them.`)}function e(i,l){const{counts:D,silentRunners:B,cacheHit:L,cachedTasks:E=[]}=i,c=B.join(" and ");return L?(0,S.kw)("cached",`${D?"Some counts":"counts"} unmeasured: the build\
 tool reused a cached result${E.length>0?` for ${E.join(", ")}`:""}.`):B.length===0?D?S.CQ:(0,S.kw)("counts-unmeasured","counts unmeasured: the command exited with 0, but no test results could be read\
."):D&&!l?(0,S.kw)("counts-unmeasured",`counts unmeasured for ${c}, which gave no results.`):(0,S.wv)("runner-silent",`The command exited with 0, but ${c} gave no results, so its tests may not have ru\
n.`)}function M(i,l){const{counts:D,cacheHit:B}=i,L=e(i,l.understood),E=D&&!B?f(D):S.CQ;return l.mayBeEmpty?{...S.CQ,risks:[...L.risks,...L.reasons,...E.reasons]}:(0,S.bn)([L,E])}}),43328:((lt,G,t)=>{
t.d(G,{B:()=>p});var j=t(24307);const v=300;class p{context;baseline;outer;isOn;selection;mergeBase;constructor(m,u,f){this.context=m,this.baseline=u,this.outer=f;const{config:g,inputs:a}=m.settings;this.
mergeBase=m.change?.mergeBase,this.isOn=g.history??["run","merge","observe"].includes(a.mode)}earlierRuns=(0,j.RZ)(async()=>this.outer?.earlierRuns()??(await Promise.all([t.e(8815),t.e(8081),t.e(9691),
t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(7978)]).then(t.bind(t,54687))).openEarlierRuns({...this.context,mergeBase:this.mergeBase},this.baseline));async baselineAt(m){return this.mergeBase=m,(await this.
earlierRuns()).baselineAt(m,this.context.settings)}async times(){const m=(this.baseline?.steps??[]).flatMap(({id:f,duration_ms:g})=>g===null?[]:[[f,g]]),u=this.isOn?(await t.e(6470).then(t.bind(t,66470))).
usualTimes((await this.earlierRuns()).runs):[];return new Map([...u,...m])}async select(m){if(!this.isOn&&!this.context.settings.config.affected)return null;const u=await(await Promise.all([t.e(8815),
t.e(8081),t.e(546),t.e(4204),t.e(9593),t.e(6754),t.e(8881),t.e(6125),t.e(5645)]).then(t.bind(t,56125))).Selection.forPlan(m,this.earlierRuns,this.context);return this.selection=u,this.isOn&&setTimeout(
()=>{Promise.allSettled([this.earlierRuns(),Promise.all([t.e(8815),t.e(8081),t.e(9691),t.e(4204),t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))])},v).unref(),u}}}),82420:((lt,G,t)=>{t.
d(G,{O:()=>S,y:()=>m});var j=t(24307),v=t(91933),p=t(23803);class S{onDisk;stateOfUnreported;reported=new Map;constructor(f,g,a){this.onDisk=g,this.stateOfUnreported=a;for(const s of(0,p.PJ)(f).flatMap(
p.Mj))this.reported.set(s,"passed-earlier");for(const s of f.steps){const r=new Set((0,p.v3)(s));for(const e of(0,p.Mj)(s))this.reported.set(e,r.has(e)?this.reported.get(e)??"passed-earlier":"ran")}}stateOf=(0,j.
y3)(f=>this.reported.get(f)??this.stateOfUnreported(f));reportedFiles(){return[...this.reported.keys()]}unrunFiles(){return this.onDisk.filter(f=>this.stateOf(f)==="not-run").sort()}}function m(u,f){const g=f.
flatMap(({run:e,unrun_files:M})=>M?{base:e.working_directory,files:new Set(M),mode:e.mode}:[]),a=new Set(g.flatMap(({files:e})=>[...e]));if(a.size>0&&g.length<f.length)for(const{file:e}of u.tests??[])
a.delete(e??"");const s=g.filter(({mode:e})=>e!=="observe"),r=e=>a.has(e)&&s.every(({base:M,files:i})=>i.has(e)||!(0,v.UO)(M,e));return new S(u,[...a],e=>r(e)?"not-run":"unknown")}}),6264:((lt,G,t)=>{
t.d(G,{V:()=>a,v:()=>s});var j=t(81007);const v=/(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/,p=/^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/,S=/(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/,
m=/^(?:case|default)\b/;function u(r){return!S.test(r.slice(-40))||m.test(r)||/\)\s*:.*\]\s*$/.test(r.slice(-200))}function f(r,e){const M=new Map,i=[];let l=0,D="";for(const[B,L]of r.entries()){if(L===
"")continue;const E=e?v.test(D.slice(-2))||p.test(L):D.endsWith("\\");(i.at(-1)?.isBlock??!0)&&(!E||L.startsWith("}"))&&(l=B+1),M.set(B+1,l||B+1);for(const{0:c,index:d}of L.matchAll(/[()[\]{}]/g)){if("\
([{".includes(c)){const O=c==="{"&&e&&u(L.slice(0,d)||D);i.push({isBlock:O,start:l});continue}const y=i.pop();if(!y)return null;l=y.start}D=L}return i.length===0?M:null}function g(r){return r.replace(
/[^\n]+/g,'"').replaceAll(`
`,`\\
`)}function a(r,e){const M=(0,j.eX)(r)?.syntax,i=(M?.mask(e,g,r)??e).split(`
`).map(l=>l.trim());return(M&&f(i,!M.hasNoBlocks))??new Map(i.flatMap((l,D)=>l===""?[]:[[D+1,D+1]]))}function s(r,e,M){const i=a(r,e),l=new Map([...i].map(([E,c])=>[c,E])),D=[],B=new Set(M.flatMap(E=>i.
get(E)??[])),L=[...i.keys()];for(const E of[...B].sort((c,d)=>c-d)){const c=l.get(E)??E,d=D.at(-1);d&&!L.some(y=>y>d[1]&&y<E)?d[1]=Math.max(d[1],c):D.push([E,c])}return D}}),60249:((lt,G,t)=>{t.d(G,{u:()=>j});
function j({hunks:v}){return v.flatMap(({newLine:p,added:S})=>S.map((m,u)=>p+u))}}),9555:((lt,G,t)=>{t.d(G,{Dy:()=>j,GA:()=>u,PV:()=>f,aq:()=>S,cO:()=>v,fC:()=>p,yV:()=>m});const j=80,v=64,p=10,S=100,
m={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],needs:null,allowedSkips:[],baseline:null,
base:null,name:null},u={env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"all"},f={file:null,
detect:!0,tiers:{},checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],guard:"\
fail",prove:"off",burnIn:1,redact:[],export:[],lineOf:()=>null}}),88959:((lt,G,t)=>{t.d(G,{q:()=>S});var j=t(21916);const v=20;function p(m){return[...m].sort().join("")}function S(m,u){if(u.length===
0)return"There is nothing to choose from.";const f=m.toLowerCase(),g=e=>p(e)===p(f)||f.length>2&&e.startsWith(f),a=u.find(g)??(0,j.kp)(f,u),s=g(a)||(0,j.Io)(f,a)<=Math.max(2,f.length/2),r=u.slice(0,v).
join(", ")+(u.length>v?", \u2026":"");return`${s?`Did you mean "${a}"? `:""}Use one of: ${r}.`}}),32500:((lt,G,t)=>{t.d(G,{F:()=>u});const j=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,v={a:"\x07",b:"\
\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function p(f){return f.startsWith('"')?f.slice(1,f.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(a,s,r)=>s?String.fromCharCode(parseInt(s,8)):v[r]??r):f.replace(/\t$/,"")}
function S(f){const g=[];for(const a of f){const s=j.exec(a);s?g.push({oldLine:Number(s[1]),newLine:Number(s[3]),removed:[],added:[]}):a.startsWith("-")?g.at(-1)?.removed.push(a.slice(1)):a.startsWith(
"+")&&g.at(-1)?.added.push(a.slice(1))}return g}function m(f){const[g="",...a]=f.split(`
`),s=a.findIndex(i=>i.startsWith("@@")),r=s<0?a:a.slice(0,s),e=i=>r.find(l=>l.startsWith(i))?.slice(i.length),M=g.slice(0,(g.length-1)/2);return{oldPath:e("new file mode")?null:p(e("rename from ")??M),
path:e("deleted file mode")?null:p(e("rename to ")??M),hunks:S(a)}}function u(f){return`
${f}`.split(`
diff --git `).slice(1).map(m)}}),68358:((lt,G,t)=>{t.d(G,{E:()=>yt});var j=t(37830),v=t(32500),p=t(25287),S=t(59999),m=t(69757),u=t(7801);const f=2,g=1e3;function a(h,{tree:P,redactor:x}){const U=(0,p.
D)(P,x);let N=g;return h.map(H=>{const{kind:st,file:et,line:ht}=H;if(st!=="test"||et===null||ht===null||N--<=0)return H;const jt=U(et,{first:ht-f,last:ht+f});return jt&&jt.first_line+jt.lines.length>ht?
{...H,excerpt:jt}:H})}async function s(h,P){if(h.findings.every(({file:st})=>st===null))return{};const x=a(h.findings,P),{change:U,cancel:N,gitLogin:H}=P.host;return U?.event!=="pull-request"||N.aborted?
{replace:{findings:x}}:{replace:{findings:await M(x,P.root,U,H)}}}function r(h,{hunks:P}){let x=0;for(const{oldLine:U,removed:N,added:H}of P){if(h<U||h===U&&N.length===0)break;if(h<U+N.length)return null;
x+=H.length-N.length}return h+x}function e(h,P){const x=(H=null)=>H===null||P.path===null?null:r(H,P),U={file:P.path,line:x(h.line),end_line:x(h.end_line)??void 0};return U.file===h.file&&U.line===h.line&&
U.end_line===h.end_line?h:{...h,on_head:U}}async function M(h,P,x,U){const H=(0,m.Qo)(P)?.parents[1]===x.headSha?await(0,S.B)({root:P,login:U},x.headSha,[...u.M,"HEAD"]):null;if(!H)return h;const st=new Map(
(0,v.F)(H).map(et=>[et.oldPath,et]));return h.map(et=>{const ht=et.file!==null&&st.get(et.file);return ht?e(et,ht):et})}var i=t(36091),l=t(21112),D=t(35720),B=t(6644),L=t(43228),E=t(99325),c=t(93654);
const d=(0,l.kw)("no-records","No job left a record, so only the results of the jobs count. Tiergate does not know which tests ran.");function y({steps:h,left_out:P}){const x=new Set(h.map(N=>N.planned_id)),
U=({status:N})=>+(N==="unaffected");return(0,B.pD)(P.toSorted((N,H)=>U(H)-U(N)),({id:N})=>N).filter(({id:N})=>!x.has(N))}function O(h){return h.flatMap(({tiers:P})=>P).flatMap(({name:P,status:x})=>x===
"not-selected"?{name:P,status:"blocked"}:[])}function R(h,{needs:P}){const x=h.map(({run:U})=>U.mode==="observe"?[]:(0,c.GP)(U.selection));return h.length===0&&!P||x.includes(null)?null:L.iB.filter(U=>x.
some(N=>N?.includes(U)))}function Q(h,{legs:P,inputs:x}){const U=x.coverageTarget,N=U?(0,l.Cv)("coverage",(0,E.o)(h.coverage,U)):l.CQ,H=N.reasons.length>0?[{name:"coverage",status:"failed"}]:[];P.length===
0&&H.push(...(0,c.M7)("not-selected"));const st=P.flatMap(ht=>ht.tiers).filter(({status:ht})=>ht!=="not-selected"&&ht!=="unavailable").map(({name:ht})=>ht),et=(0,c.s1)({tiers:(0,c.z$)({...h,tiers:[...h.
tiers,...H]}),selected:st,asked:x.tiers??R(P,x)});return{...(0,l.bn)([N,et,P.length===0?d:l.CQ]),tiers:H}}var I=t(24325),w=t(9812),z=t(12165),V=t(24334);function ct([{project:h,coverage_target:P}],x){
return(0,E.o)(x?.projects.find(({directory:U})=>U===h)??null,P)}function ut(h,{steps:P},x){const U=h.filter(st=>st.every(({reasons:et})=>et.length===0)).map(st=>({group:st,judgement:x(st)})),N=new Map,
H=[];for(const{group:st,judgement:et}of U.filter(({judgement:ht})=>ht.reasons.length>0)){const ht={status:"failed",reasons:et.reasons.map(w.$N)};for(const jt of st)N.set(jt,{...jt,...ht});H.push((0,z.
u8)({...st[0],...ht}))}return{...(0,l.bn)(U.map(({group:[st],judgement:et})=>(0,l.Cv)(st.planned_id??st.id,et))),replace:{steps:P.map(st=>N.get(st)??st)},findings:H}}function gt(h){const P=h.steps.filter(
({tier:U,shard:N})=>U==="coverage"&&!N),x=(0,B.c1)(P,({project:U})=>U).filter(U=>U.length>1);return ut(x,h,U=>ct(U,h.coverage))}function K(h){const P=(0,B.c1)(h.steps.filter(({shard:x})=>x),x=>x.planned_id);
return ut(P,h,x=>{const U=(0,I.W_)(x.map(N=>N.counts));return(0,l.bn)([U&&!x[0].allow_empty?(0,V.PP)(U):l.CQ,x[0].tier==="coverage"?ct(x,h.coverage):l.CQ])})}var Z=t(36721),q=t(4461);const ft={typecheck:"\
lint",unit:"tests",integration:"tests",e2e:"tests",coverage:"coverage",lint:"lint",mutation:"mutation"};function rt(h,P,x="passed"){return{tier:h,judgement:P,status:P.reasons.length>0?"failed":x}}function pt({
counts:h,failOnFlaky:P,anyUnreadable:x,kinds:U}){if(!h)return x&&U.size===0?[rt("unit",l.CQ,"blocked")]:[];const N=(0,l.bn)([(0,V.$)(h),(0,V.PP)(h),(0,V.$T)(h,P)]);return[rt("unit",N,x?"blocked":"pass\
ed")]}function Pt({asked:h,kinds:P}){return(h??[]).filter(U=>!P.has(ft[U])).map(U=>rt(U,(0,l.wv)("report-absent",`The tiers input names ${U}, but no report of that kind was read.`)))}function vt(h){const{
kinds:P,coverage:x,target:U}=h,N=h.findings.filter(({kind:ht,level:jt})=>ht==="diagnostic"&&jt==="error").length,H=(0,l.kw)("coverage-unmeasured",`The coverage target is ${U}%, but no coverage report \
was given.`),st=N>0?(0,l.wv)("diagnostics",`${(0,q.hS)(N,"diagnostic")} of level error.`):l.CQ,et=h.anyMutants?l.CQ:(0,l.kw)("mutants-unmeasured","The mutation report contains no tested mutant.");return[
...Pt(h),...pt(h),...P.has("coverage")?[rt("coverage",(0,E.o)(x,U))]:[],...!P.has("coverage")&&U!==null?[rt("coverage",H,"not-selected")]:[],...P.has("lint")?[rt("lint",st)]:[],...P.has("mutation")?[rt(
"mutation",et)]:[]]}var St=t(82420),xt=t(91933);const Wt=/^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/,
Ft=/^\.(github|circleci|gitlab|travis)|(^|\/)(\.env[^/]*|tox\.(ini|toml)|pyproject\.toml|turbo\.json)$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/,Lt=5e3;function wt(h,{project:P},{output:x,
tree:U}){const N=new Set(h.filter(et=>!Wt.test(et))),H=et=>{for(const ht of N)et.includes(ht)&&et.split(/\W+/).includes(ht)&&N.delete(ht)};H(x);const st=N.size>0?U.files.filter(et=>(0,xt.UO)(P,et)&&!Ft.
test(et)):[];for(const et of st.slice(0,Lt))N.size>0&&H(U.read(et)??"");return h.filter(et=>!N.has(et))}function Kt({ci:h,steps:P,tests:x},U){return P.filter(H=>H.served_by===null&&!H.leg&&(H.status===
"failed"||H.counts?.skipped)).flatMap(H=>{const st=h.filter(Mt=>Mt.steps.includes(H.id)),et=Mt=>H.status==="failed"&&st.some(Qt=>!Qt[Mt])?[]:(0,B.pD)(st.flatMap(Qt=>Qt[Mt]??[])),ht=x.filter(Mt=>Mt.step===
H.id),jt=[H.output_tail,...ht.flatMap(Mt=>[Mt.error_message,Mt.stack_trace])].join(`
`),Bt=wt(et("variables"),H,{output:jt,tree:U}),bt=[et("first").length>0&&`CI first runs ${et("first").map(Mt=>`\`${Mt}\``).join(", ")}.`,et("services").length>0&&`CI starts the services ${et("services").
join(", ")}.`,Bt.length>0&&`CI sets ${Bt.join(", ")}.`].filter(Boolean),Gt=H.status==="failed"?"it failed":"it skipped tests";return bt.length>0?{code:"ci-hint",step:H.id,text:`${bt.join(" ")} This ru\
n did not do that, which may be why ${Gt}.`}:[]})}var Nt=t(25697),Ut=t(34692),At=t(23803),b=t(15582);const X=[{modes:["run"],apply:(h,{history:P})=>P.selection?.fingerprintSteps(h)},{modes:["report"],
apply:k},{modes:["audit"],apply:async(h,P)=>(await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.bind(
t,54029))).auditResults(h,P)},{modes:["merge"],apply:tt},{modes:["run","observe"],apply:gt},{modes:["merge"],only:"whole",apply:K},{modes:["merge"],only:"whole",apply:({steps:h,tests:P})=>(0,D.Q)(h,P??
[])},{modes:["run","plan","merge","observe"],apply:_},{modes:["observe"],apply:async(h,P)=>(await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),t.e(3817),t.e(
3984),t.e(3251)]).then(t.bind(t,62584))).judgeUnobservedTests(h,P)},{modes:["run","merge"],only:"whole",apply:async(h,{settings:P})=>(await t.e(1682).then(t.bind(t,51682))).judgeUnrun(h,P)},{modes:["r\
un","plan"],only:"whole",apply:J},{modes:["merge"],only:"whole",apply:(h,{jobs:P=[],settings:x})=>Q(h,{legs:P,inputs:x.inputs})},{modes:["run"],apply:async(h,P)=>P.lastFailures&&(await t.e(1548).then(
t.bind(t,91548))).saveFailures(P.lastFailures,h,P)},{modes:["run","merge"],apply:Y},{modes:["run","merge"],only:"whole",apply:it},{modes:["run","merge"],only:"whole",apply:({proof:h},{host:P})=>(0,Z.eB)(
h,P.change)},{modes:["run","plan","observe"],apply:at},{modes:["run","report","merge","observe"],apply:j.lZ},{modes:["run"],only:"leg",apply:j.Dn},{modes:["run","report","merge","observe"],only:"whole",
apply:j.qc},{modes:["run","report","plan","audit","observe"],apply:s},{modes:["run","merge","observe"],only:"whole",apply:dt},{modes:Ut.FN,apply:async(h,{baseline:P})=>P?(await Promise.all([t.e(9691),
t.e(5798),t.e(3332)]).then(t.bind(t,65798))).compareWithBaseline(h,P):void 0},{modes:Ut.FN,apply:async(h,P)=>P.history.isOn&&!h.run.cancelled?(await Promise.all([t.e(8815),t.e(8081),t.e(9691),t.e(4204),
t.e(9593),t.e(6754),t.e(4687),t.e(1044)]).then(t.bind(t,6475))).saveRun(h,P,P.history):void 0}];function k(h,{reports:P,settings:x}){const U={failOnFlaky:x.config.failOnFlaky,asked:x.inputs.tiers},N=P?
vt({...h,...P,...U}):[],H=[...(0,c.M7)("not-selected"),...N.map(({tier:st,status:et})=>({name:st,status:et}))];return{...(0,l.bn)(N.map(({judgement:st})=>st)),tiers:H}}function tt(h,{jobs:P=[],isIncomplete:x,
settings:U}){const N=U.inputs.coverageTarget,H=h.coverage&&N?(0,b.N)([h.coverage],N):h.coverage;return{tiers:x?O(P):[],replace:{left_out:y(h),coverage:H}}}async function _(h,P){const{mode:x}=P.settings.
inputs;if(x==="merge")return P.isIncomplete?void 0:{unrun_files:P.ledger.unrunFiles()};if(!(x==="plan"&&(0,At.PJ)(h).length===0))return(await t.e(1682).then(t.bind(t,51682))).unrunFilesPart(P.ledger,P)}
function J(h,{selectedTiers:P=[],settings:x}){const U=[...P,...(0,At.PJ)(h).map(({tier:H})=>H)],N=h.run.selection?.failed?[]:(0,c.GP)(x.inputs);return(0,c.s1)({tiers:(0,c.z$)(h),selected:U,asked:N})}function Y(h,{
tree:P}){const{ci:x,steps:U,tests:N}=h;if(!x)return;const H=Kt({ci:x,steps:U,tests:N?.notable??[]},P),st=h.notes.filter(({code:et,step:ht})=>et!=="hint"||!H.some(jt=>jt.step===ht));return{notes:H,replace:{
notes:st}}}function it(h,{host:P,settings:x}){const U=h.ci&&(0,i.Hh)(h.ci,(0,i.PD)((0,At.Sx)(h)));if(!U||P.job||(0,Nt.wg)(U))return U&&{replace:{ci:U}};const N=U.filter(H=>(0,Nt.gb)(H)||(0,xt.UO)(x.workspace.
base,H.directory));return{...(0,i.Ws)(N),replace:{ci:U}}}async function at(h,{guard:P,ledger:x,baseline:U}){const{findings:N=[],...H}=await P?.(h,x,U)??{};return{...H,replace:{findings:[...N,...h.findings]}}}
async function dt({change:h},P){return P.baseline||P.givenBaseline===null||!P.history.isOn||!P.host.change||!h||(await P.history.earlierRuns()).store?.fault!==null?void 0:{notes:[{code:"no-baseline",text:`\
The history has no run of the base commit ${h.base.slice(0,7)}, so the tests were not compared with it. If this workflow does not run on pushes to the base branch, add that trigger.`}]}}async function nt({
change:h},P){const{givenBaseline:x,history:U,host:N,settings:H}=P;if(H.inputs.mode==="plan")return null;if(x!==void 0)return x;const st=h?.base??N.change?.baseSha;return U.isOn&&st?U.baselineAt(st):null}
async function yt(h,P){let x=(0,b.A)(h);const U=P.ledgerOf?.(x)??new St.O(x,[],()=>"unknown"),N={...P,ledger:U,baseline:await nt(x,P)},H=x.run.leg?"leg":P.isIncomplete?"incomplete":"whole";for(const{modes:st,
only:et=H,apply:ht}of X){if(!st.includes(P.settings.inputs.mode)||et!==H)continue;const{replace:jt,...Bt}=await ht(x,N)??{};x=(0,b.A)([{...x,...jt},Bt])}return x}}),37057:((lt,G,t)=>{t.d(G,{F:()=>p,H:()=>v});
var j=t(69757);function v({host:S,root:m}){const u=S.commit?null:(0,j.s0)(m,["rev-parse","--verify","HEAD"])?.toString().trim();return u?{run:{commit:{sha:u,blob_url:""}}}:{}}async function p(S,m){let u=await S.
next();for(;!u.done;u=await S.next())m.push(u.value);return u.value}}),22985:((lt,G,t)=>{t.d(G,{U:()=>kt,execute:()=>hn});var j=t(48161),v=t(76760),p=t(83209),S=t(24546),m=t(72859),u=t(21112),f=t(68977),
g=t(6644),a=t(24325),s=t(24307),r=t(91933),e=t(31650);function M(T){const n=(0,r.bV)(T),o=n.lastIndexOf(".");return o>0?n.slice(0,o):n}class i{open;opened;byStem;byDirectory;constructor(n){this.open=n}get tree(){
return this.opened??=this.open()}linesOf=(0,s.ZU)(n=>this.read(n)?.replace(/\n$/,"").split(`
`)??null,200);hasDirectory=(0,s.ZU)(n=>this.tree.files.some(o=>(0,r.UO)(n,o)));has(n){return this.tree.has(n)}read(n){return this.tree.read(n)}withStem(n){return(this.byStem??=(0,g.$z)(this.tree.files,
M)).get(n)??[]}named(n){return this.withStem(M(n)).filter(o=>(0,r.bV)(o)===n)}directlyIn(n){return(this.byDirectory??=(0,g.$z)(this.tree.files,r.jt)).get(n)??[]}}function l(T){return T==="."||T===""?[
"."]:[T,...l((0,r.jt)(T))]}function D(T,n){for(const o of l(n)){const $=T.filter(C=>(0,r.UO)(o,C));if($.length>0)return $.length===1?$[0]??null:null}return null}const B=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
function L(T){try{return decodeURIComponent(T)}catch{return T}}function E(T){const n=T.trim().replaceAll("\\","/"),o=/^file:(?:\/\/[^/]*)?([^?#]*)/.exec(n)?.[1],$=o===void 0?n.replace(/^webpack:\/\/[^/]*\//,
""):L(o);return v.posix.normalize($).replace(/^\/?(?:\?\/)?([a-z]):\//i,(C,F)=>`${F.toUpperCase()}:/`)}function c(T){return/^(?:[A-Z]:)?\//.test(T)}function d(T){return B.test(T)}function y(T,n){let o=0;
for(;o<T.length&&T.at(-1-o)===n.at(-1-o);)o++;return o}const O=/\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/,R=/^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m,Q=3;function I(T){
return T.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function w(T,n,o){return R.exec(T.read(n)??"")?.[1]?.replaceAll("\\",".")===o}function z(T,n){const o=n.at(-1)??"",$=[...new Set([o,I(o)])].
flatMap(W=>T.withStem(W)).filter(W=>O.test(W)&&(0,f.yd)(W)),C=$.filter(W=>y(n,W.replace(O,"").split("/"))===n.length);if(C.length>0)return C;const F=n.slice(0,-1),A=n.filter(W=>W!=="Elixir");return $.
filter(W=>{if(w(T,W,F.join(".")))return!0;const ot=new Set(T.read(W)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));return ot.has(A.join("."))||ot.has(A.join("::"))||W.endsWith(".rb")&&ot.has(
o)})}function V(T,n,o){const $=n.replace(/[$+([].*/,"").split(/::|[.\\/]/);for(let C=$.length;C>0&&C>=$.length-Q&&!(C===1&&!(0,f.yd)(`${$[0]}.class`));C--){const F=z(T,$.slice(0,C));if(F.length>0)return D(
F,o)}return null}const ct=/^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/,ut=/(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/,
gt=T=>({file:T,candidates:[]});function K(T){if(!/^https?:\/\//i.test(T)||!URL.canParse(T))return T;const{pathname:n,searchParams:o}=new URL(T);return`file:///host/repository/${o.get("path")??n.replace(
/^\//,"")}`}function Z(T,n){const[o,$]=T.map(C=>({item:C,points:n(C)})).sort((C,F)=>F.points[0]-C.points[0]||F.points[1]-C.points[1]);return o&&String(o.points)!==String($?.points)?o.item:null}class q{index;paths;readInstalled;constructor(n,o,$){
this.index=n,this.paths=o,this.readInstalled=$}find({file:n,sources:o=[],groups:$=[],lines:C},F){const{directory:A}=F,W=E(K(n)),ot=c(W)?[]:o.map(mt=>E(`${mt||"."}/${W}`)),Ct=[...ot,W].map(mt=>this.sourceOfCopy(
mt,A)).find(Boolean);if(Ct)return Ct;const $t=ot.filter(mt=>mt!==W).map(mt=>this.paths.resolve(mt,A)),Ot=[...new Set($t.filter(mt=>mt!==null))],Et=Ot.length>0?Ot:this.endingIn(W);if(Ot.length===1)return gt(
Ot[0]??null);if(Et.length<2)return gt(this.paths.resolve(W,A));if($.length>0)return{file:this.ofGroup(Et,$),candidates:Et};const Dt=()=>Ot.length>0?null:this.paths.resolve(W,A);return{file:ft(Et,W,F.report??
"")??Dt()??this.withCodeOn([...C?.keys()??[]],Et),candidates:Et}}withCodeOn(n,o){const $=o.filter(C=>n.every(F=>this.index.linesOf(C)?.[F-1]?.trim()));return $.length===1?$[0]??null:null}endingIn(n){return this.
index.named((0,r.bV)(n)).filter(o=>o===n||o.endsWith(`/${n}`))}sourceOfCopy(n,o){const[,$,C]=ct.exec(n)??[],F=C&&!this.index.has(n)?this.endingIn(C):[];if(F.length===0)return null;const A=this.readInstalled(
c(n)?n:(0,r.uJ)(o,n));if(A===null&&!$)return null;const W=F.filter(ot=>A===null||this.index.read(ot)===A);return W.length===1?gt(W[0]??null):$?{file:null,candidates:F}:null}ofGroup(n,o){for(const $ of o.
toReversed()){const C=n.filter(A=>this.artifactOf(A)===$),F=C.length>0?C:n.filter(A=>A.split("/").includes($));if(F.length===1)return F[0]??null}return null}artifactOf(n){const o=l((0,r.jt)(n)).map(C=>(0,r.
uJ)(C,"pom.xml")).find(C=>this.index.has(C)),$=o&&this.index.read(o)?.replace(/<parent>[^]*?<\/parent>/,"");return/<artifactId>\s*([^<\s]+)/.exec($??"")?.[1]}}function ft(T,n,o){const $=new Set([...o.
split("/"),(0,r.bV)(o).split(".")[0]]),C=T.map(A=>({file:A,folders:A.slice(0,-n.length-1).replace(ut,"").split("/")})).filter(({folders:A})=>A.at(-1)&&$.has(A.at(-1)));return Z(C,({folders:A})=>[new Set(
A.filter(W=>$.has(W))).size,-A.filter(W=>!$.has(W)).length])?.file??null}var rt=t(38005);const pt=/\.[cm]?[jt]sx?$/,Pt=/(?:\b[fx]?(?:test|it|describe|suite|context|specify)(?:\.\w+)*|[)`])\(\s*(["'`])((?:\\.|(?!\1)[^\\\n]){1,500})\1\s*,/g,
vt=/%[sdifjop#]|\$\{[^}]*\}|\$[\w.#]+/,St=3;function xt(T,n){const o=T.split(vt);return o.length>St+1||!o.join("").trim()?!1:new RegExp(`^${o.map(rt.K).join(".*")}$`).test(n)}function Wt({name:T,suite:n},o,$){
if(!pt.test(o))return;const C=[...$.matchAll(Pt)].map(({2:Ot="",index:Et})=>({text:Ot.replace(/\\(.)/g,"$1"),index:Et})),F=Ot=>{const Et=C.filter(({text:Dt})=>Dt===Ot);return(Et.length>0?Et:C.filter(({
text:Dt})=>xt(Dt,Ot))).map(({index:Dt})=>Dt)},A=F(T),[W,ot]=F(n.at(-1)??""),Ct=W!==void 0&&ot===void 0?A.find(Ot=>Ot>W):void 0,$t=A.length===1?A[0]:Ct;return $t===void 0?void 0:$.slice(0,$t).split(`
`).length}const Ft=/\.(?:Log|Skip)f?\(/,Lt=/\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;function wt(T){const n=T.filter(({kind:o,source:$})=>o==="go-log"&&!Ft.test($));return[...n.filter(({source:o})=>Lt.
test(o)),...T.filter(({kind:o})=>o==="call"),...n.reverse(),...T.filter(({kind:o})=>o==="mention")]}function Kt(T,n){const o=wt(T);return o.find(({file:$})=>$===n)??o.find(({file:$})=>(0,f.yd)((0,r.bV)(
$)))??o.find(({file:$})=>(0,f.yd)($))??o[0]}const Nt=600,Ut=/[:( ]\d/,At=/^[ \t]{0,40}(?:Caused by:|\[cause\]:|The above exception was the|During handling of the above)/m,b=/^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/,
X=/^([^\s:]+\.go):(\d+):(?: |$)/,k=[/^(?:E +)?File "([^"]+)", line (\d+)/,/\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/,/^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/,
/^#\d+ (.+?\.php)\((\d+)\)/,/^(\S+\.dart) (\d+):\d+/,/panicked at (?:'.*', )?(.+?\.rs):(\d+)/,/^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/],tt=/^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/,
_=/(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;function J(T){const n=T.slice(T.lastIndexOf(" ")+1);return n===T||/^(?:[A-Za-z]:|file:)?[\\/]/.test(
T)?[T]:[T,n]}function Y(T){const[,n,o,$]=b.exec(T)??[];if(o)return[{paths:[[...n?.split(".")??[],o].join("/")],line:Number($),kind:"call",packageName:n}];const[,C,F]=X.exec(T)??[];if(C)return[{paths:[
C],line:Number(F),kind:"go-log"}];for(const A of[...k,tt]){const[,W,ot]=A.exec(T)??[];if(W)return[{paths:J(W),line:Number(ot),kind:A===tt?"mention":"call"}]}return[...T.matchAll(_)].map(([,A="",W])=>({
paths:[A],line:Number(W),kind:"mention"}))}function it({paths:T}){return T.some(n=>n.endsWith(".py"))}function at(T){return T.split(At)}function dt(T){const n=T.replace(/\n[ \t]{0,40}Line: (?=\d)/g,":").
split(`
`).map(o=>o.trim().slice(0,Nt).replaceAll("	"," ")).filter(o=>Ut.test(o)).flatMap(Y);return[...n.filter(it).reverse(),...n.filter(o=>!it(o))]}const nt=/^module[ \t]+"?([^\s"]+)/m,yt=/^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
class h{index;modules;constructor(n){this.index=n}pathOf(n){this.modules??=this.findModules();const o=this.modules.find(({path:$})=>n===$||n.startsWith(`${$}/`));return o?(0,r.uJ)(o.directory,`.${n.slice(
o.path.length)}`):null}declarationOf(n,o){const $=this.pathOf(n);return $===null?void 0:this.testsIn($).get(o.split("/",1)[0]??"")??void 0}findModules(){return this.index.named("go.mod").flatMap(n=>{const o=nt.
exec(this.index.read(n)??"")?.[1];return o?[{path:o,directory:(0,r.jt)(n)}]:[]}).sort((n,o)=>o.path.length-n.path.length||n.directory.length-o.directory.length)}testsIn=(0,s.ZU)(n=>{const o=new Map;for(const $ of this.
index.directlyIn(n).filter(C=>C.endsWith("_test.go")))this.index.linesOf($)?.forEach((C,F)=>{const A=yt.exec(C)?.[1];A&&o.set(A,o.has(A)?null:{file:$,line:F+1})});return o})}class P{index;go;root;constructor(n,o,$){
this.index=n,this.go=o,this.root=E(`${$}/`)}resolve(n,o){const $=E(n);if($.startsWith(this.root)){const C=$.slice(this.root.length);return this.index.has(C)?C:null}return c($)?this.byEnding($,o):this.
exactly($,o)??this.byImportPath($)??this.byEnding($,o)}isDependency(n){const o=E(n);return d(o.startsWith(this.root)?o.slice(this.root.length):o)}exactly(n,o){return l(o).map(C=>(0,r.uJ)(C,n)).find(C=>!/^\.\.(?:\/|$)/.
test(C)&&this.index.has(C))??null}byImportPath(n){const o=n.endsWith(".go")?this.go.pathOf(n):null;return o!==null&&this.index.has(o)?o:null}byEnding(n,o){if(this.isDependency(n))return null;const $=n.
split("/").filter(A=>A!==".."),C=this.index.named((0,r.bV)(n)).map(A=>({file:A,fit:this.fit(A,$)})),F=C.reduce((A,{fit:W})=>Math.max(A,W),0);return F===0?null:D(C.filter(({fit:A})=>A===F).map(({file:A})=>A),
o)}fit(n,o){const $=n.split("/"),C=y($,o);if(C===o.length)return 2*C;const F=o.at(-1-C)??"",A=c(`${o[0]}/`);return C===$.length?A||C>1&&!F.includes(" ")?2*C+1:0:A&&(C>1||o.length<=3)&&!this.index.hasDirectory(
(0,r.uJ)(...$.slice(0,-1-C),F))?2*C:0}}var x=t(98995);const U=/\.[cm]?js$/,N=/^\/\/[#@] sourceMappingURL=(\S+)/gm,H=/^data:[^,]*;base64,/,st=50;class et{index;paths;root;constructor(n,o,$){this.index=
n,this.paths=o,this.root=$}mapOf=(0,s.ZU)(n=>U.test(n)?this.load(n):null,st);sourceOf(n){const o=this.mapOf(n),[$,C]=o?.sources??[];return o&&$&&!C?o.fileOf($):null}original({file:n,line:o},$){const C=this.
mapOf(n);if(!C)return;const F=$?$-1:this.index.linesOf(n)?.[o-1]?.search(/\S/)??0,A=C.map.findEntry(o-1,F);if(!("originalSource"in A)||!A.originalSource||A.generatedLine!==o-1)return;const W=C.fileOf(
A.originalSource);return W?{file:W,line:A.originalLine+1,column:A.originalColumn+1}:void 0}stack(n,o){return n.replace(/^\s*at .*\.[cm]?js:\d+:(\d+)\)?$/gm,($,C)=>{const[{paths:[F=""]=[],line:A=0}={}]=dt(
$),W=F&&o(F),ot=W&&this.original({file:W,line:A},Number(C));return ot?$.replace(`${F}:${A}:${C}`,()=>`${this.root}/${ot.file}:${ot.line}:${ot.column}`):$})}load(n){const o=[...(this.index.read(n)??"").
matchAll(N)].at(-1)?.[1];if(!o)return null;try{const $=H.test(o),C=$?n:(0,r.uJ)((0,r.jt)(n),decodeURIComponent(o)),F=$?Buffer.from(o.replace(H,""),"base64").toString():this.index.read(C),A=JSON.parse(
F??""),W=ot=>{const Ct=A.sourceRoot?`${A.sourceRoot}/${ot}`:ot,$t=this.paths.isDependency(Ct)?null:this.paths.resolve(Ct,(0,r.jt)(C));return $t===n?null:$t};return{map:new x.SourceMap(A),sources:Array.
isArray(A.sources)?A.sources:[],fileOf:W}}catch{return null}}}function ht(T,n){let o;const $=(0,s.ZU)(C=>{o??=[...new Set(T().flatMap(W=>W.split("/")))];const[F=C,...A]=o.filter(W=>n(W)===C);return A.
length===0?F:C});return C=>C.includes("*")?C.replace(/[^/\\]+/g,F=>F.includes("*")?$(F):F):C}const jt=/^(?:Test|Example|Fuzz|Benchmark)/;class Bt{index;unmask;go;paths;covered;maps;constructor(n,o,$){
this.index=n,this.unmask=$,this.go=new h(n),this.paths=new P(n,this.go,o),this.maps=new et(n,this.paths,o),this.covered=new q(n,this.paths,C=>(0,e.EW)((0,v.resolve)(o,C)))}from=(0,s.ZU)(n=>({fileOfPath:(0,s.
ZU)(o=>this.paths.resolve(this.unmask(o),n)),fileOfFrame:(0,s.ZU)(o=>this.paths.isDependency(o)?null:this.paths.resolve(this.unmask(o),n)),fileOfContainer:(0,s.ZU)(o=>V(this.index,o,n))}));resolve(n,o){
return this.from(o).fileOfPath(n)}coveredFile(n,o){return this.covered.find({...n,file:this.unmask(n.file)},o)}placeOf(n,o){const{container:$}=n,C=n.file?this.from(o).fileOfFrame(n.file):null,F=!C&&$&&
jt.test(n.name)?this.go.declarationOf($,n.name):void 0,A=C??F?.file??this.containerFile($,o);if(!(0,a.N6)(n)&&!n.flaky)return{file:A,line:null,testFile:A};const W=n.stack&&this.maps.stack(n.stack,this.
from(o).fileOfFrame),ot=(A&&this.maps.sourceOf(A))??A,Ct={test:n,testFile:ot,directory:o},$t=(It="")=>Kt(this.ownFrames(It,Ct),ot),Ot=It=>{const mt=this.checked(C,It);return mt&&(this.maps.original(mt)??
mt)},Et=(ot===A?void 0:$t(W))??Ot(n.failedLine)??$t(W)??$t(n.message)??Ot(n.declaredLine)??F??this.checked(ot,ot?Wt(n,ot,this.index.read(ot)??""):void 0);if(!Et)return{file:ot,line:null,testFile:A};const Dt=this.
raisedAt(W??"",Ct).filter(({file:It,line:mt})=>It!==Et.file||mt!==Et.line);return{file:Et.file,line:Et.line,testFile:A??((0,f.yd)(Et.file)?Et.file:null),...Dt.length>0&&{raisedAt:Dt},...W!==n.stack&&{
stack:W}}}containerFile(n,o){return n&&!n.includes(" ")?this.from(o).fileOfContainer(n):null}checked(n,o){if(!(n===null||!o))return o<=(this.index.linesOf(n)?.length??1/0)?{file:n,line:o}:void 0}ownFrames(n,o){
return dt(n).flatMap($=>{const C=this.checked(this.fileOf($,o),$.line);return C?[{...C,kind:$.kind,source:this.index.linesOf(C.file)?.[C.line-1]??""}]:[]})}raisedAt(n,o){const $=at(n).flatMap(C=>this.
ownFrames(C,o).find(({kind:F})=>F==="call")??[]);return(0,g.pD)($,({file:C,line:F})=>`${C}:${F}`).map(({file:C,line:F})=>({file:C,line:F}))}fileOf(n,{test:o,testFile:$,directory:C}){for(const F of n.paths.
map(this.unmask)){if($&&`/${$}`.endsWith(`/${E(F)}`))return $;if(n.kind==="go-log"&&!F.includes("/")){const W=this.go.pathOf(o.container??"")??($&&(0,r.jt)($));if(W)return this.index.directlyIn(W).find(
ot=>(0,r.bV)(ot)===F)??null}const A=this.from(C).fileOfFrame(F)??this.fileInPackage(F,n.packageName,C);if(A)return A}return null}fileInPackage(n,o,$){if(!o)return null;const C=this.index.named((0,r.bV)(
n));return D(C.filter(F=>w(this.index,F,o)),$)}}function bt(T,n,o=$=>$){const $=ht(()=>[E(n),...T().files],o);return new Bt(new i(T),n,$)}var Gt=t(9555),Mt=t(28734),Qt=t(34692),Zt=t(15582),Xt=t(91522),
qt=t(75380),_t=t(30244),Ht=t(40515),tn=t(41810);class nn{progress;open=0;turn=Promise.resolve();constructor(n){this.progress=n}async show({title:n,work:o,outcome:$}){const{progress:C}=this,F=this.open++>
0?new tn.Q:null;F||C.begin(n);const A=o(W=>F?void F.write(W):C.output(W));return this.turn=Promise.allSettled([A,this.turn]).then(async([W])=>{F&&C.begin(n);for(const $t of F?.read()??[])await C.output(
$t);F?.discard();const{line:ot,passed:Ct}=W.status==="fulfilled"?$(W.value):{line:`${n} broke off`,passed:!1};C.end(ot,Ct),this.open--}),F||await this.turn,A}async finish(){await this.turn}}var Jt=t(99768),
Yt=t(23244),en=t(68358),sn=t(37057),on=t(43328),rn=t(99349);const an={run:async()=>(await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.
e(3984),t.e(5848),t.e(319)]).then(t.bind(t,319))).performRun,report:async()=>(await Promise.all([t.e(795),t.e(2222)]).then(t.bind(t,62222))).performReport,plan:async()=>(await Promise.all([t.e(8815),t.
e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(3817),t.e(9422)]).then(t.bind(t,75455))).performPlan,merge:async()=>(await Promise.all([t.e(9691),t.e(795),t.e(7825)]).then(t.bind(t,27825))).
performMerge,observe:async()=>(await Promise.all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(795),t.e(3817),t.e(3984),t.e(3251)]).then(t.bind(t,62584))).performObserve,audit:async()=>(await Promise.
all([t.e(8815),t.e(8081),t.e(546),t.e(244),t.e(4204),t.e(9593),t.e(513),t.e(8881),t.e(795),t.e(3817),t.e(3984),t.e(5848),t.e(4029)]).then(t.bind(t,54029))).performAudit},ln=["run","report","plan","obs\
erve"];async function*cn(T){const{mode:n,baseline:o}=T.settings.inputs,$=o===null?void 0:(await Promise.all([t.e(9691),t.e(5798),t.e(3332)]).then(t.bind(t,65798))).openBaseline(o,T);n!=="report"&&n!==
"merge"&&(0,Ht.N0)(T.outputDirectory,T.settings.config.export);const C=ln.includes(n)?(0,rn.J)(T):null,F=C===null?void 0:await(await t.e(7052).then(t.bind(t,7052))).openBase(C,T);yield*[F?.part??{},$?.
part??{}];const A={...T,change:F?.change},W={...A,history:new on.B(A,$?.record??null)},ot=yield*(await an[n]())(W);return{...W,...ot,guard:F?.guard,givenBaseline:$?.baseline}}function kt(T){return T instanceof
Mt.Problem?T.blocker:(0,Jt.b$)(T)?(0,Mt.RS)((0,Mt.messageOf)(T)):{cause:`Tiergate itself failed: ${(0,Mt.messageOf)(T)}.`,remedy:"Please report this, with the stack that TIERGATE_DEBUG=1 adds to the n\
otes.",category:"RUNTIME_ERROR"}}function dn(T,n){const o=Qt.FN.find(C=>C===(0,m._)(T,"mode")?.toLowerCase())??Gt.yV.mode,$={...Gt.yV,mode:o,name:(0,m._)(T,"name")};return{workspace:{root:n.directory,
base:"."},inputs:$,config:Gt.PV}}function un(T,n){const o=kt(T),{cause:$,remedy:C,file:F=null,line:A=null}=o;return{...(0,u.Z5)(o),findings:[{kind:"run",severity:"Critical",level:"error",title:"Tierga\
te could not run",message:`${$} ${C}`,file:F,line:A,step:null}],notes:n.env.TIERGATE_DEBUG?[{code:"stack",text:String(T.stack)}]:[]}}function fn(T,n){const o=T.reasons.length>0?n.find(Jt.uP):void 0;return o===
void 0?T:(0,Zt.A)([(0,u.Z5)((0,Mt.RS)(`${o} has no space left`)),T])}async function hn(T,n,o){const $=new Date,{path:C,problem:F}=(0,Xt.R9)((0,m._)(T,"output-directory"),n,$),A=[];let W=dn(T,n),ot=Yt.
p.fromEnvironment(n.env,[],n.secrets),Ct=null,$t=!1,Ot;try{const mt=o??F;if(mt)throw mt;const{tree:Tt,...Rt}=await(0,S.M5)(T,n);W=Rt.settings,Ct=Tt,Rt.undone&&A.push({notes:[{code:"proof-undone",text:Rt.
undone}]}),W.config.redact.length>0&&(ot=Yt.p.fromEnvironment(n.env,W.config.redact,n.secrets));const{root:zt}=W.workspace;for(const Vt of await(0,p.W)(Tt,zt,n.env))ot.add(Vt);const mn=bt(()=>Tt,zt,Vt=>ot.
text(Vt)),gn=new nn(n.progress),pn={host:n,settings:W,root:zt,outputDirectory:C,redactor:ot,tree:Tt,locator:mn,sections:gn};Ot=await(0,en.E)(A,await(0,sn.F)(cn(pn),A))}catch(mt){$t=mt instanceof Mt.ny,
Ot=(0,Zt.A)([un(mt,n),...A])}n.uploadsPage&&!W.config.export.includes("html")&&(W={...W,config:{...W.config,export:[...W.config.export,"html"]}});const Et=(0,v.join)(n.listeners,"..","page"),Dt=await(0,Ht.
um)(W.config.export,{assets:Et,tree:Ct,redactor:ot}),It=(mt,Tt)=>{const Rt=(0,qt.yu)(Tt,{host:n,settings:W,redactor:ot,startedAt:$});(0,Ht.ak)(mt,{record:Rt,tests:Tt.tests??new _t.ug,exports:Dt});const zt=$t?
2:Rt.verdict==="red"?1:0;return{record:Rt,outputDirectory:mt,resultsFile:(0,v.join)(mt,Ht.yG),exitCode:zt}};try{const mt=[W.workspace.root,n.env.RUNNER_TEMP||(0,j.tmpdir)()];return It(C,fn(Ot,mt))}catch(mt){
if(!(0,Jt.b$)(mt))throw mt;const Tt=(0,Xt.c3)(n,$);(0,Ht.N0)(C,W.config.export);const Rt=(0,Mt.RS)(`${C} has no room for results.json, so it was written to ${Tt}`);return It(Tt,(0,Zt.A)([(0,u.Z5)(Rt),
Ot]))}}}),1345:((lt,G,t)=>{t.d(G,{D1:()=>s,SR:()=>a,hX:()=>r});var j=t(14006),v=t.n(j),p=t(91933),S=t(28734),m=t(88959);function u(e){return(0,p.uJ)(e.replaceAll("\\","/"))}function f(e,M,i){const l=u(
e);if(i.includes((0,p.uJ)(M,l)))return[(0,p.uJ)(M,l)];const D=v()(l,{nocase:!0});return i.filter(B=>B!==M&&D((0,p.iZ)(M,B)))}function g(e,M){const i=new Set([M]);for(const l of e.files)if((0,p.UO)(M,l))
for(let D=(0,p.jt)(l);!i.has(D);D=(0,p.jt)(D))i.add(D);return[...i].sort()}function a({workspace:e,config:M}){return M.ignore.map(i=>(0,p.uJ)(e.base,u(i)))}function s(e,M){const{workspace:i,config:l}=e,
D=new Map;if(l.projects.length===0)return D;const B=g(M,i.base),L=v()(a(e),{dot:!0}),E=({pattern:c})=>v().scan(c).isGlob;for(const c of l.projects.toSorted((d,y)=>Number(E(y))-Number(E(d)))){const d=f(
c.pattern,i.base,B);if(d.length===0){const{file:y,line:O}=c.source,R=B.map(Q=>(0,p.iZ)(i.base,Q));throw new S.ny(`${y}:${O}: projects."${c.pattern}" matches no directory.`,(0,m.q)(c.pattern,R),{file:y??
void 0,line:O??void 0})}for(const y of d.filter(O=>!(E(c)&&L(O))))D.set(y,[...D.get(y)??[],c])}return D}function r(e,M,i){return new Set(e.flatMap(l=>{const D=f(l,M,i);if(D.length>0)return D;const B=i.
map(L=>(0,p.iZ)(M,L));throw new S.ny(`"${l}" in projects is not a known project.`,(0,m.q)(l,B))}))}}),25287:((lt,G,t)=>{t.d(G,{D:()=>p});var j=t(13629);const v=240;function p(S,m){const u=new Set(S.files),
f=new Map;function g(a){const s=u.has(a)&&S.read(a)?.trimEnd()||"",r=m.text(s).split(`
`);return s&&r.length===s.split(`
`).length?r:[]}return(a,{first:s,last:r})=>{const e=f.get(a)??g(a);f.set(a,e);const M=Math.max(1,s),i=e.slice(M-1,r).map(l=>(0,j.$Q)(l,v));return i.length>0?{first_line:M,lines:i}:null}}}),75380:((lt,G,t)=>{
t.d(G,{Wm:()=>i,yu:()=>L});var j=t(48161),v=t.n(j),p=t(93654),S=t(6644),m=t(4461),u=t(9812),f=t(43228),g=t(52621),a=t(13629),s=t(71813),r=t(40515);const e=20;function M(E){const c=E.filter(({status:d})=>d!==
"unaffected");return(0,S.c1)(c,d=>d.shared_reason??d).map(d=>{const[{reasons:y,shared_reason:O}]=d,R=(0,a.Dt)(d,e,({id:I})=>I).join(", ");return{code:"left-out",text:d.length>1?`${(0,m.hS)(d.length,"s\
tep")} did not run (${R}): ${O}`:y.join(" ")}})}function i({tiers:E,skip:c,projects:d,checks:y}){return{tiers:E&&[...E],skip:[...c],projects:d&&[...d],checks:y&&[...y]}}function l({host:E,settings:c,startedAt:d},y){
const{inputs:O,workspace:R,config:Q}=c,I=O.mode==="observe"?y.flatMap(V=>V.started_at??[]):[],{commit:w,job:z}=E;return{mode:O.mode,name:O.name??E.defaultName,tiergate_version:g.x,started_at:I.sort()[0]??
d.toISOString(),finished_at:new Date().toISOString(),working_directory:R.base,config_file:Q.file,cancelled:E.cancel.aborted,commit:w&&{sha:w.sha,blob_url:w.blobUrl},selection:i(O),job:z&&{run_id:z.runId,
attempt:z.attempt,job:z.job,index:z.index,total:z.total,workflow:z.workflow},leg:null}}function D({counts:E,steps:c},d){const y=E?E.total_tests-E.skipped:0;return{feature_name:d.name,platform_id:`${process.
platform}-${process.arch}`,framework:c.find(O=>(0,f.lG)(O.tier)&&O.framework)?.framework??null,execution_date:d.started_at,duration_ms:Date.parse(d.finished_at)-Date.parse(d.started_at),...E??{total_tests:null,
passed:null,failed:null,errors:null,skipped:null,flaky:null},pass_rate:E&&y>0?E.passed*100/y:null}}function B({reasons:E,steps:c,preparations:d},y,{inputs:O}){const R=E.find(u.BE),Q=O.mode==="merge"?[]:
[...d,...c],I=Q.flatMap(({log:z})=>z??[]),w=Q.flatMap(z=>"lifecycle"in z&&z.lifecycle?.evidence_files||[]);return{status:R?"FAILED":"SUCCESS",output_files:[...new Set([...y,...I,...w])],error:R?(0,u.rl)(
R):null,recovery_hint:R?.remedy??null,error_category:R?.category??null}}function L(E,c){const{settings:d,redactor:y}=c,{reasons:O,risks:R,notes:Q,run:I,tests:w,counts:z,versions:V,runtime:ct,files:ut,
...gt}=E;delete gt.failedSteps;const K={reasons:(0,S.pD)(O,u.$N),risks:[...M(E.left_out),...(0,S.pD)(R,u.$N)],notes:(0,S.pD)(Q,u.$N)},Z={...l(c,E.steps),...I},q=D({counts:z,steps:E.steps},Z),ft={schema_version:1,
verdict:O.length>0?"red":"green",reasons:K.reasons.map(u.$N),risks:K.risks.map(u.$N),notes:K.notes.map(u.$N),remarks:K,run:Z,execution_summary:q,...gt,tiers:(0,p.z$)(E),findings:E.findings.map((rt,pt)=>({
...rt,id:`F-${pt+1}`})),environment:{os:process.platform,arch:process.arch,host:(0,j.hostname)(),runtime_version:ct,framework_version:(q.framework&&V[q.framework])??null,dependencies:V},completion:B(E,
[...(0,r.Gw)(d.config.export),...ut],d),test_results:w?.notable??[]};return(0,s.p)(ft,y)}}),71813:((lt,G,t)=>{t.d(G,{p:()=>v});const j=new Set(`verdict status tier tiers skip mode kind severity level \
category error_category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on
   unaffected_files`.split(/\s+/));function v(p,S){if(typeof p=="string")return S.text(p);if(typeof p!="object"||p===null)return p;if(Array.isArray(p))return p.map(u=>v(u,S));const m={...p};for(const u in m)
j.has(u)||(m[u]=v(m[u],S));return m}}),40515:((lt,G,t)=>{t.d(G,{Jb:()=>O,Uq:()=>y,yG:()=>d,um:()=>ut,N0:()=>w,Gw:()=>R,ak:()=>gt});var j=t(73024),v=t(76760),p=t(24325);function S({test_name:K}){const Z=K.
split(" > ");return{name:Z.pop()||"unnamed",suite:Z}}function m({verdict:K,reasons:Z,test_results:q}){if(K==="green"||q.some(p.N6))return[];const ft={duration_ms:null,stack_trace:null,expected_result:null,
actual_result:null,file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:Z.join(`
`),...ft}]}function u(K,Z){function*q(){yield*Z(),yield m(K)}const ft=(0,p.Vl)();for(const rt of q())rt.forEach(pt=>(0,p.kX)(ft,pt));return{record:K,counts:ft,rows:q}}const f={PASS:"passed",FAIL:"fail\
ed",ERROR:"failed",SKIP:"skipped"};function g(K){const{suite:Z,name:q}=S(K);return{name:q,status:f[K.status],duration:Math.round(K.duration_ms??0),suite:Z.length>0?Z:void 0,rawStatus:K.status,message:K.
error_message??void 0,trace:K.stack_trace??void 0,filePath:K.file??void 0,line:K.line??void 0,flaky:K.flaky}}function*a({record:K,counts:Z,rows:q}){const{run:ft}=K,rt={name:"tiergate",version:ft.tiergate_version},
pt={tests:Z.total_tests,passed:Z.passed,failed:Z.failed+Z.errors,skipped:Z.skipped,pending:0,other:0,flaky:Z.flaky,start:Date.parse(ft.started_at),stop:Date.parse(ft.finished_at)};yield`{"reportFormat\
":"CTRF","specVersion":"0.0.0","results":{"tool":${JSON.stringify(rt)},`,yield`"summary":${JSON.stringify(pt)},"tests":[`;let Pt="";for(const vt of q())vt.length!==0&&(yield Pt+vt.map(St=>`
${JSON.stringify(g(St))}`).join(","),Pt=",");yield`]}}
`}var s=t(4461);const r={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function e(K,Z=/[&<>"\n]/g){return(0,s.wh)(K).replace(/[\ufffe\uffff]/g,"").replace(Z,q=>r[q]??"")}function M(K){return Object.
entries(K).map(([Z,q])=>q===null?"":` ${Z}="${e(String(q))}"`).join("")}function i(K){return(K/1e3).toFixed(3)}function l({status:K,flaky:Z,error_message:q,stack_trace:ft,file:rt,line:pt}){if(K==="SKI\
P")return`<skipped${M({message:q})}/>`;if(K==="PASS")return Z?`<flakyFailure${M({message:q,type:"flaky"})}/>`:"";const Pt=K==="FAIL"?"failure":"error",vt=[ft,rt&&pt?`    at ${rt}:${pt}:1`:null].filter(
Boolean).join(`
`);return`<${Pt}${M({message:q})}>${e(vt,/[&<>]/g)}</${Pt}>`}function D(K){const{suite:Z,name:q}=S(K),ft=[K.file??K.step,...Z].filter(Boolean).join(" > ")||null,rt=K.duration_ms===null?null:i(K.duration_ms);
return`    <testcase${M({name:q,classname:ft,time:rt})}>${l(K)}</testcase>
`}function*B({record:K,counts:Z,rows:q}){const{total_tests:ft,failed:rt,errors:pt,skipped:Pt}=Z,vt={name:K.run.name,tests:ft,failures:rt,errors:pt,time:i(K.execution_summary.duration_ms)};yield`<?xml \
version="1.0" encoding="UTF-8"?>
<!-- Written by Tiergate -->
<testsuites${M(vt)}>
`,yield`  <testsuite${M({...vt,skipped:Pt,timestamp:K.run.started_at.slice(0,19)})}>
`;for(const St of q())yield St.map(D).join("");yield`  </testsuite>
</testsuites>
`}var L=t(5672),E=t(31650),c=t(99768);const d="results.json",y="test-report.md",O={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function R(K){return[d,y,...K.map(Z=>O[Z])]}const Q={[O.junit]:/<!-- Written by Tiergate -->/,
[O.ctrf]:/"tool":\s*\{\s*"name":\s*"tiergate"/,[O.html]:/<title>Tiergate<\/title>/};function I(K,Z=[]){for(const[q,ft]of Object.entries(Q)){const rt=(0,v.join)(K,q);!Z.some(pt=>pt.endsWith(q))&&ft.test(
(0,E.on)(rt,2048,"start"))&&(0,c.nM)(rt)}}function w(K,Z){for(const q of R(Z))(0,c.nM)((0,v.join)(K,q));I(K)}function z(K,Z){const q=(0,j.openSync)(K,"w");try{for(const ft of Z)(0,j.writeFileSync)(q,ft)}finally{
(0,j.closeSync)(q)}}function*V(K,Z){yield`${JSON.stringify({...K,test_results:void 0},null,2).slice(0,-2)},
  "test_results": [`,yield*Z.rows.spool.bytes(),yield`],
  "deviations": [`,yield*Z.deviations.spool.bytes(),yield`]
}
`}async function ct(K,Z){if(K==="html"){const{htmlPage:ft}=await t.e(9017).then(t.bind(t,19017));return(rt,pt,Pt)=>ft(Pt,{record:rt,tests:pt,...Z})}const q=K==="junit"?B:a;return(ft,rt)=>q(u(ft,()=>rt.
batches()))}async function ut(K,Z){return new Map(await Promise.all(K.map(async q=>[q,await ct(q,Z)])))}function gt(K,{record:Z,tests:q,exports:ft}){(0,j.mkdirSync)(K,{recursive:!0}),I(K,Z.reports.map(
({file:rt})=>rt)),z((0,v.join)(K,d),V(Z,q)),(0,j.writeFileSync)((0,v.join)(K,y),(0,L.B)(Z,{}));for(const[rt,pt]of ft)z((0,v.join)(K,O[rt]),pt(Z,q,K))}}),67884:((lt,G,t)=>{t.d(G,{h:()=>l});var j=t(76760),
v=t.n(j),p=t(91933),S=t(28734),m=t(69757),u=t(31650),f=t(36290),g=t(36431);const a=4*1024*1024,s=128*1024,r=8;function e(D,B){const L=["ls-tree","-r","-z","--long","--end-of-options",B],E=(0,m.s0)(D,L,
{env:{GIT_NO_LAZY_FETCH:"1"}});if(!E)throw new S.Problem({cause:`The commit ${B} cannot be read from this checkout.`,remedy:"Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",category:"\
BLOCKED"});const c=new Map;for(const d of E.toString().split("\0")){const[,y,O,R,Q]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.exec(d)??[];O&&Q&&c.set(Q,{path:Q,id:O,size:Number(R),isLink:y==="120000"})}return c}
function M(D,B){const L=(0,m.s0)(D,["cat-file","--batch"],{input:`${B.join(`
`)}
`})??Buffer.alloc(0),E=new Map;for(let c=0;c<L.length;){const d=L.indexOf(`
`,c)+1,[y="",,O]=L.toString("latin1",c,d-1).split(" ");O!==void 0&&E.set(y,L.subarray(d,d+Number(O))),c=O===void 0?d:d+Number(O)+1}return E}function i(D,B){const L=`/${j.posix.basename(D.path)}`,E=j.posix.
extname(L)||L,c=B.filter(({size:O})=>O<=s),d=new Set([...c.filter(({path:O,isLink:R})=>R||O.endsWith(L)),...c.filter(({path:O})=>(0,p.jt)(O)===(0,p.jt)(D.path)),...c.filter(({path:O})=>O.endsWith(E))]);
let y=0;return[...d].filter(({size:O})=>(y+=O)<=a)}function l(D,B){const L=e(D,B),E=new Map;function c(y){if(!E.has(y.id)){const O=[...L.values()].filter(({id:I})=>!E.has(I)),R=[...new Set([y,...i(y,O)].
map(({id:I})=>I))],Q=M(D,R);for(const I of R)E.set(I,Q.get(I)??null)}return E.get(y.id)??null}function d(y,O=0){const R=L.get((0,g.O4)(y)??"");if(!R?.isLink)return R??null;const Q=c(R)?.toString();return!Q||
Q.startsWith("/")||O===r?null:d((0,p.uJ)((0,p.jt)(R.path),Q),O+1)}return{files:(0,g.aJ)([...L.values()].filter(y=>!y.isLink||d(y.path)).map(({path:y})=>y)),has:y=>d(y)!==null,read(y){const O=d(y),R=!O||
O.size>u.gZ?null:c(O);return R&&(0,f.g7)(R)}}}}),23665:((lt,G,t)=>{t.d(G,{W:()=>B});var j=t(73024),v=t(76760),p=t(24307),S=t(31650),m=t(91933),u=t(69757),f=t(36431);const g=50;class a{root;byFolder=new Map;constructor(E){
this.root=E,this.within(".")}claim(E){return this.within((0,m.jt)(E)).delete((0,m.bV)(E))}paths(){return[...this.byFolder].flatMap(([E,c])=>[...c].filter(d=>!f.rN.includes(d)).map(d=>`${E}/${d}`))}within(E){
let c=this.byFolder.get(E);return c||(this.byFolder.set(E,c=new Set((0,S.wX)((0,v.join)(this.root,E)))),E!=="."&&this.claim(E)),c}}function s(L,E){if(E.length===0)return[];const c=f.rN.map(O=>`--exclu\
de=${O}`),d=E.length>g?[]:E.map(O=>`:(literal)${O}`),y=(0,u.s0)(L,["ls-files","-z","--others","--exclude-standard",...c,"--",...d]);return y&&y.toString().split("\0")}function r(L,E){const c=(0,u.s0)(
L,["ls-files","-z","-t","--stage"]);if(!c)return null;const d=new a(L),y=[];for(const R of c.toString().split("\0").slice(0,-1)){const Q=R.slice(R.indexOf("	")+1);(R.startsWith("H 100")&&d.claim(Q)||E(
Q))&&y.push(Q)}const O=s(L,d.paths());return O&&{tracked:y,untracked:O.filter(E)}}const e=["pyvenv.cfg","conda-meta","CACHEDIR.TAG"];function M(L,E){try{if(!(0,j.statSync)((0,v.join)(L,E),{throwIfNoEntry:!1})?.
isFile())return null;const c=j.realpathSync.native((0,v.join)(L,E));return c.startsWith((0,v.join)(L,v.sep))?c:null}catch{return null}}function i(L){try{return(0,j.readdirSync)(L,{withFileTypes:!0})}catch{
return[]}}function l(L){const E=[...e,...(0,j.existsSync)((0,v.join)(L,".git"))?[".git"]:[]],c=[],d=[""];for(const y of d){const O=i((0,v.join)(L,y));if(!(y&&O.some(({name:R})=>E.includes(R))))for(const R of O){
const Q=y+R.name;f.rN.includes(R.name)||(R.isDirectory()?d.push(`${Q}/`):(R.isFile()||M(L,Q))&&c.push(Q))}}return c}function D(L){const{tracked:E=[],untracked:c=[]}=r(L,R=>M(L,R)!==null)??{},d=E.concat(
c),y=(0,f.aJ)(d.length>0?d:l(L)),O=new Set(c);return{files:y,untracked:y.filter(R=>O.has(R))}}function B(L){const E=(0,j.existsSync)(L)?j.realpathSync.native(L):L,c=y=>(0,f.O4)(y)===null?null:M(E,y),d=(0,p.
RZ)(()=>D(E));return{get files(){return d().files},get untracked(){return d().untracked},has:y=>c(y)!==null,read(y){const O=c(y);return O===null?null:(0,S.EW)(O)}}}}),59999:((lt,G,t)=>{t.d(G,{B:()=>s,
l:()=>r});var j=t(69757),v=t(82005);const p=[50,500,5e3];function S(e,M){return(0,j.s0)(e,M)?.toString().trim()??null}function m(e,M){return S(e,["rev-parse","--verify","--quiet","--end-of-options",`${M}\
^{commit}`])}function u(e){return S(e,["rev-parse","--is-shallow-repository"])==="true"}async function f({root:e,login:M},i,l){const D=u(e)?[`--depth=${l}`]:[],B=["-c","http.lowSpeedLimit=1","-c","htt\
p.lowSpeedTime=30"],L=["--quiet","--no-tags","--no-recurse-submodules",...D],E=[...B,"fetch",...L,"--end-of-options","origin",...i],{ok:c,stderr:d}=await(0,v.C)(e,E,M);return c?null:d}async function g(e,M){
const{root:i}=e,l=m(i,M)??m(i,`origin/${M}`);if(l)return l;if(/[:+]/.test(M))return{why:"It is not a commit"};const D=await f(e,[M.replace(/^origin\//,"")],1);return D===null?m(i,"FETCH_HEAD")??{why:"\
It is not a commit"}:{why:D}}async function a(e,M,i){const{root:l}=e;for(const D of p){if(S(l,["merge-base",M,i])||!u(l))break;const B=await f(e,[M,i],D)===null?null:await f(e,[M],D);if(B!==null)return{
why:B}}return S(l,["merge-base",M,i])??{why:"It shares no history with the checkout"}}async function s(e,M,i){const l=()=>(0,j.s0)(e.root,[...i,M,"--"])?.toString()??null;return l()??(typeof await g(e,
M)=="string"?l():null)}async function r(e,M,i){const l=(0,j.Qo)(e.root);if(!l)return{why:(await(0,v.$)(e.root,["rev-parse","--verify","HEAD"])).stderr};const[D,B]=l.parents,E=i!==null&&B===i.headSha&&
D?D:M,c=E===D&&l.hasFirstParent?E:await g(e,E);if(typeof c!="string")return c;if(c===D||i?.event==="merge-queue")return{tip:c,mergeBase:c};const d=await a(e,c,l.sha);return typeof d=="string"?{tip:c,mergeBase:d}:
d}}),36431:((lt,G,t)=>{t.d(G,{O4:()=>f,aJ:()=>g,rN:()=>S});var j=t(76760),v=t.n(j),p=t(91933);const S=[".git","node_modules","site-packages","__pycache__",".tox",".nox"],m=new RegExp(`(^|/)(${S.join("\
|").replaceAll(".","\\.")})/`),u=/\/(pyvenv\.cfg|conda-meta\/history)$/;function f(a){const s=j.posix.normalize(a);return s.startsWith("/")||s.startsWith("../")||s.includes("\0")||m.test(s)?null:s}function g(a){
const s=new Set(a.filter(e=>u.test(e)).map(e=>e.replace(u,""))),r=e=>e!=="."&&(s.has(e)||r((0,p.jt)(e)));return a.filter(e=>!m.test(e)&&!(s.size>0&&r(e))).sort().filter((e,M,i)=>e!==i[M+1])}}),99349:((lt,G,t)=>{
t.d(G,{J:()=>j});function j({settings:v,host:p}){return v.inputs.base??p.change?.baseSha??null}}),82005:((lt,G,t)=>{t.d(G,{$:()=>S,C:()=>u});var j=t(41955),v=t(28734),p=t(69757);async function S(f,g,a={}){
try{const{exitCode:s,stdout:r,stderr:e}=await(0,j.H)("git",[...p.bd,...g],{cwd:f,env:{...(0,p._K)(f),...a},silent:!0,ignoreReturnCode:!0});return{ok:s===0,stdout:r,stderr:e}}catch(s){return{ok:!1,stdout:"",
stderr:(0,v.messageOf)(s)}}}function m({server:f,token:g}){const a=`http.${f}/.extraheader`,s=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(s+2),[`GIT_CONFIG_KEY_${s}`]:a,[`GI\
T_CONFIG_VALUE_${s}`]:"",[`GIT_CONFIG_KEY_${s+1}`]:a,[`GIT_CONFIG_VALUE_${s+1}`]:`Authorization: Basic ${btoa(`x-access-token:${g}`)}`}}async function u(f,g,a){const s=await S(f,g);return s.ok||!a?s:S(
f,g,m(a))}})};
