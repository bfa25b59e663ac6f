export const id=2380,ids=[2380],modules={21916:((tt,j)=>{var t;t=!0,j.Io=j.kp=void 0;var f=new Uint32Array(65536),g=function(l,a){for(var r=l.length,e=a.length,o=1<<r-1,s=-1,n=0,c=r,i=r;i--;)f[l.charCodeAt(
i)]|=1<<i;for(i=0;i<e;i++){var u=f[a.charCodeAt(i)],y=u|n;u|=(u&s)+s^s,n|=~(u|s),s&=u,n&o&&c++,s&o&&c--,n=n<<1|1,s=s<<1|~(y|n),n&=y}for(i=r;i--;)f[l.charCodeAt(i)]=0;return c},m=function(l,a){for(var r=a.
length,e=l.length,o=[],s=[],n=Math.ceil(r/32),c=Math.ceil(e/32),i=0;i<n;i++)s[i]=-1,o[i]=0;for(var u=0;u<c-1;u++){for(var y=0,M=-1,I=u*32,E=Math.min(32,e)+I,p=I;p<E;p++)f[l.charCodeAt(p)]|=1<<p;for(var i=0;i<
r;i++){var T=f[a.charCodeAt(i)],$=s[i/32|0]>>>i&1,S=o[i/32|0]>>>i&1,G=T|y,x=((T|S)&M)+M^M|T|S,W=y|~(x|M),X=M&x;W>>>31^$&&(s[i/32|0]^=1<<i),X>>>31^S&&(o[i/32|0]^=1<<i),W=W<<1|$,X=X<<1|S,M=X|~(G|W),y=W&
G}for(var p=I;p<E;p++)f[l.charCodeAt(p)]=0}for(var F=0,w=-1,b=u*32,P=Math.min(32,e-b)+b,p=b;p<P;p++)f[l.charCodeAt(p)]|=1<<p;for(var k=e,i=0;i<r;i++){var T=f[a.charCodeAt(i)],$=s[i/32|0]>>>i&1,S=o[i/32|
0]>>>i&1,G=T|F,x=((T|S)&w)+w^w|T|S,W=F|~(x|w),X=w&x;k+=W>>>e-1&1,k-=X>>>e-1&1,W>>>31^$&&(s[i/32|0]^=1<<i),X>>>31^S&&(o[i/32|0]^=1<<i),W=W<<1|$,X=X<<1|S,w=X|~(G|W),F=W&G}for(var p=b;p<P;p++)f[l.charCodeAt(
p)]=0;return k},v=function(l,a){if(l.length<a.length){var r=a;a=l,l=r}return a.length===0?l.length:l.length<=32?g(l,a):m(l,a)};j.Io=v;var d=function(l,a){for(var r=1/0,e=0,o=0;o<a.length;o++){var s=v(
l,a[o]);s<r&&(r=s,e=o)}return a[e]};j.kp=d}),7801:((tt,j,t)=>{t.d(j,{M:()=>a,Y:()=>e});var f=t(24307),g=t(32500),m=t(67884),v=t(59999),d=t(69757),l=t(82005);const a="diff --unified=0 --inter-hunk-cont\
ext=0 --no-prefix --no-color --no-ext-diff --no-textconv --no-relative --find-renames -l5000 --ignore-submodules".split(" ");function r(o){return(o.untracked??[]).map(s=>({oldPath:null,path:s,get hunks(){
return[{oldLine:0,newLine:1,removed:[],added:o.read(s)?.split(`
`)??[]}]}}))}async function e(o,{settings:s,host:n,tree:c}){const{root:i}=s.workspace,u=await(0,v.l)({root:i,login:n.gitLogin},o,s.inputs.base===null?n.change:null);if("why"in u)return u;const y=[...a,
u.mergeBase,"--"],M=(0,d.s0)(i,y,{env:{GIT_NO_LAZY_FETCH:"1"}}),I=M?{ok:!0,stdout:M.toString(),stderr:""}:await(0,l.C)(i,y,n.gitLogin);if(!I.ok)return{why:I.stderr};const E=[...(0,g.F)(I.stdout),...r(
c)],p=(0,f.RZ)(()=>(0,m.h)(i,u.mergeBase));return{...u,head:c,files:E,get base(){return p()}}}}),54414:((tt,j,t)=>{t.d(j,{HM:()=>E,Dn:()=>S,lZ:()=>$,qc:()=>G});var f=t(68977),g=t(99325),m=t(21112),v=t(
6644),d=t(91933),l=t(62401),a=t(55059),r=t(76575);function e(x,W){const X=[...x].filter(w=>W.has(w)),F=(0,v.$z)(X.filter(w=>W.get(w)!==w),w=>String(W.get(w)));return{lines:(0,r.OM)(X),continuing:Object.
fromEntries([...F].map(([w,b])=>[w,(0,r.OM)(b)]))}}function o({lines:x,continuing:W},X){const F=new Map;for(const[w,b]of Object.entries(W)){const P=(0,r.uv)(b),k=(0,r.hl)({first:Number(w),last:P.at(-1)??
0}).find(R=>X.has(R));for(const R of P)k&&k<R&&F.set(R,X.get(k))}return new Map((0,r.uv)(x).flatMap(w=>{const b=X.get(w)??F.get(w);return b===void 0?[]:[[w,b]]}))}function s(x,W){const X=x.files.filter(
({lines:k,blocks:R})=>k??R);if(X.length===0)return{figure:null,findings:[]};const F=(0,a.X)(X.filter(({file:k})=>W.has(k))),w=[...W].map(([k,R])=>{const A=o(R,F.get(k)?.coverableLines()??new Map);return{
file:k,total:A.size,missed:[...A.keys()].filter(K=>!A.get(K))}}),b=(0,v.XN)(w,k=>k.total),P=w.reduce((k,{missed:R})=>k-R.length,b);return{figure:{covered:P,total:b,percent:b>0?(0,l.pR)(P,b):null},findings:w.
flatMap(({file:k,missed:R})=>(0,r.wA)(R).map(A=>n(k,A)))}}function n(x,{first:W,last:X}){return{kind:"coverage",severity:"Low",level:"warning",title:"Changed code that no test runs",message:W===X?`No \
test runs line ${W}.`:`No test runs lines ${W} to ${X}.`,file:x,line:W,end_line:X,step:null,on_changed_line:!0}}function c(x){return/\.[^./]+$/.exec(x)?.[0]??""}function i(x){return`${(0,d.jt)(x)}/*${c(
x)}`}function u({files:x,projects:W},X){const F=new Set(x.filter(({lines:D,blocks:Q})=>D??Q).map(({file:D})=>D)),w=new Set(x.flatMap(({file:D,candidates:Q=[]})=>[D,...Q])),b=new Set([...F].map(i)),P=new Set(
x.map(({project:D})=>D)),k=W.map(({directory:D})=>D).sort((D,Q)=>Q.length-D.length),R=D=>{const Q=k.find(V=>(0,d.UO)(V,D));return Q!==void 0&&!P.has(Q)&&(0,f.__)(D)},A=X.filter(D=>!F.has(D)),K=A.filter(
D=>w.has(D)||R(D));return{unmeasurable:K,unlisted:A.filter(D=>b.has(i(D))&&!K.includes(D))}}var y=t(6264),M=t(60249),I=t(24307);function E(x){return Object.fromEntries(x.flatMap(W=>{const X=(0,M.u)(W);
return W.path!==null&&X.length>0?[[W.path,(0,r.OM)(X)]]:[]}))}function p({change:x,coverage:W},{tree:X}){const F=new Set(W?.files.map(({file:P})=>P)),w=Object.entries(x?.lines??{}).filter(([P])=>(0,f.
__)(P)||F.has(P)),b=(P,k)=>{const R=X.read(P);return R===null?{lines:k,continuing:{}}:e((0,r.uv)(k),(0,y.V)(P,R))};return new Map(w.map(([P,k])=>[P,x?.code?.[P]??b(P,k)]))}function T({steps:x,left_out:W,
tiers:X},{settings:F}){const{mode:w,tiers:b,skip:P,checks:k,projects:R}=F.inputs,A=x.filter(({tier:K})=>K==="coverage");return A.length>0?A.some(({reasons:K})=>K.length>0):w==="report"?X.findLast(({name:K})=>K===
"coverage")?.status!=="passed":w==="merge"?W.some(({tier:K})=>K==="coverage"):b?.includes("coverage")===!1||P.includes("coverage")||(k??R)!==null}function $({change:x,findings:W}){if(!x)return{};const X=(0,I.
y3)(w=>new Set((0,r.uv)(x.lines[w??""]??"")));return{replace:{findings:W.map(w=>w.line!==null&&X(w.file).has(w.line)?{...w,on_changed_line:!0}:w)}}}function S(x,W){const{change:X}=x;return X?{replace:{
change:{...X,code:Object.fromEntries(p(x,W))}}}:{}}function G(x,W){const{change:X,coverage:F}=x;if(!X)return{};const w=F?p(x,W):new Map,{figure:b=null,findings:P}=F?s(F,w):{},k=[...w].filter(([Q,{lines:V}])=>V&&
(0,f.kp)(Q,W.tree.read(Q),!1)==="source").map(([Q])=>Q),{unmeasurable:R=[],unlisted:A=[]}=F?u(F,k):{},K={figure:b,unmeasurable:R,unlisted:A,isExcused:T(x,W)},D=(0,m.Cv)("coverage",(0,g.b)(K,X.coverage_target));
return{...D,findings:P,tiers:D.reasons.length>0?[{name:"coverage",status:"failed"}]:[],replace:{change:{...X,code:void 0},coverage:F&&{...F,changed_lines:b}}}}}),30690:((tt,j,t)=>{t.d(j,{KC:()=>l,Z9:()=>m,
xl:()=>g});var f=t(210);function g(a,r){const e=(0,f.eX)(a);return e?.declaration?e.declaration.test((0,f.$N)(a,r))&&!e.isExempt?.(a,r):!0}function m(a,r){return[...(0,f.$N)(a,r).matchAll(new RegExp(f.
e_,"gm"))].flatMap(([,e])=>e??[])}const v=/^[ \t]*(?=[\w}])/gm,d=/^\s*end (?:if|unless)\b/m;function l(a,r){const e=(0,f.eX)(a)?.namedTest,o=e?(0,f.$N)(a,r):"";if(!e||d.test(o))return[];const s=[],n=new Map;
let c=0;for(const{1:i="",2:u="",index:y}of o.matchAll(e)){for(const[{length:I}]of o.slice(c,y+i.length+1).matchAll(v))for(const E of n.keys())E>I&&n.delete(E);c=y;const M=n.get(i.length)??[];M.length===
0&&s.push(M),n.set(i.length,M),M.push(u)}return s}}),210:((tt,j,t)=>{t.d(j,{e_:()=>x,i9:()=>F,$N:()=>Pt,eX:()=>Mt});var f=t(76760),g=t(24307),m=t(21622),v=t(78285);const d=/(?<test>(?<![\w$])(?:it|test|specify)(?:\.(?:only|skip|concurrent|serial))*\s*\((?=\s*"))|[()]|(?<![\w$.])(?!(?:it|test|describe|t|Deno)\.)[\w$]+\.only\b/g;
function l(st){let rt=0;return st.replace(d,(ut,ft)=>{if(ft||ut==="("&&rt>0)rt++;else if(ut===")")rt=Math.max(0,rt-1);else if(rt>0)return(0,m.q)(ut);return ut})}function a(st,rt,ut){let ft="";for(const{
type:gt,value:mt}of ut.endsWith("ts")?(0,v.A)(st):(0,v.A)(st,{jsx:!0}))gt.endsWith("Comment")?ft+=(0,m.q)(mt):gt==="JSXText"?ft+=mt.replace(/\S/g,'"'):ft+=/String|Template|RegularExpression/.test(gt)?
rt(mt):mt;return ft}function r(st){const rt=st.includes(".only")?l(st):st;return/\b(?:function|const|let|var)\s+fit\b|\bimport\s+fit\b|\{[^{}()]{0,200}\bfit\b[^{}()]{0,200}\}\s*(?:from\b|=)/.test(rt)?
rt.replace(/\bfit\b/g,m.q):rt}function e(st){const rt=String.raw`(?<![\w$.])(?:Deno\.|t\.)?(?:it|test|describe|context|suite|specify|Scenario|Feature)`;return[String.raw`${rt}(?:\s*\.\s*\w+){0,3}?\s*\.\s*(?:${st})\s*(?:\.\s*\w+\s*){0,2}[("<]`,
String.raw`(?<![\w$.])[\w$]+\.(?:${st})\(\s*"[ \n]*"\s*,\s*(?:async\b|function\b|\(|\w+\s*=>)`,String.raw`${rt}\(\s*(?:"[ \n]*"\s*,\s*)?\{[^{}()]{0,200}?\b(?:${st})\s*:\s*(?:true|")`].map(ut=>new RegExp(
ut))}const o={files:/\.[cm]?[jt]sx?$/,ecosystems:["javascript"],testFiles:/([._](test|spec|cy|e2e-spec)|(^|\/)((?<!types\/)test|(tests?|__tests__)\/(?!_|[^/]*(helper|util|setup|support|fixture|mock|common|worker|config))[^/.]*))\.[cm]?[jt]sx?$/,
syntax:{mask:a},declaration:/(?<![\w$.])(?:(?:Deno\.|\)\.|(?:t|tap)\.)?test|it|describe|suite|specify)(?:\.\w+)*\s*\(\s*["`[]|\)\.(?:it|test)\(\s*"/,isExempt:(st,rt)=>!/[._](?:test|spec|cy)\.\w+$/.test(
st)&&/^(?:module\.exports|exports\.|export )/m.test(rt),withoutLookalikes:r,focus:[...e("only"),/(?<![\w$.])f(?:it|describe|context)(?:\.each\b|\(\s*"[ \n]*"\s*,)/],skip:[...e("skip|skipIf|fixme|ignor\
e"),/(?<![\w$.])x(?:it|test|describe|context|specify)\s*[(.]/,/\b(?:this|t|ctx)\.skip\(/]},s=[/\/\/.*/,/\/\*[^]*?\*\//],n=/#.*/,c=/"(?:[^"\\\n]|\\[^])*"/,i=/'(?:[^'\\\n]|\\[^])*'/,u=/"(?:[^"\\]|\\[^])*"/,
y=[/"""(?:\\[^]|[^\\])*?"""/,/'''(?:\\[^]|[^\\])*?'''/,c,i],M=/'(?:\\.[^'\n]{0,9}|[^'\\\n])'/;function I(st,rt){const ut=gt=>gt.map(({source:mt})=>mt).join("|"),ft=new RegExp(`(?<comment>${ut(st)})|${ut(
rt)}`,"gm");return{mask:(gt,mt)=>gt.replace(ft,(It,Ct)=>Ct?(0,m.q)(It):mt(It))}}const E=I(s,[/"""[^]*?"""/,/@"(?:[^"]|"")*"/,c,M]),p=(st,rt)=>/^(?:public )?(?:abstract class|interface|trait) /m.test(rt),
T={files:/\.pyi?$/,ecosystems:["python"],testFiles:/(^|\/)(test_[^/]*|[^/]*_test)\.py$/,syntax:{...I([n],y),hasNoBlocks:!0},declaration:/^\s*(?:async )?def test/m,namedTest:/^([ \t]*)(?:async )?def (test_\w+)\((?<!@[\w.]*fixture\b[^:]{0,500})/gm,
focus:[/\bmark\.only\b/],skip:[/\bmark\.(?:skip|skipif|xfail)\b/,/\bpytest\.(?:skip|xfail|importorskip)\(/,/@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b/,/\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/]},
$="unix|linux|darwin|windows|\\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\\w*|ppc64\\w*|riscv64|s390x",S=new RegExp(`_(?:${$})_test\\.go$`),
G=new RegExp(`^//go:build .*\\b(?:${$}|go1\\.\\d+|cgo|race)\\b`,"m"),x=/^func (Test(?!Main\()(?![a-z])\w*)\(/m,W={files:/\.go$/,ecosystems:["go"],testFiles:/_test\.go$/,syntax:I(s,[/`[^`]*`/,c,M]),declaration:x,
isExempt:(st,rt)=>S.test(st)||G.test(rt)||/(?:^|\/)_/.test(st),focus:[/(?<![\w.]|func )(?:ginkgo\.)?F(?:It|Describe|Context|When|Specify|Entry|DescribeTable)\(\s*"/],skip:[/(?:\b(?:t|tb|b|f)|\.T\(\))\.Skip(?:f|Now)?\(/,
/(?<![\w.]|func )[XP](?:It|Describe|Context|When|Entry)\(\s*"/]},X={files:/\.rs$/,ecosystems:["rust"],testFiles:/(^|\/)tests\/[^/]+\.rs$/,syntax:I(s,[/\bb?r(?<hashes>#*)"[^]*?"\k<hashes>/,u,M]),hasInlineTests:!0,
skip:[/#\[\s*ignore\b/,/#\[\s*cfg_attr\([^\]]{0,200},\s*ignore\b/]},F=/^(?:(.*)\/)?src\/(\w*[tT]est\w*|it)\/(?:java|kotlin|groovy|scala)\/(?:.*\/)?(?:Test[A-Z]\w*|\w*(?:Tests?|TestCase|Spec|Suite|IT|ITCase))\.(?:java|kt|groovy|scala)$/,
w={files:/\.(?:java|kts?)$/,ecosystems:["jvm"],testFiles:F,syntax:E,declaration:/@(?:Parameterized)?Test\b/,isExempt:p,focus:[/@IgnoreRest\b/],skip:[/@(?:[\w.]+\.)?(?:Disabled\w*|Ignore|IgnoreIf)\b/,/@Test\s*\([^)]{0,200}\benabled\s*=\s*false/]},
b={...w,files:/\.groovy$/,syntax:I(s,y),declaration:void 0},P={...w,files:/\.scala$/,ecosystems:["jvm","scala"],testFiles:/(^|\/)src\/(\w*[tT]est\w*|it)\/scala[^/]*\/(.*\/)?(Test[A-Z]\w*|\w*(Tests?|TestCase|Spec|Suite|IT|Specification))\.scala$/,
declaration:void 0},k={files:/\.rb$/,ecosystems:["ruby"],testFiles:/(^|\/)(spec|tests?)\/(?!support\/)(.*\/)?([^/]*_(spec|test)|(test|spec)_(?!helper)[^/]*)\.rb$/,syntax:I([n,/^=begin\b[^]*?^=end\b/],
[/<<(?:[~-]|(?=['"]?[A-Z_]+\b))['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>$/,/%[qQwWr]?(?:\([^)]*\)|\{[^}]*\})/,c,i]),declaration:/^\s*(?:def test_|(?:it|test|specify|scenario)\b)/m,namedTest:/^([ \t]*)def (test_\w+)/gm,
focus:[/^[ \t]*(?:RSpec\.)?f(?:it|describe|context|example|specify|scenario)(?:[ (]+["A-Z]| do\b| \{)/m,/^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::focus\b|focus: *true)/m],
skip:[/^[ \t]*(?:RSpec\.)?x(?:it|describe|context|example|specify|scenario)\b/m,/^[ \t]*(?:skip|pending)(?:[ (]+"| (?:if|unless)\b| *$)/m,/^[ \t]*(?:RSpec\.)?(?:it|describe|context|example|specify|scenario)\b.*, *(?::skip\b|skip: *(?:true|"))/m]},
R={files:/\.php$/,ecosystems:["php"],testFiles:/(^|\/)[Tt]ests?\/(.*\/)?(?!Abstract|Base)[^/]*Test\.php$/,syntax:I([...s,/#(?!\[).*/],[/<<< ?['"]?(?<tag>\w+)[^]*?^[ \t]*\k<tag>\b/,u,/'(?:[^'\\]|\\[^])*'/]),
declaration:/function test|#\[Test\]|^(?:it|test)\(/m,namedTest:/^([ \t]*)(?:final )?public function (test\w+)\(/gm,isExempt:p,focus:[/\}\s*\)\s*->only\(\s*\)/],skip:[/\bmarkTest(?:Skipped|Incomplete)\(/,
/\}\s*\)\s*->(?:skip\w*|todo)\((?!\s*\d)/]},A={files:/\.(?:cs|fs|vb)$/,ecosystems:["dotnet"],testFiles:/(Tests?|Specs?)\/(.*\/)?\w+(Tests?|Specs?)\.(cs|fs|vb)$/,syntax:E,skip:[/[[,]<?\s*(?:Ignore|Explicit)\s*[(\]>]/,
/\[<?\w*(?:Fact|Theory)\s*\([^)]{0,200}\bSkip\s*=/,/\bAssert\.(?:Ignore|Skip|Inconclusive)\(/]},K={files:/\.(?:[ch](?:pp|xx)?|cc|hh|mm?)$/,ecosystems:["cmake"],testFiles:/(^|\/)tests?\/(.*\/)?(test[-_][^/]*|[^/]*[-_](unit)?tests?)\.(c|cc|cpp|cxx)$/,
syntax:I(s,[/\bR"(?<tag>\w*)\([^]*?\)\k<tag>"/,c,M]),skip:[/\bTEST\w*\([^)]{0,200}\bDISABLED_/,/\b(?:GTEST_SKIP|SKIP|doctest::skip)\(/]},D={files:/\.exs?$/,ecosystems:["elixir"],testFiles:/_test\.exs$/,
syntax:I([n],[...y,u]),declaration:/^\s*test /m,skip:[/@(?:module|describe)?tag\s+(?::skip\b|skip:)/]},Q={files:/\.dart$/,ecosystems:["dart"],testFiles:/_test\.dart$/,syntax:I(s,y),focus:[/\}\s*,\s*solo:\s*true/],
skip:[/\}\s*,\s*skip:\s*(?:true|")/,/@Skip\(/]},St=[o,T,W,X,w,b,P,k,R,A,K,D,Q,{files:/\.swift$/,ecosystems:["swift"],testFiles:/Tests\/(.*\/)?\w+(Tests?|Spec)\.swift$/,syntax:E,skip:[/\bXCTSkip(?:If|Unless)?\(/,
/@(?:Test|Suite)\([^)]{0,200}\.disabled\(/]},{files:/\.feature$/,ecosystems:["ruby"],testFiles:/(^|\/)features\//},{files:/\.bats$/,ecosystems:["shell"],testFiles:/\.bats$/}],$t=(0,g.y3)(st=>St.find(({
files:rt})=>rt.test(st)));function Mt(st){return $t(f.posix.extname(st))}function Dt(st){return st.length<2||st.endsWith(`
`)?(0,m.q)(st):`"${(0,m.q)(st.slice(1,-1))}"`}function Pt(st,rt){return Mt(st)?.syntax?.mask(rt,Dt,st)??rt}}),68977:((tt,j,t)=>{t.d(j,{__:()=>n,iD:()=>c,kp:()=>y,vP:()=>s,yd:()=>u});var f=t(91933),g=t(
30690),m=t(210);const v=/(?:^|\/)(?:[Tt]ests?|specs?|e2e|cypress|features\/(?:steps|step_definitions|support)|(?:integration|unit|e2e)[-_]tests?|__(?:tests?|mocks|snapshots|fixtures)__|fixtures?|test[-_]?(?:data|utils?|helpers?)|src\/[a-z]+Test\w*|[\w.]+\.\w*Tests?)\//,
d=/^(?:conftest\.py|tests\.(?:py|rs)|setupTests\.\w+|test[-_.]?(?:utils?|helpers?|setup)\.\w+)$|\.(?:snap|golden)$|[._](?:test|spec|test-d)\.\w+$/,l=/^(?:tests?|specs?)(?:[._-]|[A-Z])|^Tests?[A-Z]|[._-](?:tests?|specs?|e2e|cy)\.|[a-z\d](?:Tests?|Specs?|IT|Suite|TestCase)\.|\.(?:feature|t)$/,
a=/\.(?:mdx?|markdown|rst|rdoc|adoc)$|^(?:docs?|changelog\.d|news(?:fragments)?)\/|(?:^|\/)(?:CHANGE(?:S|LOG)|HISTORY|NEWS|README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CODEOWNERS)(?:[-_][A-Z]+)?(?:\.txt)?$/,
r=/(?:^|\/)\.[^/]/,e=/^(?:package\.json|deno\.jsonc?|pnpm-workspace\.yaml|pyproject\.toml|setup\.(?:py|cfg)|requirements[\w.-]*\.(?:txt|in)|Pipfile|go\.(?:mod|sum|work|work\.sum)|Cargo\.toml|Gemfile|.*\.gemspec|composer\.json|mix\.exs|pubspec\.yaml|pom\.xml|.*\.gradle(?:\.kts)?|build\.sbt|.*\.[cf]sproj|Package\.swift|.*[.-]lock(?:\.json|\.yaml|b)?)$/,
o=/^(?:tiergate\.ya?ml|skills\.config\.json|tsconfig[\w.-]*\.json|(?:jest|vitest|vite|babel|playwright|cypress|karma|ava|eslint|prettier|stryker)[\w.-]*\.(?:conf(?:ig)?|setup|workspace)\.\w+|(?:pytest|tox)\.(?:ini|toml)|noxfile\.py|phpunit\.xml(?:\.dist)?|Makefile|Rakefile|[Jj]ustfile)$/,
s=/#\[(?:\w+::)*(?:test|rstest)\b|import\.meta\.vitest|^\s*(?:>>>|iex>) /m;function n(M){return(0,m.eX)(M)?.syntax!==void 0}function c(M,I){const E=(0,m.eX)(M);return!E||I!==void 0&&!E.ecosystems.includes(
I)?!1:E.testFiles.test(M)}function i(M){return v.test(M)||d.test((0,f.bV)(M))}function u(M){return i(M)||c(M)||l.test((0,f.bV)(M))}function y(M,I,E){const p=(0,f.bV)(M);if(e.test(p)||o.test(p))return"\
neutral";const T=i(M),$=c(M);if(I===null&&$)return"support";if(I!==null){const S=s.test(I),G=(0,m.eX)(M)?.declaration!==void 0,x=(0,g.xl)(M,I);if(T&&(E||(G?x:S))||$&&(x||E)||E&&G&&x&&!I.includes("impo\
rt.meta.vitest"))return"test"}return T?"support":a.test(M)||r.test(M)?"neutral":"source"}}),85191:((tt,j,t)=>{t.d(j,{DQ:()=>a,iR:()=>l,qb:()=>d});var f=t(73024),g=t.n(f),m=t(76760),v=t.n(m);function d(r){
const e=(0,m.join)(r,".git");return(0,f.statSync)(e,{throwIfNoEntry:!1})?.isFile()?(0,m.resolve)(r,(0,f.readFileSync)(e,"utf8").replace(/^gitdir:/,"").trim()):e}function l(r){return(0,m.join)(d(r),"ti\
ergate-proof","note.json")}function a(r){return(0,f.existsSync)(l(r))}}),52084:((tt,j,t)=>{t.d(j,{G$:()=>X,QT:()=>b,M5:()=>k});var f=t(73024),g=t(76760),m=t(81122),v=t(64389),d=t(28734),l=t(24307),a=t(
31650),r=t(91933),e=t(69757),o=t(36431);const s=50;class n{root;byFolder=new Map;constructor(A){this.root=A,this.within(".")}claim(A){return this.within((0,r.jt)(A)).delete((0,r.bV)(A))}paths(){return[
...this.byFolder].flatMap(([A,K])=>[...K].filter(D=>!o.rN.includes(D)).map(D=>`${A}/${D}`))}within(A){let K=this.byFolder.get(A);return K||(this.byFolder.set(A,K=new Set((0,a.wX)((0,g.join)(this.root,
A)))),A!=="."&&this.claim(A)),K}}function c(R,A){if(A.length===0)return[];const K=o.rN.map(V=>`--exclude=${V}`),D=A.length>s?[]:A.map(V=>`:(literal)${V}`),Q=(0,e.s0)(R,["ls-files","-z","--others","--e\
xclude-standard",...K,"--",...D]);return Q&&Q.toString().split("\0")}function i(R,A){const K=(0,e.s0)(R,["ls-files","-z","-t","--stage"]);if(!K)return null;const D=new n(R),Q=[];for(const ot of K.toString().
split("\0").slice(0,-1)){const dt=ot.slice(ot.indexOf("	")+1);(ot.startsWith("H 100")&&D.claim(dt)||A(dt))&&Q.push(dt)}const V=c(R,D.paths());return V&&{tracked:Q,untracked:V.filter(A)}}const u=["pyve\
nv.cfg","conda-meta","CACHEDIR.TAG"];function y(R,A){try{if(!(0,f.statSync)((0,g.join)(R,A),{throwIfNoEntry:!1})?.isFile())return null;const K=f.realpathSync.native((0,g.join)(R,A));return K.startsWith(
(0,g.join)(R,g.sep))?K:null}catch{return null}}function M(R){try{return(0,f.readdirSync)(R,{withFileTypes:!0})}catch{return[]}}function I(R){const A=[...u,...(0,f.existsSync)((0,g.join)(R,".git"))?[".\
git"]:[]],K=[],D=[""];for(const Q of D){const V=M((0,g.join)(R,Q));if(!(Q&&V.some(({name:ot})=>A.includes(ot))))for(const ot of V){const dt=Q+ot.name;o.rN.includes(ot.name)||(ot.isDirectory()?D.push(`${dt}\
/`):(ot.isFile()||y(R,dt))&&K.push(dt))}}return K}function E(R){const{tracked:A=[],untracked:K=[]}=i(R,ot=>y(R,ot)!==null)??{},D=A.concat(K),Q=(0,o.aJ)(D.length>0?D:I(R)),V=new Set(K);return{files:Q,untracked:Q.
filter(ot=>V.has(ot))}}function p(R){const A=(0,f.existsSync)(R)?f.realpathSync.native(R):R,K=Q=>(0,o.O4)(Q)===null?null:y(A,Q),D=(0,l.RZ)(()=>E(A));return{get files(){return D().files},get untracked(){
return D().untracked},has:Q=>K(Q)!==null,read(Q){const V=K(Q);return V===null?null:(0,a.EW)(V)}}}var T=t(41228);function $(R,A){const K=(0,T.R)(R,A);return K===null?null:{root:R,base:K}}function S({root:R,
base:A}){return A!=="."&&(0,e.s0)(R,["check-ignore","--quiet","--",`./${A}`])!==null}function G(R,A){const K=(0,f.realpathSync)(R),D={root:K,base:"."},Q=(0,e.rf)(K),V=Q===null?null:$(Q,K);if(V&&!S(V))
return V;const ot=(0,f.existsSync)(A)?$((0,f.realpathSync)(A),K):null;return ot&&!(V&&S(ot))?ot:D}var x=t(36290),W=t(85191);class X extends d.ny{path;constructor(A){super(`working-directory ${A} is no\
t a directory.`,"Correct the path. In a workflow, run actions/checkout before this step."),this.path=A}}function F(R){try{return(0,f.statSync)(R).isDirectory()?"directory":"file"}catch{return null}}function w(R,A){
const K=(0,v._)(R,"working-directory")??".",D=(0,g.resolve)(A.directory,K.replaceAll("\\","/"));if(F(D)!=="directory")throw new X(K);return G(D,A.directory)}function b(R,{root:A,base:K},D){return[(0,g.
resolve)(A,K,R),(0,g.resolve)(D.directory,R)].find(Q=>F(Q)==="file")}async function P(R,A,K){const D=b(R,A,K);if(!D)throw new d.ny(`The config file ${R} does not exist.`,"Correct config, or remove it.");
const Q=await(0,m.o)((0,T.p)(A.root,D),(0,x.g7)((0,f.readFileSync)(D)));if(!Q)throw new d.ny(`${R} has no configVersion.`,'Add "configVersion": 1, or name another file.');return Q}async function k(R,A){
const K=(0,v.T)(R),D=w(R,A),Q=(0,W.DQ)(D.root)?(await t.e(6901).then(t.bind(t,89282))).undoInterruptedProof(D.root):null,V=p(D.root),ot=await(K.config?P(K.config,D,A):(0,m.u)(V,D.base));return{settings:{
workspace:D,inputs:K,config:{...ot,...K.overrides}},tree:V,undone:Q}}}),81122:((tt,j,t)=>{t.d(j,{o:()=>v,u:()=>d});var f=t(9555),g=t(91933);const m=["tiergate.yml","tiergate.yaml",".github/tiergate.ym\
l",".github/tiergate.yaml","skills.config.json"];async function v(l,a){return(0,g.bV)(l)==="skills.config.json"||/"configVersion"\s*:/.test(a)?(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(5789)]).
then(t.bind(t,5789))).readSkillsFile(l,a):(await Promise.all([t.e(8815),t.e(9691),t.e(1084),t.e(2058)]).then(t.bind(t,52058))).readTiergateFile(l,a)}async function d(l,a){for(const r of m){const e=(0,g.
uJ)(a,r),o=l.read(e),s=o===null?null:await v(e,o);if(s)return s}return f.PV}}),64389:((tt,j,t)=>{t.d(j,{T:()=>I,_:()=>e});var f=t(9555),g=t(28734),m=t(34692),v=t(88959),d=t(43228),l=t(57129);const a=/[\r\n]|,(?![^{}\n]*\})/,
r={command:["run","plan","audit"],checks:["run","plan"],leg:["run"],prove:["run"],"burn-in":["run"]};function e(E,p){const T=E[p];return(typeof T=="string"?T:T?.at(-1)??"").trim()||null}function o(E,p){
const T=E[p]??"",$=typeof T=="string"?T.split(a).map(G=>G.trim()):T,S=[...new Set($.filter(Boolean))];return S.length>0?S:null}function s(E,p,T){const $=T.find(S=>S===p.toLowerCase());if(!$)throw new g.
ny(`"${p}" is not a valid value for ${E}.`,(0,v.q)(p,T));return $}function n(E,p){return o(E,p)?.flatMap(T=>T.split(/\s+/))??null}function c(E,p){const T=e(E,p);return T===null?null:s(p,T,["true","fal\
se"])==="true"}function i(E,p){const T=n(E,p)?.map($=>s(p,$,d.iB));return T?d.iB.filter($=>T.includes($)):null}function u(E,p,{parse:T,hint:$}){const S=e(E,p);if(S===null)return null;const G=T(S);if(G===
null)throw new g.ny(`"${S}" is not a valid value for ${p}.`,$);return G}function y(E){const p=e(E,"prove"),T={prove:p===null?null:s("prove",p,m.Zk),burnIn:u(E,"burn-in",{parse:$=>(0,l.oA)($,1,f.aq),hint:`\
Give a whole number from 1 to ${f.aq}.`}),concurrency:u(E,"concurrency",{parse:$=>$.toLowerCase()==="auto"?"auto":(0,l.oA)($,1,f.cO),hint:l.O4}),retries:u(E,"retries",{parse:$=>(0,l.oA)($,0,f.fC),hint:`\
Give a whole number from 0 to ${f.fC}.`}),failFast:c(E,"fail-fast"),history:c(E,"history"),affected:c(E,"affected")};return Object.fromEntries(Object.entries(T).filter(([,$])=>$!==null))}function M(E,{
mode:p,tiers:T,skip:$}){const S=T?.find(G=>$.includes(G));if(S)throw new g.ny(`${S} is named in both tiers and skip.`,"Remove it from one of them.");for(const[G,x]of Object.entries(r))if(e(E,G)&&!x.includes(
p))throw new g.ny(`${G} has no effect in mode ${p}.`,`Remove it, or use mode ${x[0]}.`)}function I(E){const p={mode:s("mode",e(E,"mode")??f.yV.mode,m.FN),config:e(E,"config"),command:e(E,"command")?.replaceAll(
`\r
`,`
`)??null,tiers:i(E,"tiers"),skip:i(E,"skip")??[],projects:o(E,"projects"),leg:e(E,"leg"),checks:n(E,"checks"),install:c(E,"install")??!1,overrides:y(E),timeoutMs:u(E,"timeout",{parse:l.E9,hint:l.Fp}),
coverageTarget:u(E,"coverage-target",{parse:l.lo,hint:l.A}),reports:o(E,"reports")??[],baseline:e(E,"baseline"),base:e(E,"base"),name:e(E,"name")};return M(E,p),p}}),57129:((tt,j,t)=>{t.d(j,{A:()=>a,E9:()=>r,
Fp:()=>d,O4:()=>l,lo:()=>e,oA:()=>o});var f=t(9555),g=t(71519);const m={ms:1,s:1e3,m:6e4,h:36e5},v=/(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g,d="Give a time with its unit\
, such as 90s, 20m or 1h.",l=`Give auto, or a whole number from 1 to ${f.cO}.`,a="Give a number from 0 to 100.";function r(s){let n=0;return s.trim().toLowerCase().replace(v,(i,u,y)=>(n+=Number(u)*(m[y]??
0),""))===""&&n>=1?Math.min(Math.round(n),g.Mv):null}function e(s){const n=/^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(s)?.[1],c=Number(n?.replace(",","."));return c<=100?c:null}function o(s,n,c){return/^\d+$/.
test(s)&&Number(s)>=n&&Number(s)<=c?Number(s):null}}),36091:((tt,j,t)=>{t.d(j,{Hh:()=>v,PD:()=>d,Ws:()=>a});var f=t(25697),g=t(6644),m=t(21112);function v(r,e){return r.map(o=>{const s=(0,f.gb)(o)?o.steps.
filter(n=>!e.has(n)):[];return s.length>0?{...o,status:"not-run",detail:`${s.join(", ")} would do it, but did not run.`}:o})}function d(r){return new Set(r.filter(({status:e})=>e!=="blocked").map(e=>e.
planned_id??e.id))}function l({command:r,file:e,line:o,tools:s,detail:n,steps:c}){const i=(0,f.sw)(r),u=s.filter(M=>!i.includes(M)),y=c.length>0||/\b(nx|turbo)\b/.test(s.join(" "));return`\`${i}\` (${[
`${e}:${o}`,y?n?.replace(/\.$/,""):u.join(", ")].filter(Boolean).join("; ")})`}function a(r){const e=(0,f.OE)(r),o=e.filter(u=>!(0,f.gb)(u)),s=(0,g.pD)(e.filter(u=>(0,f.gb)(u)&&u.lacking),({steps:u,lacking:y})=>JSON.
stringify([u,y])),n=({command:u,lacking:y=[]})=>`\`${(0,f.sw)(u)}\` without \`${y.join(" ")}\``,c=(0,f.nW)(r),i=e.length===1?`your CI's only ${c}`:`${o.length} of your CI's ${e.length} ${c}s`;return(0,m.
bn)([o.length>0?(0,m.kw)("ci-not-run",`Tiergate does not run ${i}: ${o.map(l).join(", ")}.`):m.CQ,s.length>0?(0,m.kw)("ci-differs",`Tiergate runs ${s.map(n).join(", and ")}.`):m.CQ])}}),99325:((tt,j,t)=>{
t.d(j,{b:()=>r,o:()=>d});var f=t(9555),g=t(4461),m=t(21112);function v({covered:e,total:o,percent:s},n){return e===null||o===null?s<n:e*100<n*o-1e-7}function d(e,o){if(!e||e.total===0)return(0,m.wv)("\
coverage-unmeasured","No coverage figure was produced. Have the command write a coverage report, or name its file in reports.");const n=`${e.at_least?"The tool printed only percentages. In the lowest,\
 ":""}${(0,g.fL)(e.percent)} of ${e.metric} are covered`;return o!==null?v(e,o)?(0,m.wv)("coverage-under-target",`${n}, under the target of ${o}%.`):m.CQ:v(e,f.Dy)?(0,m.kw)("coverage-low",`${n}, under\
 ${f.Dy}%. No target is set, so this does not gate.`):m.CQ}function l({figure:e,unmeasurable:o,isExcused:s},n){if(e&&o.length===0)return m.CQ;const c=e?` in ${o.join(", ")}`:"",i=`coverage.changed-lin\
es is ${n}, but the coverage of changed lines was not measured${c}.`;return s?(0,m.kw)("changed-lines-unmeasured",i):(0,m.wv)("changed-lines-unmeasured",`${i} Declare a coverage tier whose report list\
s lines, as LCOV does, with paths from the repository's root.`)}function a(e,o){const s=e?.percent??null;return!e||s===null||!v({...e,percent:s},o)?m.CQ:(0,m.wv)("changed-lines-under-target",`${(0,g.fL)(
s)} of the changed lines are covered, under the target of ${o}%.`)}function r(e,o){if(!o)return m.CQ;const s=e.unlisted.join(", "),n=`No coverage report lists ${s}, so the changed lines there were not\
 counted. Have the tool include files that no test loads.`;return(0,m.bn)([l(e,o),a(e.figure,o),s?(0,m.kw)("changed-files-unlisted",n):m.CQ])}}),98614:((tt,j,t)=>{t.d(j,{F6:()=>d,KE:()=>g,c0:()=>l,oB:()=>m});
var f=t(21112);const g="tiergate:accept";function m(a){return a.some(r=>r.toLowerCase()===g)}function v({setting:a,adopts:r,inMergeQueue:e,labels:o}){return m(o)?`the label ${g} accepts it`:e?"a merge\
 queue has no labels that could accept it":r?"this change adopts Tiergate":a===null?"the base's config is broken":a==="warn"?"the base sets guard to warn":null}function d(a,r){const e=a.filter(({level:c})=>c===
"error"),o=v(r),s=({file:c,line:i})=>c===null?"":` (${c}${i===null?"":`:${i}`})`,n=c=>`guard: ${c.title}${s(c)}.`;if(o===null){const c=r.labelsForbidden?`Undo it, or accept it with the label ${g} and \
push again. A re-run cannot see the label until the job has the permission \`pull-requests: read\`.`:`Undo it, or accept it with the label ${g} and run the job again.`;return{findings:[...a],judgement:(0,f.
bn)(e.map(i=>(0,f.wv)("guard",`${n(i)} ${c}`)))}}return{findings:a.map(c=>c.level==="error"?{...c,level:"warning",severity:"Medium"}:c),judgement:(0,f.bn)(e.map(c=>(0,f.kw)("guard",`${n(c)} It is only\
 a warning: ${o}.`)))}}function l({ref:a,why:r,gatesChangedLines:e}){const[o=""]=r.trim().split(`
`,1),s=`The base ${a} could not be had, so the guard did not run and changed lines were not measured. ${o.replace(/^(?:fatal|error):/,"git says:").replace(/\.?$/,".")} The job needs git, a checkout, a\
nd \`contents: read\` or \`fetch-depth: 0\`.`;return{...(0,f.bn)([(0,f.kw)("no-base",s),e?(0,f.wv)("no-base",`coverage.changed-lines cannot be checked without the base ${a}. Fetch the base, or remove \
the target.`):f.CQ]),findings:[{kind:"run",level:"warning",severity:"Medium",rule:"no-base",title:"The change was not compared with its base",message:s,file:null,line:null,step:null}]}}}),21112:((tt,j,t)=>{
t.d(j,{CQ:()=>f,Cv:()=>a,HP:()=>m,Z5:()=>d,bn:()=>l,kw:()=>v,wv:()=>g});const f={reasons:[],risks:[]};function g(r,e){return{...f,reasons:[{code:r,text:e}]}}function m(r,e){return{...f,reasons:[{code:r,
text:e,summary_only:!0}]}}function v(r,e){return{...f,risks:[{code:r,text:e}]}}function d({cause:r,remedy:e,category:o}){return{...f,reasons:[{code:"blocked",text:r,remedy:e,category:o}]}}function l(r){
return{reasons:r.flatMap(({reasons:e})=>e),risks:r.flatMap(({risks:e})=>e)}}function a(r,{reasons:e,risks:o}){const s=n=>({...n,step:r});return{reasons:e.map(s),risks:o.map(s)}}}),35720:((tt,j,t)=>{t.
d(j,{Q:()=>d,t:()=>v});var f=t(4461),g=t(21112);const m="Give merge the plan's results.json as well.";function v(l,a){const r=Math.max(0,...a.map(({leg:n})=>n?.unaffected??0)),e=(l.matrix?.include??[]).
filter(({leg:n})=>!a.some(({leg:c})=>c&&n.startsWith(`${c.id}.`))),o="BLOCKED";if(l.unaffected<r){const n=`The plan left out ${(0,f.hS)(r,"step")} as unaffected, and this job cannot tell which.`;return(0,g.
Z5)({cause:n,remedy:m,category:o})}const s=`See why its job left no record. If the plan left it out: ${m}`;return(0,g.bn)(e.map(({name:n})=>(0,g.Z5)({cause:`The leg ${n} is missing.`,remedy:s,category:o})))}
function d(l,a){const r=new Map(l.flatMap(s=>s.shard&&s.framework!=="playwright"?[[s.id,s]]:[])),e=new Map,o=new Map;for(const{step:s,file:n,test_name:c,status:i,outside_test:u}of r.size>0?a:[]){const y=r.
get(s);if(!y||!n||u||i==="SKIP")continue;const M=y.planned_id??y.id,I=`${M}
${n}
${c}`,[E,p]=[e.get(I),y.shard?.index];if(E===void 0&&e.set(I,p),E===void 0||E===p||o.has(M))continue;const T=`Shards ${E} and ${p} both ran "${c}" of ${n}, so other tests may not have run. Give every \
leg the same checkout and inputs.`;o.set(M,(0,g.Cv)(M,(0,g.wv)("shards-overlap",T)))}return(0,g.bn)([...o.values()])}}),89795:((tt,j,t)=>{t.d(j,{U:()=>a,l:()=>d});var f=t(71519),g=t(21112),m=t(5186);const v=5;
function d({options:r},{teardown:e,verifyTeardown:o}){const s=[...r.teardown?[e]:[],...r.verifyTeardown?[o]:[]];return s.length===0?"none":s.some(n=>n&&!n.cancelled&&!(0,f.gq)(n))?"failed":s.some(n=>!n||
n.cancelled)?"unfinished":r.verifyTeardown?"verified":"not-verified"}function l(r,e,o){if(!r||(0,f.gq)(r))return g.CQ;const s=(0,m.r)(r,e,o),n=r.tail.trim().split(`
`).slice(-v).join("; ");return n?{...s,reasons:s.reasons.map(c=>({...c,text:`${c.text} It said: ${n}`}))}:s}function a(r,e){const o=d(r,e);return(0,g.bn)([l(e.setup,"The setup",r.timeoutMs),l(e.teardown,
"The teardown",(0,f._5)(r.timeoutMs)),l(e.verifyTeardown,"verify-teardown",(0,f._5)(r.timeoutMs)),o==="unfinished"?(0,g.wv)("teardown-unfinished","The teardown did not finish, so resources may remain."):
g.CQ,o==="not-verified"?(0,g.kw)("teardown-unverified","The teardown ran, but is not verified: there is no verify-teardown."):g.CQ,...e.evidence.missing.map(s=>(0,g.kw)("evidence-missing",s))])}}),5186:((tt,j,t)=>{
t.d(j,{r:()=>v,t:()=>m});var f=t(4461),g=t(21112);function m(d,l,a){const r=(e,o)=>(0,g.Z5)({cause:e,remedy:o,category:"RUNTIME_ERROR"});if(d.startError!==null)return(0,g.Z5)({cause:`${l} could not st\
art. ${d.startError}`,remedy:"Install the program in an earlier step, or correct the command.",category:"DEPENDENCY_MISSING"});if(d.logFault)return(0,g.Z5)(d.logFault);if(d.cancelled)return r(`${l} wa\
s cancelled before it finished.`,"Run it again.");if(d.timedOut)return r(`${l} timed out after ${(0,f.S5)(a)}.`,"Find what hangs in its log, or raise timeout.");if(d.signal!==null){const e=d.signal===
"SIGKILL"?" That often means too little memory.":"";return r(`${l} was ended by ${d.signal}.${e}`,"See the end of its log.")}return g.CQ}function v(d,l,a){const r=m(d,l,a);return r!==g.CQ||d.exitCode===
0?r:(0,g.wv)("exit-code",`${l} exited with code ${d.exitCode}.`)}}),36721:((tt,j,t)=>{t.d(j,{av:()=>a,eB:()=>o,hH:()=>d,oX:()=>l});var f=t(6644),g=t(4461),m=t(98614),v=t(21112);function d(s,n){return{
status:"not-applicable",reason:n,level:s,tests:[]}}function l(s,n){const c=u=>n.some(({on_base:y})=>y===u);return{status:c("FAIL")?"proven":c("ERROR")||!c("PASS")?"weak":"unproven",reason:null,level:s,
tests:[...n]}}function a(s){const n=s.some(i=>i.level==="fail")?"fail":"warn",c=(0,f.pD)(s.flatMap(i=>i.tests),i=>JSON.stringify(i));return c.length>0?l(n,c):s[0]}function r({level:s},{labels:n,inMergeQueue:c}){
return s==="warn"?"prove is set to warn":(0,m.oB)(n)?`the label ${m.KE} accepts it`:c?"a merge queue has no labels that could accept it":null}function e(s,n){const[{file:c,line:i,test_name:u}]=s,y=s.length===
1?`"${u}" does`:`${(0,g.hS)(s.length,"new test")} of this file do`;return{kind:"proof",severity:n?"High":"Medium",level:n?"error":"warning",title:"No new test fails without this change",message:`${y} \
not fail with the base's source. Add a test that fails there.`,file:c,line:i,step:null}}async function o(s,n){if(s?.status!=="unproven")return v.CQ;const i={labels:(s.level==="fail"?await n?.labels():
void 0)?.names??[],inMergeQueue:n?.event==="merge-queue"},u=r(s,i),y="prove: No new test fails without this change.",M=`Add one that does. If the change keeps all behaviour, accept it with the label ${m.
KE}.`;return{...u===null?(0,v.wv)("unproven",`${y} ${M}`):(0,v.kw)("unproven",`${y} It is only a warning: ${u}.`),findings:(0,f.c1)(s.tests,({file:I})=>I).map(I=>e(I,u===null))}}}),93654:((tt,j,t)=>{t.
d(j,{GP:()=>e,M7:()=>v,s1:()=>r,z$:()=>d});var f=t(43228),g=t(21112);const m=["failed","blocked","partial","passed","unaffected","not-selected","unavailable"];function v(o){return f.iB.map(s=>({name:s,
status:o}))}function d({steps:o,left_out:s,tiers:n}){const c=[...n,...[...o,...s].map(({tier:i,status:u})=>({name:i,status:u}))];return f.iB.map(i=>({name:i,status:m.find(u=>c.some(y=>y.name===i&&y.status===
u))??"blocked"}))}function l(o,s){return(0,g.Z5)({cause:`The tiers input names ${o}, but ${s==="unavailable"?"that tier is not configured":"none of its steps is selected"}.`,remedy:`Give it a command \
under tiers.${o} in tiergate.yml, or remove it from tiers.`,category:"VALIDATION_ERROR"})}function a({tiers:o,selected:s,asked:n}){if(n||s.some(f.lG))return g.CQ;const c=o.some(({name:i,status:u})=>(0,f.
lG)(i)&&u==="not-selected");return(0,g.Z5)({cause:c?"Every test step was left out, so no test ran.":"No test harness was detected, so no test ran.",remedy:c?"Select a test tier. To run no tests on pur\
pose, list the other tiers in the tiers input.":"Set tiers.unit in tiergate.yml to your test command, or pass it in the command input (--command).",category:"BLOCKED"})}function r(o){const s=o.tiers.filter(
({status:n})=>n==="unavailable").map(({name:n})=>n);return(0,g.bn)([...o.tiers.filter(({name:n})=>o.asked?.includes(n)&&!o.selected.includes(n)).map(({name:n,status:c})=>l(n,c)),a(o),s.length>0?(0,g.kw)(
"tiers-unavailable",`UNAVAILABLE, as nothing is configured for them: ${s.join(", ")}.`):g.CQ])}function e({tiers:o,checks:s}){return o??(s?[]:null)}}),95216:((tt,j,t)=>{t.d(j,{N:()=>v,e:()=>d});var f=t(
6644),g=t(21112);function m(l,{mayBeEmpty:a,isPart:r,thresholdMissed:e}){const{runner:o,directory:s,exitCode:n,tests:c}=l,i=`A run of ${o}${s==="."?"":` in ${s}`}`,u="The command's own exit code does \
not show it.";return n===null?(0,g.wv)("runner-died",`${i} began and never finished. ${u}`):c===0?n===0&&(r||l.hadNothingToFind)?g.CQ:a?(0,g.kw)("runner-empty",`${i} found no test.`):(0,g.wv)("runner-\
empty",`${i} found no test. Correct its paths, or set allow-empty.`):n===0||e&&c!==null?g.CQ:(0,g.wv)("runner-exit",`${i} exited with code ${n}. ${u}`)}function v(l,a){const{reasons:r,risks:e}=(0,g.bn)(
l.filter(({wraps:o})=>!o).map(o=>m(o,a)));return{reasons:(0,f.pD)(r,({text:o})=>o),risks:(0,f.pD)(e,({text:o})=>o)}}function d(l,a=[]){return l!==0||a.some(r=>r.exitCode!==0)}}),12165:((tt,j,t)=>{t.d(
j,{$0:()=>I,Bc:()=>y,c4:()=>M,u8:()=>E,zN:()=>c});var f=t(4461),g=t(9812),m=t(17141),v=t(99325),d=t(21112),l=t(89795),a=t(5186),r=t(95216),e=t(24334);const o=(0,d.wv)("threshold-missed","Coverage is u\
nder the project's own threshold."),s="A shard cannot be held to the project's coverage thresholds. The merge checks total line coverage, and no other threshold.";function n(p,T="passed"){return{...p,
status:p.reasons.length>0?"failed":T}}function c(p){return{...(0,d.bn)(p.map(d.Z5)),status:"blocked"}}function i({process:p,tests:T,diagnostics:$}){const G=`${$>0?`reported ${(0,f.hS)($,"problem")}, a\
nd `:""}exited with code ${p.exitCode}.`;return T?.counts?.passed?(0,d.wv)("exit-code",`No test failed, but the command ${G}`):(0,d.HP)("exit-code",`The command ${G}`)}function u(p,{step:T,servesCoverage:$,
audits:S}){const{process:G,tests:x,thresholdMissed:W,runners:X=[]}=p,F=(0,a.t)(G,"The command",T.timeoutMs),w=x?.counts?(0,e.$)(x.counts):d.CQ;if(F!==d.CQ)return(0,d.bn)([F,w]);if(w!==d.CQ)return G.exitCode!==
0?w:(0,d.bn)(w.reasons.map(({code:ot,text:dt})=>(0,d.wv)(ot,`${dt} The command still exited with 0.`)));const b=(0,m.ze)(T.scope)||T.scope.kind!=="all"&&T.tier!=="coverage",P=W&&($||b)&&!!x?.counts,k=S&&
(W||p.mutantsRead);if((p.thresholdFailed||(0,r.e)(G.exitCode,X))&&!P&&!k){if(W)return o;if(G.exitCode!==0)return i(p)}if(!x)return d.CQ;const R=X.filter(({wraps:ot,exitCode:dt})=>!ot&&dt!==0).map(({runner:ot})=>ot),
A=x.silentRunners.filter(ot=>!R.includes(ot)),K=(0,e.dg)({...x,silentRunners:A},{understood:T.profile.understood,mayBeEmpty:T.options.allowEmpty}),D=(0,m.ze)(T.scope)&&x.counts&&x.silentRunners.length===
0?d.CQ:K,Q=(0,r.N)(X,{mayBeEmpty:T.options.allowEmpty,isPart:b,thresholdMissed:W});return D.reasons.length>0||x.counts?.total_tests===0&&Q.reasons.length===0?D:(0,d.bn)([D,Q])}function y(p,T){const{step:$}=T,
S=p.tests?.counts??null,G=u(p,T),x=G.reasons.length===0,W=!!T.mutatesChange&&x&&!p.mutantsRead,X=p.unreadReports.join(", "),F=p.changedFiles.join(", ");return(0,d.bn)([G,...G.reasons.some(g.BE)||(0,e.
xM)(S)>0||W?[]:p.reportFaults.map(d.Z5),X?(0,d.kw)("stale-reports",`These reports are from an earlier run, and were not read: ${X}.`):d.CQ,(0,e.Wz)($.scope,x?S:null),(0,e.iR)(p.tests?.cached??[]),S?(0,e.
$T)(S,T.failOnFlaky,T.burnsIn):d.CQ,$.tier==="coverage"&&x&&!(0,m.ze)($.scope)?(0,v.o)(T.coverage,T.audits||T.pooled?0:$.coverageTarget):d.CQ,(0,m.ze)($.scope)&&(p.liftedThresholds||p.thresholdMissed)?
(0,d.kw)("thresholds-unchecked",s):d.CQ,$.tier==="mutation"&&x&&!p.mutantsRead?(0,d.kw)("mutants-unmeasured",W?"unmeasured: the changed lines gave no mutants.":"counts unmeasured: no mutants could be \
read."):d.CQ,F?(0,d.wv)("files-changed",`It left tracked files changed: ${F}. Restore them with git.`):d.CQ])}function M({step:p,command:T,lifecycle:$}){const S=(0,d.bn)([T??d.CQ,(0,l.U)(p,$)]);if(!T)
return n(S.reasons.length>0?S:(0,d.wv)("not-run","The command did not run."));if(T.process.startError!==null)return{...S,status:"blocked"};const G=p.options.scope==="changed"&&T.risks.some(({code:x})=>x===
"mutants-unmeasured");return n(S,G||$.evidence.missing.length>0?"partial":"passed")}function I({step:p,server:T,thresholdMissed:$,coverage:S,pooled:G}){if(T.status==="blocked"||T.status==="failed")return{
...(0,d.wv)("shared-run-failed",`It shares the run of ${T.id}, which did not pass.`),status:T.status};if((0,m.ze)(p.scope))return n(d.CQ);const x=(0,v.o)(S,G?0:p.coverageTarget),W=S!==null&&x.reasons.
length>0;return n($&&!W?o:x)}function E({id:p,tier:T,status:$,reasons:S}){return{kind:T==="coverage"&&$==="failed"?"coverage":"run",severity:$==="blocked"?"Critical":"High",level:"error",title:`${p} ${$===
"blocked"?"is blocked":"failed"}`,message:S.join(" "),file:null,line:null,step:p}}}),24334:((tt,j,t)=>{t.d(j,{$:()=>l,$T:()=>r,PP:()=>a,Wz:()=>o,dg:()=>c,iR:()=>s,xM:()=>d});var f=t(80144),g=t(4461),m=t(
17141),v=t(21112);function d(i){return i?i.failed+i.errors:0}function l({failed:i,errors:u}){const y=[...i?[`${(0,g.hS)(i,"test")} failed`]:[],...u?[(0,g.hS)(u,"error")]:[]];return y.length>0?(0,v.HP)(
"tests-failed",`${y.join(", with ")}.`):v.CQ}function a({total_tests:i,skipped:u}){return i>u?v.CQ:(0,v.wv)("no-tests",i===0?"No test was executed.":`No test was executed: ${(0,g.hS)(i,"test")}, all s\
kipped.`)}function r({flaky:i},u,y=!1){if(i===0)return v.CQ;const M=`${(0,g.hS)(i,"test")} ${y?"both passed and failed":"passed only on a retry"}`;return u?(0,v.wv)("flaky",`${M}, and fail-on-flaky is\
 set.`):(0,v.kw)("flaky",`${M}.`)}function e(i){const[u,y,M]=[(0,m.LF)(i,"tests"),(0,m.LF)(i,"members"),(0,m.LF)(i,"arguments")];return[u&&`the ${u.count===1?"test":(0,g.hS)(u.count,"test")} that fail\
ed last`,y?.members.join(", "),M&&`with the arguments \`${(0,f.jt)(M.args)}\``].filter(Boolean).join(", ")}function o(i,u){if(!(0,m.yh)(i))return v.CQ;const y=i.kind==="arguments"?"What they leave out":
"The rest";return(0,v.bn)([(0,v.kw)("narrowed",`It ran only ${e(i)}. ${y} did not run.`),u&&i.kind==="tests"&&u.passed<i.count?(0,v.wv)("rerun-incomplete","A test that failed last did not run. Repeat \
--failed to run the whole step."):v.CQ])}function s(i){return i.length===0?v.CQ:(0,v.kw)("cached",`The results of ${i.join(", ")} are cached: those tests did not run again. Add -count=1 to run them.`)}
function n(i,u){const{counts:y,silentRunners:M,cacheHit:I,cachedTasks:E=[]}=i,p=M.join(" and ");return I?(0,v.kw)("cached",`${y?"Some counts":"counts"} unmeasured: the build tool reused a cached resul\
t${E.length>0?` for ${E.join(", ")}`:""}.`):M.length===0?y?v.CQ:(0,v.kw)("counts-unmeasured","counts unmeasured: the command exited with 0, but no test results could be read."):y&&!u?(0,v.kw)("counts-\
unmeasured",`counts unmeasured for ${p}, which gave no results.`):(0,v.wv)("runner-silent",`The command exited with 0, but ${p} gave no results, so its tests may not have run.`)}function c(i,u){const{
counts:y,cacheHit:M}=i,I=n(i,u.understood),E=y&&!M?a(y):v.CQ;return u.mayBeEmpty?{...v.CQ,risks:[...I.risks,...I.reasons,...E.reasons]}:(0,v.bn)([I,E])}}),43328:((tt,j,t)=>{t.d(j,{B:()=>m});var f=t(24307);
const g=300;class m{context;baseline;outer;isOn;selection;constructor(d,l,a){this.context=d,this.baseline=l,this.outer=a;const{config:r,inputs:e}=d.settings;this.isOn=r.history??(e.mode==="run"||e.mode===
"merge")}earlierRuns=(0,f.RZ)(async()=>this.outer?.earlierRuns()??(await Promise.all([t.e(4006),t.e(9691),t.e(6754),t.e(2476),t.e(9869)]).then(t.bind(t,92476))).openEarlierRuns(this.context,this.baseline));async times(){
const d=(this.baseline?.steps??[]).flatMap(({id:a,duration_ms:r})=>r===null?[]:[[a,r]]),l=this.isOn?(await t.e(6470).then(t.bind(t,66470))).usualTimes((await this.earlierRuns()).runs):[];return new Map(
[...l,...d])}async select(d){if(!this.isOn&&!this.context.settings.config.affected)return null;const l=await(await Promise.all([t.e(4006),t.e(8815),t.e(546),t.e(8081),t.e(4213),t.e(8400),t.e(6754),t.e(
6125),t.e(6123)]).then(t.bind(t,56125))).Selection.forPlan(d,this.earlierRuns,this.context);return this.selection=l,this.isOn&&setTimeout(()=>{Promise.allSettled([this.earlierRuns(),Promise.all([t.e(4006),
t.e(9691),t.e(6754),t.e(2476),t.e(5799)]).then(t.bind(t,6475))])},g).unref(),l}}}),82420:((tt,j,t)=>{t.d(j,{O:()=>v,y:()=>d});var f=t(24307),g=t(91933),m=t(23803);class v{onDisk;stateOfUnreported;reported=new Map;constructor(a,r,e){
this.onDisk=r,this.stateOfUnreported=e;for(const o of(0,m.PJ)(a).flatMap(m.Mj))this.reported.set(o,"passed-earlier");for(const o of a.steps.flatMap(m.Mj))this.reported.set(o,"ran")}stateOf=(0,f.y3)(a=>this.
reported.get(a)??this.stateOfUnreported(a));reportedFiles(){return[...this.reported.keys()]}unrunFiles(){return this.onDisk.filter(a=>this.stateOf(a)==="not-run").sort()}}function d(l,a){const r=a.flatMap(
({run:s,unrun_files:n})=>n?{base:s.working_directory,files:new Set(n)}:[]),e=new Set(r.flatMap(({files:s})=>[...s]));if(e.size>0&&r.length<a.length)for(const{file:s}of l.tests??[])e.delete(s??"");const o=s=>e.
has(s)&&r.every(({base:n,files:c})=>c.has(s)||!(0,g.UO)(n,s));return new v(l,[...e],s=>o(s)?"not-run":"unknown")}}),41564:((tt,j,t)=>{t.d(j,{H:()=>m});var f=t(62401),g=t(55059);class m{projects=new Map;addFile(a,r,e,o){
this.fileTally(a,r).add(e,o)}addTotal(a,{metric:r,percent:e,covered:o,total:s}){s!==0&&this.projectTally(a).totals.push(o===void 0||s===void 0?{metric:r,covered:null,total:null,percent:e}:{metric:r,covered:o,
total:s,percent:(0,f.pR)(o,s)})}addRecord({projects:a,files:r}){for(const e of r)this.fileTally(e.project,e.file).addRecord(e);for(const{directory:e,metric:o,covered:s,total:n,percent:c,at_least:i}of a)
this.projectTally(e).totals.push({metric:o,covered:s,total:n,percent:c,...i&&{at_least:!0}})}figureOf(a){const r=this.projects.get(a);return r?v(r.files)??(0,f.kg)(d(r.totals)):null}summarise(a){const r=[
...this.projects.keys()].sort().flatMap(y=>{const M=this.figureOf(y);return M?[{directory:y,...M,target:a(y)}]:[]}),e=this.fileRecords(),o=new Set(e.map(({project:y})=>y)),s=v((0,g.X)(e)),n=[...this.projects].
flatMap(([y,{totals:M}])=>o.has(y)?[]:d(M)),c=(0,f.kg)(s?[s,...n]:n);if(!c)return null;const[i=null,...u]=new Set(r.map(y=>y.target));return{...c,target:u.length>0?null:i,changed_lines:null,projects:r,
files:e}}fileRecords(){return[...this.projects].flatMap(([a,{files:r}])=>[...r].map(([e,o])=>o.toRecord(e,a))).filter(({total:a})=>a>0).sort((a,r)=>a.percent-r.percent||r.total-a.total||(a.file<r.file?
-1:1))}projectTally(a){const r=this.projects.get(a)??{files:new Map,totals:[]};return this.projects.set(a,r),r}fileTally(a,r){const{files:e}=this.projectTally(a),o=e.get(r)??new g.N;return e.set(r,o),
o}}function v(l){return(0,f.dz)([...l.values()].map(a=>a.counts()))}function d(l){const a=l.toSorted((r,e)=>r.percent-e.percent);return[...new Map(a.map(r=>[r.total??r,r])).values()]}}),62401:((tt,j,t)=>{
t.d(j,{dz:()=>m,kg:()=>d,pR:()=>g});var f=t(6644);function g(l,a){return l*100/a}function m(l){const a=l.filter(({total:n})=>n>0),[r]=a;if(!r)return null;const e=(0,f.XN)(a,n=>n.covered),o=(0,f.XN)(a,
n=>n.total);return{metric:a.every(n=>n.metric===r.metric)?r.metric:"lines and statements",covered:e,total:o,percent:g(e,o)}}function v(l){return l.covered!==null&&l.total!==null}function d(l){const a=m(
l.filter(v)),r=[...l.filter(s=>!v(s)),...a?[a]:[]],[e]=r.sort((s,n)=>s.percent-n.percent);if(!e)return null;if(r.length===1)return e;const o=r.every(s=>s.percent===e.percent&&!s.at_least);return{...e,
covered:null,total:null,...o?{}:{at_least:!0}}}}),55059:((tt,j,t)=>{t.d(j,{N:()=>a,X:()=>o});var f=t(6644),g=t(62401),m=t(76575),v=t(7395);class d{byFormat=new Map;recorded=null;add(n,c){const i=this.
byFormat.get(n)??new Map;this.byFormat.set(n,i);for(const{line:u,name:y,ran:M}of c){const I=i.get(u)??new Map;i.set(u,I.set(y,M||I.get(y)===!0))}}addRecorded(n){this.recorded=this.recorded?l(this.recorded,
n):n}list(){return this.byFormat.size===0?this.recorded?.slice():this.recorded?l(this.recorded,this.reported()):this.reported()}reported(){const n=new Map;for(const c of this.byFormat.values())for(const[
i,u]of c){const y=[...u].filter(([,M])=>!M).map(([M])=>M);y.length<(n.get(i)?.length??1/0)&&n.set(i,y)}return[...n].sort(([c],[i])=>c-i).flatMap(([c,i])=>i.map(u=>({line:c,name:u})))}}function l(s,n){
const c=new Set(n.map(({line:i,name:u})=>`${i} ${u}`));return s.filter(({line:i,name:u})=>c.has(`${i} ${u}`))}class a{blocks=new Map;lines=new Map;bareCounts={covered:0,total:0};functions=new d;branches=new d;candidates;add(n,c){
this.candidates??=c;const{format:i,functions:u,branches:y}=n;this.merge(n),u?.length&&this.functions.add(i,u),y?.length&&this.branches.add(i,y)}addRecord({lines:n,blocks:c,covered:i,total:u,never_ran:y,
candidates:M}){this.candidates??=M,this.merge({lines:n&&(0,v.AL)(n),blocks:c&&(0,v.JV)(c),counts:{covered:i,total:u}}),y?.functions&&this.functions.addRecorded(y.functions),y?.branches&&this.branches.
addRecorded(y.branches)}counts(){if(this.blocks.size>0){const c=[...this.blocks.values()];return{metric:"statements",covered:e(c.filter(u=>u.covered)),total:e(c)}}const{lines:n}=this;return n.size===0?
{metric:"lines",...this.bareCounts}:{metric:"lines",covered:[...n.values()].filter(Boolean).length,total:n.size}}coverableLines(){if(this.blocks.size===0)return this.lines;const n=new Map;for(const{span:c,
statements:i,covered:u}of this.blocks.values()){const[y=0,M=y]=c.split(",").map(I=>parseInt(I));if(i>0)for(const I of(0,m.hl)({first:y,last:M}))r(n,I,u)}return n}toRecord(n,c){const{covered:i,total:u}=this.
counts(),y={file:n,project:c,covered:i,total:u,percent:(0,g.pR)(i,u)};this.candidates&&(y.candidates=[...this.candidates]),this.blocks.size>0?y.blocks=(0,v.GS)([...this.blocks.values()]):this.lines.size>
0&&(y.lines=(0,v.xS)(this.lines));const[M,I]=[this.functions.list(),this.branches.list()];return(M??I)&&(y.never_ran={functions:M,branches:I}),y}merge({lines:n,blocks:c=[],counts:i}){for(const[u,y]of n??
[])r(this.lines,u,y);for(const u of c)this.blocks.get(u.span)?.covered||this.blocks.set(u.span,u);i&&i.covered>=this.bareCounts.covered&&(this.bareCounts=i)}}function r(s,n,c){s.get(n)||s.set(n,c)}function e(s){
return(0,f.XN)(s,({statements:n})=>n)}function o(s){const n=new Map;for(const c of s){const i=n.get(c.file)??new a;n.set(c.file,i),i.addRecord(c)}return n}}),76575:((tt,j,t)=>{t.d(j,{OM:()=>m,hl:()=>g,
uv:()=>v,wA:()=>f});function f(d){const l=[];for(const a of[...d].sort((r,e)=>r-e)){const r=l.at(-1);r&&a<=r.last+1?r.last=a:l.push({first:a,last:a})}return l}function g({first:d,last:l}){return Array.
from({length:l-d+1},(a,r)=>d+r)}function m(d){return f(d).map(({first:l,last:a})=>l===a?`${l}`:`${l}-${a}`).join(",")}function v(d){return[...d.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([,l,a=l])=>g({first:Number(
l),last:Number(a)}))}}),65425:((tt,j,t)=>{t.d(j,{w:()=>g});var f=t(62401);class g{counts={killed:0,survived:0,no_coverage:0,timeout:0};add({status:v}){this.counts[v==="no-coverage"?"no_coverage":v]+=1}addRecord(v){
for(const d of["killed","survived","no_coverage","timeout"])this.counts[d]+=v[d]}summarise(){const{killed:v,survived:d,no_coverage:l,timeout:a}=this.counts,r=v+d+l+a;return r>0?{...this.counts,score:(0,f.
pR)(v+a,r)}:null}}}),6264:((tt,j,t)=>{t.d(j,{V:()=>e,v:()=>o});var f=t(210);const g=/(?:[\\=.,&]|=>|\?\?|\|\||(?<!\+)\+|\s[-*/%?|])$/,m=/^(?:\??\.(?!\.)|[?:]\s|\?[?:]|&&|\|[|>]|->|[-+*/]\s)/,v=/(?:[=(,[:?|&\]]|\b(?:return|default|const|let))\s*$/,
d=/^(?:case|default)\b/;function l(s){return!v.test(s.slice(-40))||d.test(s)||/\)\s*:.*\]\s*$/.test(s.slice(-200))}function a(s,n){const c=new Map,i=[];let u=0,y="";for(const[M,I]of s.entries()){if(I===
"")continue;const E=n?g.test(y.slice(-2))||m.test(I):y.endsWith("\\");(i.at(-1)?.isBlock??!0)&&(!E||I.startsWith("}"))&&(u=M+1),c.set(M+1,u||M+1);for(const{0:p,index:T}of I.matchAll(/[()[\]{}]/g)){if("\
([{".includes(p)){const S=p==="{"&&n&&l(I.slice(0,T)||y);i.push({isBlock:S,start:u});continue}const $=i.pop();if(!$)return null;u=$.start}y=I}return i.length===0?c:null}function r(s){return s.replace(
/[^\n]+/g,'"').replaceAll(`
`,`\\
`)}function e(s,n){const c=(0,f.eX)(s)?.syntax,i=(c?.mask(n,r,s)??n).split(`
`).map(u=>u.trim());return(c&&a(i,!c.hasNoBlocks))??new Map(i.flatMap((u,y)=>u===""?[]:[[y+1,y+1]]))}function o(s,n,c){const i=e(s,n),u=new Map([...i].map(([E,p])=>[p,E])),y=[],M=new Set(c.flatMap(E=>i.
get(E)??[])),I=[...i.keys()];for(const E of[...M].sort((p,T)=>p-T)){const p=u.get(E)??E,T=y.at(-1);T&&!I.some($=>$>T[1]&&$<E)?T[1]=Math.max(T[1],p):y.push([E,p])}return y}}),7395:((tt,j,t)=>{t.d(j,{AL:()=>m,
GS:()=>v,JV:()=>d,xS:()=>g});var f=t(76575);function g(l){const a=r=>(0,f.OM)([...l.keys()].filter(e=>l.get(e)===r));return{covered:a(!0),missed:a(!1)}}function m({covered:l,missed:a}){return new Map(
[...(0,f.uv)(a).map(r=>[r,!1]),...(0,f.uv)(l).map(r=>[r,!0])])}function v(l){const a=r=>l.filter(({covered:e})=>e===r).map(({span:e,statements:o})=>`${e}=${o}`).join(" ");return{covered:a(!0),missed:a(
!1)}}function d(l){const a=(r,e)=>[...r.matchAll(/(\S+)=(\d+)/g)].map(([,o="",s])=>({span:o,statements:Number(s),covered:e}));return[...a(l.covered,!0),...a(l.missed,!1)]}}),60249:((tt,j,t)=>{t.d(j,{u:()=>f});
function f({hunks:g}){return g.flatMap(({newLine:m,added:v})=>v.map((d,l)=>m+l))}}),9555:((tt,j,t)=>{t.d(j,{Dy:()=>f,GA:()=>l,PV:()=>a,aq:()=>v,cO:()=>g,fC:()=>m,yV:()=>d});const f=80,g=64,m=10,v=100,
d={mode:"run",config:null,command:null,tiers:null,skip:[],projects:null,checks:null,leg:null,install:!1,overrides:{},timeoutMs:null,coverageTarget:null,reports:[],baseline:null,base:null,name:null},l={
env:{},reports:[],evidence:[],paths:[],requires:{tools:{},env:[]},setup:null,onFailure:null,teardown:null,verifyTeardown:null,shards:1,allowEmpty:!1,listen:!0,scope:"all"},a={file:null,detect:!0,tiers:{},
checks:[],projects:[],build:null,ignore:[],coverage:{target:null,changedLines:null},concurrency:1,retries:0,failFast:!1,failOnFlaky:!1,history:null,affected:!1,affectedIgnore:[],guard:"fail",prove:"of\
f",burnIn:1,redact:[],export:[],lineOf:()=>null}}),17141:((tt,j,t)=>{t.d(j,{LF:()=>g,Vt:()=>f,yh:()=>v,ze:()=>m});const f={kind:"all"};function g(d,l){return d?.kind===l?d:d&&g(d.within,l)}function m(d){
return g(d,"shard")!==void 0}function v(d){return g(d,"arguments")?"arguments":g(d,"tests")?"failed":g(d,"members")&&"projects"}}),21622:((tt,j,t)=>{t.d(j,{m:()=>f,q:()=>g});function f(m,v){let d=1;for(let l=m.
indexOf(`
`);l>=0&&l<v;l=m.indexOf(`
`,l+1))d++;return d}function g(m){return m.replace(/[^\n]/g," ")}}),88959:((tt,j,t)=>{t.d(j,{q:()=>v});var f=t(21916);const g=20;function m(d){return[...d].sort().join("")}function v(d,l){if(l.length===
0)return"There is nothing to choose from.";const a=d.toLowerCase(),r=n=>m(n)===m(a)||a.length>2&&n.startsWith(a),e=l.find(r)??(0,f.kp)(a,l),o=r(e)||(0,f.Io)(a,e)<=Math.max(2,a.length/2),s=l.slice(0,g).
join(", ")+(l.length>g?", \u2026":"");return`${o?`Did you mean "${e}"? `:""}Use one of: ${s}.`}}),52621:((tt,j,t)=>{t.d(j,{x:()=>f});const f="1.0.0"}),32500:((tt,j,t)=>{t.d(j,{F:()=>l});const f=/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/,
g={a:"\x07",b:"\b",t:"	",n:`
`,v:"\v",f:"\f",r:"\r"};function m(a){return a.startsWith('"')?a.slice(1,a.lastIndexOf('"')).replace(/\\(?:([0-7]{3})|(.))/g,(e,o,s)=>o?String.fromCharCode(parseInt(o,8)):g[s]??s):a.replace(/\t$/,"")}
function v(a){const r=[];for(const e of a){const o=f.exec(e);o?r.push({oldLine:Number(o[1]),newLine:Number(o[3]),removed:[],added:[]}):e.startsWith("-")?r.at(-1)?.removed.push(e.slice(1)):e.startsWith(
"+")&&r.at(-1)?.added.push(e.slice(1))}return r}function d(a){const[r="",...e]=a.split(`
`),o=e.findIndex(i=>i.startsWith("@@")),s=o<0?e:e.slice(0,o),n=i=>s.find(u=>u.startsWith(i))?.slice(i.length),c=r.slice(0,(r.length-1)/2);return{oldPath:n("new file mode")?null:m(n("rename from ")??c),
path:n("deleted file mode")?null:m(n("rename to ")??c),hunks:v(e)}}function l(a){return`
${a}`.split(`
diff --git `).slice(1).map(d)}}),68358:((tt,j,t)=>{t.d(j,{E:()=>jt});var f=t(54414),g=t(32500),m=t(25287),v=t(59999),d=t(69757),l=t(7801);const a=2,r=1e3;function e(C,{tree:N,redactor:_}){const J=(0,m.
D)(N,_);let Y=r;return C.map(q=>{const{kind:nt,file:et,line:it}=q;if(nt!=="test"||et===null||it===null||Y--<=0)return q;const ct=J(et,{first:it-a,last:it+a});return ct&&ct.first_line+ct.lines.length>it?
{...q,excerpt:ct}:q})}async function o(C,N){if(C.findings.every(({file:nt})=>nt===null))return{};const _=e(C.findings,N),{change:J,cancel:Y,gitLogin:q}=N.host;return J?.event!=="pull-request"||Y.aborted?
{replace:{findings:_}}:{replace:{findings:await c(_,N.root,J,q)}}}function s(C,{hunks:N}){let _=0;for(const{oldLine:J,removed:Y,added:q}of N){if(C<J||C===J&&Y.length===0)break;if(C<J+Y.length)return null;
_+=q.length-Y.length}return C+_}function n(C,N){const _=(q=null)=>q===null||N.path===null?null:s(q,N),J={file:N.path,line:_(C.line),end_line:_(C.end_line)??void 0};return J.file===C.file&&J.line===C.line&&
J.end_line===C.end_line?C:{...C,on_head:J}}async function c(C,N,_,J){const q=(0,d.Qo)(N)?.parents[1]===_.headSha?await(0,v.B)({root:N,login:J},_.headSha,[...l.M,"HEAD"]):null;if(!q)return C;const nt=new Map(
(0,g.F)(q).map(et=>[et.oldPath,et]));return C.map(et=>{const it=et.file!==null&&nt.get(et.file);return it?n(et,it):et})}var i=t(36091),u=t(21112),y=t(35720),M=t(6644),I=t(43228),E=t(99325),p=t(93654);
function T({steps:C,left_out:N}){const _=new Set(C.map(Y=>Y.planned_id)),J=({status:Y})=>+(Y==="unaffected");return(0,M.pD)(N.toSorted((Y,q)=>J(q)-J(Y)),({id:Y})=>Y).filter(({id:Y})=>!_.has(Y))}function $(C){
return C.flatMap(({tiers:N})=>N).flatMap(({name:N,status:_})=>_==="not-selected"?{name:N,status:"blocked"}:[])}function S(C){const N=C.map(({run:_})=>(0,p.GP)(_.selection));return C.length===0||N.includes(
null)?null:I.iB.filter(_=>N.some(J=>J?.includes(_)))}function G(C,{legs:N,inputs:_}){const J=_.coverageTarget,Y=J?(0,u.Cv)("coverage",(0,E.o)(C.coverage,J)):u.CQ,q=Y.reasons.length>0?[{name:"coverage",
status:"failed"}]:[],nt=N.flatMap(it=>it.tiers).filter(({status:it})=>it!=="not-selected"&&it!=="unavailable").map(({name:it})=>it),et=(0,p.s1)({tiers:(0,p.z$)({...C,tiers:[...C.tiers,...q]}),selected:nt,
asked:_.tiers??S(N)});return{...(0,u.bn)([Y,et]),tiers:q}}var x=t(24325),W=t(9812),X=t(12165),F=t(24334);function w([{project:C,coverage_target:N}],_){return(0,E.o)(_?.projects.find(({directory:J})=>J===
C)??null,N)}function b(C,{steps:N},_){const J=C.filter(nt=>nt.every(({reasons:et})=>et.length===0)).map(nt=>({group:nt,judgement:_(nt)})),Y=new Map,q=[];for(const{group:nt,judgement:et}of J.filter(({judgement:it})=>it.
reasons.length>0)){const it={status:"failed",reasons:et.reasons.map(W.$N)};for(const ct of nt)Y.set(ct,{...ct,...it});q.push((0,X.u8)({...nt[0],...it}))}return{...(0,u.bn)(J.map(({group:[nt],judgement:et})=>(0,u.
Cv)(nt.planned_id??nt.id,et))),replace:{steps:N.map(nt=>Y.get(nt)??nt)},findings:q}}function P(C){const N=C.steps.filter(({tier:J,shard:Y})=>J==="coverage"&&!Y),_=(0,M.c1)(N,({project:J})=>J).filter(J=>J.
length>1);return b(_,C,J=>w(J,C.coverage))}function k(C){const N=(0,M.c1)(C.steps.filter(({shard:_})=>_),_=>_.planned_id);return b(N,C,_=>{const J=(0,x.W_)(_.map(Y=>Y.counts));return(0,u.bn)([J&&!_[0].
allow_empty?(0,F.PP)(J):u.CQ,_[0].tier==="coverage"?w(_,C.coverage):u.CQ])})}var R=t(36721),A=t(4461);const K={typecheck:"lint",unit:"tests",integration:"tests",e2e:"tests",coverage:"coverage",lint:"l\
int",mutation:"mutation"};function D(C,N,_="passed"){return{tier:C,judgement:N,status:N.reasons.length>0?"failed":_}}function Q({counts:C,failOnFlaky:N,anyUnreadable:_,kinds:J}){if(!C)return _&&J.size===
0?[D("unit",u.CQ,"blocked")]:[];const Y=(0,u.bn)([(0,F.$)(C),(0,F.PP)(C),(0,F.$T)(C,N)]);return[D("unit",Y,_?"blocked":"passed")]}function V({asked:C,kinds:N}){return(C??[]).filter(J=>!N.has(K[J])).map(
J=>D(J,(0,u.wv)("report-absent",`The tiers input names ${J}, but no report of that kind was read.`)))}function ot(C){const{kinds:N,coverage:_,target:J}=C,Y=C.findings.filter(({kind:it,level:ct})=>it===
"diagnostic"&&ct==="error").length,q=(0,u.kw)("coverage-unmeasured",`The coverage target is ${J}%, but no coverage report was given.`),nt=Y>0?(0,u.wv)("diagnostics",`${(0,A.hS)(Y,"diagnostic")} of lev\
el error.`):u.CQ,et=C.anyMutants?u.CQ:(0,u.kw)("mutants-unmeasured","The mutation report holds no tested mutant.");return[...V(C),...Q(C),...N.has("coverage")?[D("coverage",(0,E.o)(_,J))]:[],...!N.has(
"coverage")&&J!==null?[D("coverage",q,"not-selected")]:[],...N.has("lint")?[D("lint",nt)]:[],...N.has("mutation")?[D("mutation",et)]:[]]}var dt=t(82420),St=t(91933);const $t=/^(TZ|LANG|LC_\w+|PG\w+|NODE_(ENV|OPTIONS)|(RAILS|RACK|MIX|APP)_ENV|DJANGO_\w+|PYTHON(PATH|UTF8)|CGO_\w+|(DATABASE|REDIS)_URL|AWS_\w+|SPRING_\w+)$/,
Mt=/^\.(github|circleci|gitlab|travis)|(^|\/)(\.env[^/]*|tox\.(ini|toml)|pyproject\.toml|turbo\.json)$|\.(md|rst|txt|lock|svg|png|jpe?g|snap)$|lock\.(json|yaml)$/,Dt=5e3;function Pt(C,{project:N},{output:_,
tree:J}){const Y=new Set(C.filter(et=>!$t.test(et))),q=et=>{for(const it of Y)et.includes(it)&&et.split(/\W+/).includes(it)&&Y.delete(it)};q(_);const nt=Y.size>0?J.files.filter(et=>(0,St.UO)(N,et)&&!Mt.
test(et)):[];for(const et of nt.slice(0,Dt))Y.size>0&&q(J.read(et)??"");return C.filter(et=>!Y.has(et))}function st({ci:C,steps:N,tests:_},J){return N.filter(q=>q.served_by===null&&!q.leg&&(q.status===
"failed"||q.counts?.skipped)).flatMap(q=>{const nt=C.filter(ht=>ht.steps.includes(q.id)),et=ht=>q.status==="failed"&&nt.some(At=>!At[ht])?[]:(0,M.pD)(nt.flatMap(At=>At[ht]??[])),it=_.filter(ht=>ht.step===
q.id),ct=[q.output_tail,...it.flatMap(ht=>[ht.error_message,ht.stack_trace])].join(`
`),Ot=Pt(et("variables"),q,{output:ct,tree:J}),Rt=[et("first").length>0&&`CI first runs ${et("first").map(ht=>`\`${ht}\``).join(", ")}.`,et("services").length>0&&`CI starts the services ${et("services").
join(", ")}.`,Ot.length>0&&`CI sets ${Ot.join(", ")}.`].filter(Boolean),Ft=q.status==="failed"?"it failed":"it skipped tests";return Rt.length>0?{code:"ci-hint",step:q.id,text:`${Rt.join(" ")} This ru\
n did not, which may be why ${Ft}.`}:[]})}var rt=t(34692),ut=t(23803),ft=t(15582);const gt=[{modes:["run"],apply:(C,{history:N})=>N.selection?.fingerprintSteps(C)},{modes:["report"],apply:mt},{modes:[
"audit"],apply:async(C,N)=>(await Promise.all([t.e(4006),t.e(8815),t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(8400),t.e(4049),t.e(6410),t.e(8980),t.e(4029)]).then(t.bind(t,54029))).auditResults(
C,N)},{modes:["merge"],apply:It},{modes:["run"],apply:P},{modes:["merge"],only:"whole",apply:k},{modes:["merge"],only:"whole",apply:({steps:C,tests:N})=>(0,y.Q)(C,N??[])},{modes:["run","plan","merge"],
apply:Ct},{modes:["run","merge"],only:"whole",apply:async(C,{settings:N})=>(await Promise.all([t.e(4006),t.e(2222)]).then(t.bind(t,22222))).judgeUnrun(C,N)},{modes:["run","plan"],only:"whole",apply:wt},
{modes:["merge"],only:"whole",apply:(C,{jobs:N=[],settings:_})=>G(C,{legs:N,inputs:_.inputs})},{modes:["run"],apply:async(C,N)=>N.lastFailures&&(await t.e(1548).then(t.bind(t,91548))).saveFailures(N.lastFailures,
C,N)},{modes:["run","merge"],apply:Nt},{modes:["run","merge"],only:"whole",apply:bt},{modes:["run","merge"],only:"whole",apply:({proof:C},{host:N})=>(0,R.eB)(C,N.change)},{modes:["run","plan"],apply:Ut},
{modes:["run","report","merge"],apply:f.lZ},{modes:["run"],only:"leg",apply:f.Dn},{modes:["run","report","merge"],only:"whole",apply:f.qc},{modes:["run","report","plan","audit"],apply:o},{modes:rt.FN,
apply:async(C,{baseline:N})=>N?(await Promise.all([t.e(9691),t.e(5798)]).then(t.bind(t,65798))).compareWithBaseline(C,N):void 0},{modes:rt.FN,apply:async(C,N)=>N.history.isOn?(await Promise.all([t.e(4006),
t.e(9691),t.e(6754),t.e(2476),t.e(5799)]).then(t.bind(t,6475))).saveRun(C,N,N.history):void 0}];function mt(C,{reports:N,settings:_}){const J={failOnFlaky:_.config.failOnFlaky,asked:_.inputs.tiers},Y=N?
ot({...C,...N,...J}):[],q=[...(0,p.M7)("not-selected"),...Y.map(({tier:nt,status:et})=>({name:nt,status:et}))];return{...(0,u.bn)(Y.map(({judgement:nt})=>nt)),tiers:q}}function It(C,{jobs:N=[],isIncomplete:_,
settings:J}){const Y=J.inputs.coverageTarget,q=C.coverage&&Y?(0,ft.N)([C.coverage],Y):C.coverage;return{tiers:_?$(N):[],replace:{left_out:T(C),coverage:q}}}async function Ct(C,N){const{mode:_}=N.settings.
inputs;if(_==="merge")return N.isIncomplete?void 0:{unrun_files:N.ledger.unrunFiles()};if(!(_==="plan"&&(0,ut.PJ)(C).length===0))return(await Promise.all([t.e(4006),t.e(2222)]).then(t.bind(t,22222))).
unrunFilesPart(N.ledger,N)}function wt(C,{selectedTiers:N=[],settings:_}){const J=[...N,...(0,ut.PJ)(C).map(({tier:q})=>q)],Y=C.run.selection?.failed?[]:(0,p.GP)(_.inputs);return(0,p.s1)({tiers:(0,p.z$)(
C),selected:J,asked:Y})}function Nt(C,{tree:N}){const{ci:_,steps:J,tests:Y}=C;if(!_)return;const q=st({ci:_,steps:J,tests:Y?.notable??[]},N),nt=C.notes.filter(({code:et,step:it})=>et!=="hint"||!q.some(
ct=>ct.step===it));return{notes:q,replace:{notes:nt}}}function bt(C){const N=C.ci&&(0,i.Hh)(C.ci,(0,i.PD)((0,ut.Sx)(C)));return N&&{...(0,i.Ws)(N),replace:{ci:N}}}async function Ut(C,{guard:N,ledger:_,
baseline:J}){const{findings:Y=[],...q}=await N?.(C,_,J)??{};return{...q,replace:{findings:[...Y,...C.findings]}}}async function Bt({change:C},N){const{givenBaseline:_,history:J,host:Y,settings:q}=N;if(q.
inputs.mode==="plan")return null;if(_!==void 0)return _;const nt=C?.base??Y.change?.baseSha;return J.isOn&&nt?(await J.earlierRuns()).baselineAt(nt,q):null}async function jt(C,N){let _=(0,ft.A)(C);const J=N.
ledgerOf?.(_)??new dt.O(_,[],()=>"unknown"),Y={...N,ledger:J,baseline:await Bt(_,N)},q=_.run.leg?"leg":N.isIncomplete?"incomplete":"whole";for(const{modes:nt,only:et=q,apply:it}of gt){if(!nt.includes(
N.settings.inputs.mode)||et!==q)continue;const{replace:ct,...Ot}=await it(_,Y)??{};_=(0,ft.A)([{..._,...ct},Ot])}return _}}),37057:((tt,j,t)=>{t.d(j,{F:()=>m,H:()=>g});var f=t(69757);function g({host:v,
root:d}){const l=v.commit?null:(0,f.s0)(d,["rev-parse","--verify","HEAD"])?.toString().trim();return l?{run:{commit:{sha:l,blob_url:""}}}:{}}async function m(v,d){let l=await v.next();for(;!l.done;l=await v.
next())d.push(l.value);return l.value}}),42380:((tt,j,t)=>{t.d(j,{U:()=>Kt,execute:()=>Xt});var f=t(48161),g=t(76760),m=t(52084),v=t(64389),d=t(21112),l=t(68977),a=t(24325),r=t(24307),e=t(91933),o=t(31650),
s=t(6644);function n(U){const h=(0,e.bV)(U),O=h.lastIndexOf(".");return O>0?h.slice(0,O):h}class c{open;opened;byStem;byDirectory;constructor(h){this.open=h}get tree(){return this.opened??=this.open()}linesOf=(0,r.
ZU)(h=>this.read(h)?.replace(/\n$/,"").split(`
`)??null,200);hasDirectory=(0,r.ZU)(h=>this.tree.files.some(O=>(0,e.UO)(h,O)));has(h){return this.tree.has(h)}read(h){return this.tree.read(h)}withStem(h){return(this.byStem??=(0,s.$z)(this.tree.files,
n)).get(h)??[]}named(h){return this.withStem(n(h)).filter(O=>(0,e.bV)(O)===h)}directlyIn(h){return(this.byDirectory??=(0,s.$z)(this.tree.files,e.jt)).get(h)??[]}}function i(U){return U==="."||U===""?[
"."]:[U,...i((0,e.jt)(U))]}function u(U,h){for(const O of i(h)){const L=U.filter(B=>(0,e.UO)(O,B));if(L.length>0)return L.length===1?L[0]??null:null}return null}const y=/(?:^|\/)(?:node_modules|(?:site|dist)-packages|vendor|gems|_deps|\.cargo\/(?:registry|git)|\.rustup|\.yarn|\.pub-cache|pkg\/mod|lib\/(?:python[\d.]+|ruby))\/|^\/(?:rustc|usr\/(?:include|lib|share|local\/go)|opt\/hostedtoolcache)\/|^(?:deps\/|(?:node|ext|package|dart|https?):)/;
function M(U){try{return decodeURIComponent(U)}catch{return U}}function I(U){const h=U.trim().replaceAll("\\","/"),O=/^file:(?:\/\/[^/]*)?([^?#]*)/.exec(h)?.[1],L=O===void 0?h.replace(/^webpack:\/\/[^/]*\//,
""):M(O);return g.posix.normalize(L).replace(/^\/?(?:\?\/)?([a-z]):\//i,(B,Z)=>`${Z.toUpperCase()}:/`)}function E(U){return/^(?:[A-Z]:)?\//.test(U)}function p(U){return y.test(U)}function T(U,h){let O=0;
for(;O<U.length&&U.at(-1-O)===h.at(-1-O);)O++;return O}const $=/\.(?:java|kt|scala|groovy|clj|py|rb|php|cs|fs|vb|swift|exs|[cm]?[jt]sx?)$/,S=/^[ \t]*(?:package|namespace)[ \t]+([\w.\\]+)/m,G=3;function x(U){
return U.replace(/([a-z\d])([A-Z])/g,"$1_$2").toLowerCase()}function W(U,h,O){return S.exec(U.read(h)??"")?.[1]?.replaceAll("\\",".")===O}function X(U,h){const O=h.at(-1)??"",L=[...new Set([O,x(O)])].
flatMap(z=>U.withStem(z)).filter(z=>$.test(z)&&(0,l.yd)(z)),B=L.filter(z=>T(h,z.replace($,"").split("/"))===h.length);if(B.length>0)return B;const Z=h.slice(0,-1),H=h.filter(z=>z!=="Elixir");return L.
filter(z=>{if(W(U,z,Z.join(".")))return!0;const at=new Set(U.read(z)?.match(/(?<=\b(?:class|module|defmodule) )[\w.:]*\w/g));return at.has(H.join("."))||at.has(H.join("::"))||z.endsWith(".rb")&&at.has(
O)})}function F(U,h,O){const L=h.replace(/[$+([].*/,"").split(/::|[.\\/]/);for(let B=L.length;B>0&&B>=L.length-G&&!(B===1&&!(0,l.yd)(`${L[0]}.class`));B--){const Z=X(U,L.slice(0,B));if(Z.length>0)return u(
Z,O)}return null}const w=/^(?:.*\/)?(?:((?:site|dist)-packages)|node_modules\/(?:@[^/]+\/)?[^/]+|gems\/[^/]+-\d[^/]*)\/(.+)$/,b=/(?:^|\/)(?:src|lib)(?:\/(?:\w*[mM]ain\/)?(?:java|kotlin|scala|groovy))?$/,
P=U=>({file:U,candidates:[]});function k(U){if(!/^https?:\/\//i.test(U)||!URL.canParse(U))return U;const{pathname:h,searchParams:O}=new URL(U);return`file:///host/repository/${O.get("path")??h.replace(
/^\//,"")}`}function R(U,h){const[O,L]=U.map(B=>({item:B,points:h(B)})).sort((B,Z)=>Z.points[0]-B.points[0]||Z.points[1]-B.points[1]);return O&&String(O.points)!==String(L?.points)?O.item:null}class A{index;paths;readInstalled;constructor(h,O,L){
this.index=h,this.paths=O,this.readInstalled=L}find({file:h,sources:O=[],groups:L=[],lines:B},Z){const{directory:H}=Z,z=I(k(h)),at=E(z)?[]:O.map(lt=>I(`${lt||"."}/${z}`)),Tt=[...at,z].map(lt=>this.sourceOfCopy(
lt,H)).find(Boolean);if(Tt)return Tt;const xt=at.filter(lt=>lt!==z).map(lt=>this.paths.resolve(lt,H)),pt=[...new Set(xt.filter(lt=>lt!==null))],Et=pt.length>0?pt:this.endingIn(z);if(pt.length===1)return P(
pt[0]??null);if(Et.length<2)return P(this.paths.resolve(z,H));if(L.length>0)return{file:this.ofGroup(Et,L),candidates:Et};const Wt=()=>pt.length>0?null:this.paths.resolve(z,H);return{file:K(Et,z,Z.report??
"")??Wt()??this.withCodeOn([...B?.keys()??[]],Et),candidates:Et}}withCodeOn(h,O){const L=O.filter(B=>h.every(Z=>this.index.linesOf(B)?.[Z-1]?.trim()));return L.length===1?L[0]??null:null}endingIn(h){return this.
index.named((0,e.bV)(h)).filter(O=>O===h||O.endsWith(`/${h}`))}sourceOfCopy(h,O){const[,L,B]=w.exec(h)??[],Z=B&&!this.index.has(h)?this.endingIn(B):[];if(Z.length===0)return null;const H=this.readInstalled(
E(h)?h:(0,e.uJ)(O,h));if(H===null&&!L)return null;const z=Z.filter(at=>H===null||this.index.read(at)===H);return z.length===1?P(z[0]??null):L?{file:null,candidates:Z}:null}ofGroup(h,O){for(const L of O.
toReversed()){const B=h.filter(H=>this.artifactOf(H)===L),Z=B.length>0?B:h.filter(H=>H.split("/").includes(L));if(Z.length===1)return Z[0]??null}return null}artifactOf(h){const O=i((0,e.jt)(h)).map(B=>(0,e.
uJ)(B,"pom.xml")).find(B=>this.index.has(B)),L=O&&this.index.read(O)?.replace(/<parent>[^]*?<\/parent>/,"");return/<artifactId>\s*([^<\s]+)/.exec(L??"")?.[1]}}function K(U,h,O){const L=new Set([...O.split(
"/"),(0,e.bV)(O).split(".")[0]]),B=U.map(H=>({file:H,folders:H.slice(0,-h.length-1).replace(b,"").split("/")})).filter(({folders:H})=>H.at(-1)&&L.has(H.at(-1)));return R(B,({folders:H})=>[new Set(H.filter(
z=>L.has(z))).size,-H.filter(z=>!L.has(z)).length])?.file??null}const D=/\.(?:Log|Skip)f?\(/,Q=/\.(?:Error|Fatal)f?\(|\b(?:assert|require)\.\w+\(/;function V(U){const h=U.filter(({kind:O,source:L})=>O===
"go-log"&&!D.test(L));return[...h.filter(({source:O})=>Q.test(O)),...U.filter(({kind:O})=>O==="call"),...h.reverse(),...U.filter(({kind:O})=>O==="mention")]}function ot(U,h){const O=V(U);return O.find(
({file:L})=>L===h)??O.find(({file:L})=>(0,l.yd)((0,e.bV)(L)))??O.find(({file:L})=>(0,l.yd)(L))??O[0]}const dt=600,St=/[:( ]\d/,$t=/^(?:at )?(?:[^\s/]*\/){0,2}(?:([\w$.]+)\.)?[\w$]+\.[^.(]+\(([^():]+\.(?:java|kts?|scala|groovy|clj)):(\d+)\)/,
Mt=/^([^\s:]+\.go):(\d+):(?: |$)/,Dt=[/^(?:E +)?File "([^"]+)", line (\d+)/,/\) \S+ ((?:[A-Za-z]:)?[^:]+\.(?:cs|fs|vb|feature)):\S+ (\d+)$/,/^at (?:async )?(?:[^(/\\]* \()?(.+?\.\w+)(?:\?[^:]*)?:(\d+)(?::\d+)?\)?(?: \{)?$/,
/^#\d+ (.+?\.php)\((\d+)\)/,/^(\S+\.dart) (\d+):\d+/,/panicked at (?:'.*', )?(.+?\.rs):(\d+)/,/^(?:# |from |❯ )?((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)(?::(?!\d)|:\d+(?::|$)| \+0x)/],Pt=/^((?:[A-Za-z]:)?[^:]+\.\w+):(\d+)$/,
st=/(?<![^\s"'(<[=,@])([^\s"'(<[=,@]+\.[A-Za-z]\w{0,9})(?::|\((?=\d+[,)])|,? (?:on )?line:? )(\d+)/g;function rt(U){const h=U.slice(U.lastIndexOf(" ")+1);return h===U||/^(?:[A-Za-z]:|file:)?[\\/]/.test(
U)?[U]:[U,h]}function ut(U){const[,h,O,L]=$t.exec(U)??[];if(O)return[{paths:[[...h?.split(".")??[],O].join("/")],line:Number(L),kind:"call",packageName:h}];const[,B,Z]=Mt.exec(U)??[];if(B)return[{paths:[
B],line:Number(Z),kind:"go-log"}];for(const H of[...Dt,Pt]){const[,z,at]=H.exec(U)??[];if(z)return[{paths:rt(z),line:Number(at),kind:H===Pt?"mention":"call"}]}return[...U.matchAll(st)].map(([,H="",z])=>({
paths:[H],line:Number(z),kind:"mention"}))}function ft({paths:U}){return U.some(h=>h.endsWith(".py"))}function gt(U){const h=U.replace(/\n[ \t]{0,40}Line: (?=\d)/g,":").split(`
`).map(O=>O.trim().slice(0,dt).replaceAll("	"," ")).filter(O=>St.test(O)).flatMap(ut);return[...h.filter(ft).reverse(),...h.filter(O=>!ft(O))]}const mt=/^module[ \t]+"?([^\s"]+)/m,It=/^func ((?:Test|Example|Fuzz|Benchmark)[^\s(]*)\(/;
class Ct{index;modules;constructor(h){this.index=h}pathOf(h){this.modules??=this.findModules();const O=this.modules.find(({path:L})=>h===L||h.startsWith(`${L}/`));return O?(0,e.uJ)(O.directory,`.${h.slice(
O.path.length)}`):null}declarationOf(h,O){const L=this.pathOf(h);return L===null?void 0:this.testsIn(L).get(O.split("/",1)[0]??"")??void 0}findModules(){return this.index.named("go.mod").flatMap(h=>{const O=mt.
exec(this.index.read(h)??"")?.[1];return O?[{path:O,directory:(0,e.jt)(h)}]:[]}).sort((h,O)=>O.path.length-h.path.length||h.directory.length-O.directory.length)}testsIn=(0,r.ZU)(h=>{const O=new Map;for(const L of this.
index.directlyIn(h).filter(B=>B.endsWith("_test.go")))this.index.linesOf(L)?.forEach((B,Z)=>{const H=It.exec(B)?.[1];H&&O.set(H,O.has(H)?null:{file:L,line:Z+1})});return O})}class wt{index;go;root;constructor(h,O,L){
this.index=h,this.go=O,this.root=I(`${L}/`)}resolve(h,O){const L=I(h);if(L.startsWith(this.root)){const B=L.slice(this.root.length);return this.index.has(B)?B:null}return E(L)?this.byEnding(L,O):this.
exactly(L,O)??this.byImportPath(L)??this.byEnding(L,O)}isDependency(h){const O=I(h);return p(O.startsWith(this.root)?O.slice(this.root.length):O)}exactly(h,O){return i(O).map(B=>(0,e.uJ)(B,h)).find(B=>!/^\.\.(?:\/|$)/.
test(B)&&this.index.has(B))??null}byImportPath(h){const O=h.endsWith(".go")?this.go.pathOf(h):null;return O!==null&&this.index.has(O)?O:null}byEnding(h,O){if(this.isDependency(h))return null;const L=h.
split("/").filter(H=>H!==".."),B=this.index.named((0,e.bV)(h)).map(H=>({file:H,fit:this.fit(H,L)})),Z=B.reduce((H,{fit:z})=>Math.max(H,z),0);return Z===0?null:u(B.filter(({fit:H})=>H===Z).map(({file:H})=>H),
O)}fit(h,O){const L=h.split("/"),B=T(L,O);if(B===O.length)return 2*B;const Z=O.at(-1-B)??"",H=E(`${O[0]}/`);return B===L.length?H||B>1&&!Z.includes(" ")?2*B+1:0:H&&(B>1||O.length<=3)&&!this.index.hasDirectory(
(0,e.uJ)(...L.slice(0,-1-B),Z))?2*B:0}}function Nt(U,h){let O;const L=(0,r.ZU)(B=>{O??=[...new Set(U().flatMap(z=>z.split("/")))];const[Z=B,...H]=O.filter(z=>h(z)===B);return H.length===0?Z:B});return B=>B.
includes("*")?B.replace(/[^/\\]+/g,Z=>Z.includes("*")?L(Z):Z):B}const bt=/^(?:Test|Example|Fuzz|Benchmark)/;class Ut{index;unmask;go;paths;covered;constructor(h,O,L){this.index=h,this.unmask=L,this.go=
new Ct(h),this.paths=new wt(h,this.go,O),this.covered=new A(h,this.paths,B=>(0,o.EW)((0,g.resolve)(O,B)))}from=(0,r.ZU)(h=>({fileOfPath:(0,r.ZU)(O=>this.paths.resolve(this.unmask(O),h)),fileOfFrame:(0,r.
ZU)(O=>this.paths.isDependency(O)?null:this.paths.resolve(this.unmask(O),h)),fileOfContainer:(0,r.ZU)(O=>F(this.index,O,h))}));resolve(h,O){return this.from(O).fileOfPath(h)}coveredFile(h,O){return this.
covered.find({...h,file:this.unmask(h.file)},O)}placeOf(h,O){const{container:L}=h,B=h.file?this.from(O).fileOfFrame(h.file):null,Z=!B&&L&&bt.test(h.name)?this.go.declarationOf(L,h.name):void 0,H=B??Z?.
file??this.containerFile(L,O);if(!(0,a.N6)(h)&&!h.flaky)return{file:H,line:null,testFile:H};const z=this.checked(B,h.failedLine)??this.frameOf(h,H,O)??this.checked(B,h.declaredLine)??Z;return z?{file:z.
file,line:z.line,testFile:H??((0,l.yd)(z.file)?z.file:null)}:{file:H,line:null,testFile:H}}containerFile(h,O){return h&&!h.includes(" ")?this.from(O).fileOfContainer(h):null}checked(h,O){if(!(h===null||
!O))return O<=(this.index.linesOf(h)?.length??1/0)?{file:h,line:O}:void 0}frameOf(h,O,L){const B=Z=>{const H=gt(Z??"").flatMap(z=>{const at=this.checked(this.fileOf(z,{test:h,testFile:O,directory:L}),
z.line);return at?[{...at,kind:z.kind,source:this.index.linesOf(at.file)?.[at.line-1]??""}]:[]});return ot(H,O)};return B(h.stack)??B(h.message)}fileOf(h,{test:O,testFile:L,directory:B}){for(const Z of h.
paths.map(this.unmask)){if(L&&`/${L}`.endsWith(`/${I(Z)}`))return L;if(h.kind==="go-log"&&!Z.includes("/")){const z=this.go.pathOf(O.container??"")??(L&&(0,e.jt)(L));if(z)return this.index.directlyIn(
z).find(at=>(0,e.bV)(at)===Z)??null}const H=this.from(B).fileOfFrame(Z)??this.fileInPackage(Z,h.packageName,B);if(H)return H}return null}fileInPackage(h,O,L){if(!O)return null;const B=this.index.named(
(0,e.bV)(h));return u(B.filter(Z=>W(this.index,Z,O)),L)}}function Bt(U,h,O=L=>L){const L=Nt(()=>[I(h),...U().files],O);return new Ut(new c(U),h,L)}var jt=t(9555),C=t(28734),N=t(34692),_=t(15582),J=t(91522),
Y=t(75380),q=t(30244),nt=t(40515),et=t(41810);class it{progress;open=0;turn=Promise.resolve();constructor(h){this.progress=h}async show({title:h,work:O,outcome:L}){const{progress:B}=this,Z=this.open++>
0?new et.Q:null;Z||B.begin(h);const H=O(z=>Z?void Z.write(z):B.output(z));return this.turn=Promise.allSettled([H,this.turn]).then(async([z])=>{Z&&B.begin(h);for(const xt of Z?.read()??[])await B.output(
xt);Z?.discard();const{line:at,passed:Tt}=z.status==="fulfilled"?L(z.value):{line:`${h} broke off`,passed:!1};B.end(at,Tt),this.open--}),Z||await this.turn,H}async finish(){await this.turn}}var ct=t(99768),
Ot=t(23244),Rt=t(68358),Ft=t(37057),ht=t(43328),At=t(99349);const _t={run:async()=>(await Promise.all([t.e(4006),t.e(8815),t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(8400),t.e(4049),t.e(6410),
t.e(8980),t.e(319)]).then(t.bind(t,319))).performRun,report:async()=>(await Promise.all([t.e(4049),t.e(9841)]).then(t.bind(t,62222))).performReport,plan:async()=>(await Promise.all([t.e(4006),t.e(8815),
t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(6410),t.e(6158)]).then(t.bind(t,75455))).performPlan,merge:async()=>(await Promise.all([t.e(9691),t.e(4049),t.e(785)]).then(t.bind(t,30785))).performMerge,
audit:async()=>(await Promise.all([t.e(4006),t.e(8815),t.e(546),t.e(8081),t.e(244),t.e(4213),t.e(513),t.e(8400),t.e(4049),t.e(6410),t.e(8980),t.e(4029)]).then(t.bind(t,54029))).performAudit},Gt=["run",
"report","plan"];async function*Ht(U){const{mode:h,baseline:O}=U.settings.inputs,L=O===null?void 0:(await Promise.all([t.e(9691),t.e(5798)]).then(t.bind(t,65798))).openBaseline(O,U);h!=="report"&&h!==
"merge"&&(0,nt.N0)(U.outputDirectory,U.settings.config.export);const B=Gt.includes(h)?(0,At.J)(U):null,Z=B===null?void 0:await(await t.e(7052).then(t.bind(t,7052))).openBase(B,U);yield*[Z?.part??{},L?.
part??{}];const H={...U,change:Z?.change},z={...H,history:new ht.B(H,L?.record??null)},at=yield*(await _t[h]())(z);return{...z,...at,guard:Z?.guard,givenBaseline:L?.baseline}}function Kt(U){return U instanceof
C.Problem?U.blocker:(0,ct.b$)(U)?(0,C.RS)((0,C.messageOf)(U)):{cause:`Tiergate itself failed: ${(0,C.messageOf)(U)}.`,remedy:"Please report this, with the stack that TIERGATE_DEBUG=1 adds to the notes\
.",category:"RUNTIME_ERROR"}}function Jt(U,h){const O=N.FN.find(B=>B===(0,v._)(U,"mode")?.toLowerCase())??jt.yV.mode,L={...jt.yV,mode:O,name:(0,v._)(U,"name")};return{workspace:{root:h.directory,base:"\
."},inputs:L,config:jt.PV}}function zt(U,h){const O=Kt(U),{cause:L,remedy:B,file:Z=null,line:H=null}=O;return{...(0,d.Z5)(O),findings:[{kind:"run",severity:"Critical",level:"error",title:"Tiergate cou\
ld not run",message:`${L} ${B}`,file:Z,line:H,step:null}],notes:h.env.TIERGATE_DEBUG?[{code:"stack",text:String(U.stack)}]:[]}}function Qt(U,h){const O=U.reasons.length>0?h.find(ct.uP):void 0;return O===
void 0?U:(0,_.A)([(0,d.Z5)((0,C.RS)(`${O} has no space left`)),U])}async function Xt(U,h,O){const L=new Date,{path:B,problem:Z}=(0,J.R9)((0,v._)(U,"output-directory"),h,L),H=[];let z=Jt(U,h),at=Ot.p.fromEnvironment(
h.env,[],h.secrets),Tt=null,xt=!1,pt;try{const lt=O??Z;if(lt)throw lt;const{tree:vt,...yt}=await(0,m.M5)(U,h);z=yt.settings,Tt=vt,yt.undone&&H.push({notes:[{code:"proof-undone",text:yt.undone}]}),z.config.
redact.length>0&&(at=Ot.p.fromEnvironment(h.env,z.config.redact,h.secrets));const{root:Lt}=z.workspace,Zt=Bt(()=>vt,Lt,qt=>at.text(qt)),Vt=new it(h.progress),Yt={host:h,settings:z,root:Lt,outputDirectory:B,
redactor:at,tree:vt,locator:Zt,sections:Vt};pt=await(0,Rt.E)(H,await(0,Ft.F)(Ht(Yt),H))}catch(lt){xt=lt instanceof C.ny,pt=(0,_.A)([zt(lt,h),...H])}const Et=(0,g.join)(h.listeners,"..","page"),Wt=await(0,nt.
um)(z.config.export,{assets:Et,tree:Tt,redactor:at}),kt=(lt,vt)=>{const yt=(0,Y.yu)(vt,{host:h,settings:z,redactor:at,startedAt:L});(0,nt.ak)(lt,{record:yt,tests:vt.tests??new q.ug,exports:Wt});const Lt=xt?
2:yt.verdict==="red"?1:0;return{record:yt,outputDirectory:lt,resultsFile:(0,g.join)(lt,nt.yG),exitCode:Lt}};try{const lt=[z.workspace.root,h.env.RUNNER_TEMP||(0,f.tmpdir)()];return kt(B,Qt(pt,lt))}catch(lt){
if(!(0,ct.b$)(lt))throw lt;const vt=(0,J.c3)(h,L);(0,nt.N0)(B,z.config.export);const yt=(0,C.RS)(`${B} has no room for the record, which is in ${vt}`);return kt(vt,(0,_.A)([(0,d.Z5)(yt),pt]))}}}),25287:((tt,j,t)=>{
t.d(j,{D:()=>m});var f=t(13629);const g=240;function m(v,d){const l=new Set(v.files),a=new Map;function r(e){const o=l.has(e)&&v.read(e)?.trimEnd()||"",s=d.text(o).split(`
`);return o&&s.length===o.split(`
`).length?s:[]}return(e,{first:o,last:s})=>{const n=a.get(e)??r(e);a.set(e,n);const c=Math.max(1,o),i=n.slice(c-1,s).map(u=>(0,f.$Q)(u,g));return i.length>0?{first_line:c,lines:i}:null}}}),15582:((tt,j,t)=>{
t.d(j,{A:()=>c,N:()=>e});var f=t(36721),g=t(41564),m=t(65425),v=t(25697),d=t(24325),l=t(30244),a=t(37214);const r={reasons:[],risks:[],notes:[],run:{},tiers:[],steps:[],left_out:[],preparations:[],reports:[],
findings:[],coverage:null,mutation:null,change:null,comparison:null,matrix:null,tests:null,counts:null,versions:{},runtime:null,files:[]};function e(i,u=null){const y=new g.H;i.forEach(I=>y.addRecord(
I));const M=i.flatMap(I=>I.projects);return y.summarise(I=>u??M.find(({directory:E})=>E===I)?.target??null)}const o={run:i=>i.reduce((u,y)=>({...u,...y})),counts:d.W_,ci:v.FP,proof:f.av,coverage:e,mutation(i){
const u=new m.w;return i.forEach(y=>u.addRecord(y)),u.summarise()},versions:i=>Object.fromEntries(i.flatMap(u=>Object.entries(u)))};function s(i){if(!i.every(y=>Array.isArray(y)))return i[0];const u=new Set;
return i.flatMap(y=>{const M=y.map(E=>JSON.stringify(E)),I=y.filter((E,p)=>!u.has(M[p]??""));return M.forEach(E=>u.add(E)),I})}function n(i){if(i.filter(({tests:I})=>I).length<2)return i;const u=new l.
ug,y=new a.H,M=I=>`${I.file} ${I.test_name}`;return i.map(I=>{if(!I.tests)return I;const E=new Set(I.repeatsTests?u.notable.filter(d.N6).map(M):[]),p=y.nextPart(),T=new Map,$=(0,d.Vl)();for(const x of I.
tests){if(I.repeatsTests&&E.has(M(x)))continue;const W=p(x.tc_id);(0,d.N6)(x)&&T.set(x.tc_id,W),(0,d.kX)($,x),u.add({...x,tc_id:W})}const S=I.findings?.flatMap(x=>x.tc_id===void 0?x:T.has(x.tc_id)?{...x,
tc_id:T.get(x.tc_id)}:[]),G=I.repeatsTests?$.total_tests>0?$:null:I.counts;return{...I,tests:u,findings:S,counts:G}})}function c(i){const u=new Map;for(const M of n(i))for(const[I,E]of Object.entries(
{...M,repeatsTests:null})){const p=u.get(I)??[];E!=null&&(Array.isArray(E)&&E.length===0&&I in r||p.push(E),p.length>0&&u.set(I,p))}const y=[...u].map(([M,I])=>{const E=o[M]??s;return[M,I.length===1?I[0]:
E(I)]});return{...r,...Object.fromEntries(y)}}}),75380:((tt,j,t)=>{t.d(j,{Wm:()=>i,yu:()=>I});var f=t(48161),g=t.n(f),m=t(93654),v=t(6644),d=t(4461),l=t(9812),a=t(43228),r=t(52621),e=t(13629),o=t(71813),
s=t(40515);const n=20;function c(E){const p=E.filter(({status:T})=>T!=="unaffected");return(0,v.c1)(p,T=>T.shared_reason??T).map(T=>{const[{reasons:$,shared_reason:S}]=T,G=(0,e.Dt)(T,n,({id:W})=>W).join(
", ");return{code:"left-out",text:T.length>1?`${(0,d.hS)(T.length,"step")} did not run (${G}): ${S}`:$.join(" ")}})}function i({tiers:E,skip:p,projects:T,checks:$}){return{tiers:E&&[...E],skip:[...p],
projects:T&&[...T],checks:$&&[...$]}}function u({host:E,settings:p,startedAt:T}){const{inputs:$,workspace:S,config:G}=p,{commit:x,job:W}=E;return{mode:$.mode,name:$.name??E.defaultName,tiergate_version:r.
x,started_at:T.toISOString(),finished_at:new Date().toISOString(),working_directory:S.base,config_file:G.file,cancelled:E.cancel.aborted,commit:x&&{sha:x.sha,blob_url:x.blobUrl},selection:i($),job:W&&
{run_id:W.runId,attempt:W.attempt,job:W.job,index:W.index,total:W.total},leg:null}}function y({counts:E,steps:p},T){const $=E?E.total_tests-E.skipped:0;return{feature_name:T.name,platform_id:`${process.
platform}-${process.arch}`,framework:p.find(S=>(0,a.lG)(S.tier)&&S.framework)?.framework??null,execution_date:T.started_at,duration_ms:Date.parse(T.finished_at)-Date.parse(T.started_at),...E??{total_tests:null,
passed:null,failed:null,errors:null,skipped:null,flaky:null},pass_rate:E&&$>0?E.passed*100/$:null}}function M({reasons:E,steps:p,preparations:T},$,{inputs:S}){const G=E.find(l.BE),x=S.mode==="merge"?[]:
[...T,...p],W=x.flatMap(({log:F})=>F??[]),X=x.flatMap(F=>"lifecycle"in F&&F.lifecycle?.evidence_files||[]);return{status:G?"FAILED":"SUCCESS",output_files:[...new Set([...$,...W,...X])],error:G?(0,l.rl)(
G):null,recovery_hint:G?.remedy??null,error_category:G?.category??null}}function I(E,p){const{settings:T,redactor:$}=p,{reasons:S,risks:G,notes:x,run:W,tests:X,counts:F,versions:w,runtime:b,files:P,...k}=E;
delete k.failedSteps;const R={reasons:(0,v.pD)(S,l.$N),risks:[...c(E.left_out),...(0,v.pD)(G,l.$N)],notes:(0,v.pD)(x,l.$N)},A={...u(p),...W},K=y({counts:F,steps:E.steps},A),D={schema_version:1,verdict:S.
length>0?"red":"green",reasons:R.reasons.map(l.$N),risks:R.risks.map(l.$N),notes:R.notes.map(l.$N),remarks:R,run:A,execution_summary:K,...k,tiers:(0,m.z$)(E),findings:E.findings.map((Q,V)=>({...Q,id:`\
F-${V+1}`})),environment:{os:process.platform,arch:process.arch,host:(0,f.hostname)(),runtime_version:b,framework_version:(K.framework&&w[K.framework])??null,dependencies:w},completion:M(E,[...(0,s.Gw)(
T.config.export),...P],T),test_results:X?.notable??[]};return(0,o.p)(D,$)}}),71813:((tt,j,t)=>{t.d(j,{p:()=>g});const f=new Set(`verdict status tier tiers skip mode kind severity level category error_\
category code format results_from baseline
   dimension dimensions locus setup test teardown lifecycle id tc_id step served_by planned_id leg check checks job commit
   file directory project projects working_directory config_file log output_files coverage change matrix os arch
   platform_id tiergate_version started_at finished_at execution_date test_files unrun_files fingerprint passed_on`.split(/\s+/));function g(m,v){if(typeof m=="string")return v.text(m);if(typeof m!="o\
bject"||m===null)return m;if(Array.isArray(m))return m.map(l=>g(l,v));const d={...m};for(const l in d)f.has(l)||(d[l]=g(d[l],v));return d}}),30244:((tt,j,t)=>{t.d(j,{KS:()=>e,Yk:()=>v,ug:()=>r});var f=t(
24325),g=t(4461),m=t(41810);const v={ERROR:"Critical",FAIL:"High",FLAKY:"Medium",SKIP:"Low"},d=300;function l(o){const s=o.status!=="PASS"?o.status:o.flaky?"FLAKY":null;if(s===null)return null;const n=o.
burn_in?`failed in ${o.burn_in.failures} of ${o.burn_in.runs} runs`:"passed on a retry",c=s==="FLAKY"?n:(0,g.TM)(o.error_message??"").slice(0,d);return{tc_id:o.tc_id,type:s,severity:v[s],description:c?
`${o.test_name}: ${c}`:o.test_name}}class a{spool=new m.Q;separator=`
`;add(s){this.spool.write(this.separator+s),this.separator=`,
`}}class r{rows=new a;deviations=new a;notable=[];add(s){this.rows.add(JSON.stringify(s));const n=l(s);n&&this.deviations.add(JSON.stringify(n)),((0,f.N6)(s)||s.flaky)&&this.notable.push(s)}*batches(){
let s="";for(const n of this.rows.spool.read()){const c=s+n,i=c.lastIndexOf(`,
`);s=c.slice(i+1),i>=0&&(yield JSON.parse(`[${c.slice(0,i)}]`))}yield JSON.parse(`[${s}]`)}*[Symbol.iterator](){for(const s of this.batches())yield*s}}function e(o,s){const n=new r;for(const c of o)n.
add(s(c));return n}}),40515:((tt,j,t)=>{t.d(j,{Jb:()=>$,Uq:()=>T,yG:()=>p,um:()=>F,N0:()=>G,Gw:()=>S,ak:()=>w});var f=t(73024),g=t(76760),m=t(24325);function v({test_name:b}){const P=b.split(" > ");return{
name:P.pop()||"unnamed",suite:P}}function d({verdict:b,reasons:P,test_results:k}){if(b==="green"||k.some(m.N6))return[];const R={duration_ms:null,stack_trace:null,expected_result:null,actual_result:null,
file:null,line:null,step:null};return[{tc_id:"verdict",test_name:"Tiergate verdict",status:"ERROR",error_message:P.join(`
`),...R}]}function l(b,P){function*k(){yield*P(),yield d(b)}const R=(0,m.Vl)();for(const A of k())A.forEach(K=>(0,m.kX)(R,K));return{record:b,counts:R,rows:k}}const a={PASS:"passed",FAIL:"failed",ERROR:"\
failed",SKIP:"skipped"};function r(b){const{suite:P,name:k}=v(b);return{name:k,status:a[b.status],duration:Math.round(b.duration_ms??0),suite:P.length>0?P:void 0,rawStatus:b.status,message:b.error_message??
void 0,trace:b.stack_trace??void 0,filePath:b.file??void 0,line:b.line??void 0,flaky:b.flaky}}function*e({record:b,counts:P,rows:k}){const{run:R}=b,A={name:"tiergate",version:R.tiergate_version},K={tests:P.
total_tests,passed:P.passed,failed:P.failed+P.errors,skipped:P.skipped,pending:0,other:0,flaky:P.flaky,start:Date.parse(R.started_at),stop:Date.parse(R.finished_at)};yield`{"reportFormat":"CTRF","spec\
Version":"0.0.0","results":{"tool":${JSON.stringify(A)},`,yield`"summary":${JSON.stringify(K)},"tests":[`;let D="";for(const Q of k())Q.length!==0&&(yield D+Q.map(V=>`
${JSON.stringify(r(V))}`).join(","),D=",");yield`]}}
`}var o=t(4461);const s={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;","\n":"&#10;"};function n(b,P=/[&<>"\n]/g){return(0,o.wh)(b).replace(/[\ufffe\uffff]/g,"").replace(P,k=>s[k]??"")}function c(b){return Object.
entries(b).map(([P,k])=>k===null?"":` ${P}="${n(String(k))}"`).join("")}function i(b){return(b/1e3).toFixed(3)}function u({status:b,flaky:P,error_message:k,stack_trace:R,file:A,line:K}){if(b==="SKIP")
return`<skipped${c({message:k})}/>`;if(b==="PASS")return P?`<flakyFailure${c({message:k,type:"flaky"})}/>`:"";const D=b==="FAIL"?"failure":"error",Q=[R,A&&K?`    at ${A}:${K}:1`:null].filter(Boolean).
join(`
`);return`<${D}${c({message:k})}>${n(Q,/[&<>]/g)}</${D}>`}function y(b){const{suite:P,name:k}=v(b),R=[b.file??b.step,...P].filter(Boolean).join(" > ")||null,A=b.duration_ms===null?null:i(b.duration_ms);
return`    <testcase${c({name:k,classname:R,time:A})}>${u(b)}</testcase>
`}function*M({record:b,counts:P,rows:k}){const{total_tests:R,failed:A,errors:K,skipped:D}=P,Q={name:b.run.name,tests:R,failures:A,errors:K,time:i(b.execution_summary.duration_ms)};yield`<?xml version=\
"1.0" encoding="UTF-8"?>
<testsuites${c(Q)}>
`,yield`  <testsuite${c({...Q,skipped:D,timestamp:b.run.started_at.slice(0,19)})}>
`;for(const V of k())yield V.map(y).join("");yield`  </testsuite>
</testsuites>
`}var I=t(88776),E=t(99768);const p="results.json",T="test-report.md",$={junit:"junit.xml",ctrf:"ctrf.json",html:"report.html"};function S(b){return[p,T,...b.map(P=>$[P])]}function G(b,P){for(const k of S(
P))(0,E.nM)((0,g.join)(b,k))}function x(b,P){const k=(0,f.openSync)(b,"w");try{for(const R of P)(0,f.writeFileSync)(k,R)}finally{(0,f.closeSync)(k)}}function*W(b,P){yield`${JSON.stringify({...b,test_results:void 0},
null,2).slice(0,-2)},
  "test_results": [`,yield*P.rows.spool.bytes(),yield`],
  "deviations": [`,yield*P.deviations.spool.bytes(),yield`]
}
`}async function X(b,P){if(b==="html"){const{htmlPage:R}=await t.e(9017).then(t.bind(t,19017));return(A,K,D)=>R(D,{record:A,tests:K,...P})}const k=b==="junit"?M:e;return(R,A)=>k(l(R,()=>A.batches()))}
async function F(b,P){return new Map(await Promise.all(b.map(async k=>[k,await X(k,P)])))}function w(b,{record:P,tests:k,exports:R}){(0,f.mkdirSync)(b,{recursive:!0}),x((0,g.join)(b,p),W(P,k)),(0,f.writeFileSync)(
(0,g.join)(b,T),(0,I.B)(P,{}));for(const[A,K]of R)x((0,g.join)(b,$[A]),K(P,k,b))}}),37214:((tt,j,t)=>{t.d(j,{H:()=>r});const f=/(?<![A-Za-z0-9])TC-[A-Za-z0-9]+(?:-[A-Z0-9]+(?![a-z]))*/,g={low:-2128831035,
high:-1640531527};function m(e,{low:o,high:s}=g){for(let n=0;n<e.length;n++){const c=e.charCodeAt(n);o=Math.imul(o^c,16777619),s=Math.imul(s^c,2246822507)^s>>>13}return{low:o,high:s}}function v({low:e,
high:o}){return(o>>>12)*2**32+(e>>>0)||1}class d{slots=new Float64Array(1024);size=0;has(o){return this.slots[this.slotOf(o)]===o}add(o){const s=this.slotOf(o);return this.slots[s]===o?!1:(this.slots[s]=
o,++this.size*2>this.slots.length&&this.grow(),!0)}slotOf(o){const s=this.slots.length-1;let n=(o^o/2**32)&s;for(;this.slots[n]!==0&&this.slots[n]!==o;)n=n+1&s;return n}grow(){const o=this.slots;this.
slots=new Float64Array(o.length*2),this.size=0;for(const s of o)s!==0&&this.add(s)}}const l=Array.from({length:256},(e,o)=>o.toString(16).padStart(2,"0"));function a(e){return`${e>>>24}${l[e>>>16&255]}${l[e>>>
8&255]}${l[e&255]}`}class r{given=new d;repeats=new Map;ofLastPart=[];scope;derive(o,s,n){const c=n.includes("TC-")?f.exec(n)?.[0]:void 0;if(c)return c+this.suffix(v(m(c)));(o!==this.scope?.step||s!==
this.scope.file)&&(this.scope={step:o,file:s,hash:m(`${o}
${s}
`)});const i=m(n,this.scope.hash),u=i.high>>>12<<6|i.low>>>26;return`T-${a(u)}${a(i.low&67108863)}${this.suffix(v(i))}`}nextPart(){for(const o of this.ofLastPart.splice(0))this.suffix(o);return o=>{const[
,s=o,n=1]=/^(.*)#(\d+)$/.exec(o)??[],c=v(m(s));return this.ofLastPart.push(c),this.given.has(c)?`${s}#${(this.repeats.get(c)??1)+Number(n)}`:o}}suffix(o){if(this.given.add(o))return"";const s=(this.repeats.
get(o)??1)+1;return this.repeats.set(o,s),`#${s}`}}}),67884:((tt,j,t)=>{t.d(j,{h:()=>u});var f=t(76760),g=t.n(f),m=t(91933),v=t(28734),d=t(69757),l=t(31650),a=t(36290),r=t(36431);const e=4*1024*1024,o=128*
1024,s=8;function n(y,M){const I=["ls-tree","-r","-z","--long","--end-of-options",M],E=(0,d.s0)(y,I,{env:{GIT_NO_LAZY_FETCH:"1"}});if(!E)throw new v.Problem({cause:`The commit ${M} cannot be read from\
 this checkout.`,remedy:"Fetch it first, for example with `fetch-depth: 0` on actions/checkout.",category:"BLOCKED"});const p=new Map;for(const T of E.toString().split("\0")){const[,$,S,G,x]=/^(\d+) blob (\w+) +(\S+)\t(.*)$/s.
exec(T)??[];S&&x&&p.set(x,{path:x,id:S,size:Number(G),isLink:$==="120000"})}return p}function c(y,M){const I=(0,d.s0)(y,["cat-file","--batch"],{input:`${M.join(`
`)}
`})??Buffer.alloc(0),E=new Map;for(let p=0;p<I.length;){const T=I.indexOf(`
`,p)+1,[$="",,S]=I.toString("latin1",p,T-1).split(" ");S!==void 0&&E.set($,I.subarray(T,T+Number(S))),p=S===void 0?T:T+Number(S)+1}return E}function i(y,M){const I=`/${f.posix.basename(y.path)}`,E=f.posix.
extname(I)||I,p=M.filter(({size:S})=>S<=o),T=new Set([...p.filter(({path:S,isLink:G})=>G||S.endsWith(I)),...p.filter(({path:S})=>(0,m.jt)(S)===(0,m.jt)(y.path)),...p.filter(({path:S})=>S.endsWith(E))]);
let $=0;return[...T].filter(({size:S})=>($+=S)<=e)}function u(y,M){const I=n(y,M),E=new Map;function p($){if(!E.has($.id)){const S=[...I.values()].filter(({id:W})=>!E.has(W)),G=[...new Set([$,...i($,S)].
map(({id:W})=>W))],x=c(y,G);for(const W of G)E.set(W,x.get(W)??null)}return E.get($.id)??null}function T($,S=0){const G=I.get((0,r.O4)($)??"");if(!G?.isLink)return G??null;const x=p(G)?.toString();return!x||
x.startsWith("/")||S===s?null:T((0,m.uJ)((0,m.jt)(G.path),x),S+1)}return{files:(0,r.aJ)([...I.values()].filter($=>!$.isLink||T($.path)).map(({path:$})=>$)),has:$=>T($)!==null,read($){const S=T($),G=!S||
S.size>l.gZ?null:p(S);return G&&(0,a.g7)(G)}}}}),59999:((tt,j,t)=>{t.d(j,{B:()=>o,l:()=>s});var f=t(69757),g=t(82005);const m=[50,500,5e3];function v(n,c){return(0,f.s0)(n,c)?.toString().trim()??null}
function d(n,c){return v(n,["rev-parse","--verify","--quiet","--end-of-options",`${c}^{commit}`])}function l(n){return v(n,["rev-parse","--is-shallow-repository"])==="true"}async function a({root:n,login:c},i,u){
const y=l(n)?[`--depth=${u}`]:[],M=["-c","http.lowSpeedLimit=1","-c","http.lowSpeedTime=30"],I=["--quiet","--no-tags","--no-recurse-submodules",...y],E=[...M,"fetch",...I,"--end-of-options","origin",...i],
{ok:p,stderr:T}=await(0,g.C)(n,E,c);return p?null:T}async function r(n,c){const{root:i}=n,u=d(i,c)??d(i,`origin/${c}`);if(u)return u;if(/[:+]/.test(c))return{why:"It names no commit"};const y=await a(
n,[c.replace(/^origin\//,"")],1);return y===null?d(i,"FETCH_HEAD")??{why:"It names no commit"}:{why:y}}async function e(n,c,i){const{root:u}=n;for(const y of m){if(v(u,["merge-base",c,i])||!l(u))break;
const M=await a(n,[c,i],y)===null?null:await a(n,[c],y);if(M!==null)return{why:M}}return v(u,["merge-base",c,i])??{why:"It shares no history with the checkout"}}async function o(n,c,i){const u=()=>(0,f.
s0)(n.root,[...i,c,"--"])?.toString()??null;return u()??(typeof await r(n,c)=="string"?u():null)}async function s(n,c,i){const u=(0,f.Qo)(n.root);if(!u)return{why:(await(0,g.$)(n.root,["rev-parse","--\
verify","HEAD"])).stderr};const[y,M]=u.parents,E=i!==null&&M===i.headSha&&y?y:c,p=E===y&&u.hasFirstParent?E:await r(n,E);if(typeof p!="string")return p;if(p===y||i?.event==="merge-queue")return{tip:p,
mergeBase:p};const T=await e(n,p,u.sha);return typeof T=="string"?{tip:p,mergeBase:T}:T}}),36431:((tt,j,t)=>{t.d(j,{O4:()=>a,aJ:()=>r,rN:()=>v});var f=t(76760),g=t.n(f),m=t(91933);const v=[".git","nod\
e_modules","site-packages","__pycache__",".tox",".nox"],d=new RegExp(`(^|/)(${v.join("|").replaceAll(".","\\.")})/`),l=/\/(pyvenv\.cfg|conda-meta\/history)$/;function a(e){const o=f.posix.normalize(e);
return o.startsWith("/")||o.startsWith("../")||o.includes("\0")||d.test(o)?null:o}function r(e){const o=new Set(e.filter(n=>l.test(n)).map(n=>n.replace(l,""))),s=n=>n!=="."&&(o.has(n)||s((0,m.jt)(n)));
return e.filter(n=>!d.test(n)&&!(o.size>0&&s(n))).sort().filter((n,c,i)=>n!==i[c+1])}}),99349:((tt,j,t)=>{t.d(j,{J:()=>f});function f({settings:g,host:m}){return g.inputs.base??m.change?.baseSha??null}}),
82005:((tt,j,t)=>{t.d(j,{$:()=>v,C:()=>l});var f=t(41955),g=t(28734),m=t(69757);async function v(a,r,e={}){try{const{exitCode:o,stdout:s,stderr:n}=await(0,f.H)("git",[...m.bd,...r],{cwd:a,env:{...(0,m.
_K)(a),...e},silent:!0,ignoreReturnCode:!0});return{ok:o===0,stdout:s,stderr:n}}catch(o){return{ok:!1,stdout:"",stderr:(0,g.messageOf)(o)}}}function d({server:a,token:r}){const e=`http.${a}/.extrahead\
er`,o=Number(process.env.GIT_CONFIG_COUNT??0);return{GIT_CONFIG_COUNT:String(o+2),[`GIT_CONFIG_KEY_${o}`]:e,[`GIT_CONFIG_VALUE_${o}`]:"",[`GIT_CONFIG_KEY_${o+1}`]:e,[`GIT_CONFIG_VALUE_${o+1}`]:`Author\
ization: Basic ${btoa(`x-access-token:${r}`)}`}}async function l(a,r,e){const o=await v(a,r);return o.ok||!e?o:v(a,r,d(e))}}),41810:((tt,j,t)=>{t.d(j,{Q:()=>n});var f=t(73024),g=t.n(f),m=t(48161),v=t.
n(m),d=t(76760),l=t.n(d),a=t(46193),r=t.n(a),e=t(99768);const o=65536;function s(){(0,f.mkdirSync)((0,m.tmpdir)(),{recursive:!0});const c=(0,f.mkdtempSync)((0,d.join)((0,m.tmpdir)(),"tiergate-spool-")),
i=(0,f.openSync)((0,d.join)(c,"text"),"w+",384);return(0,e.hW)(c),i}class n{pending="";descriptor=null;size=0;isFull=!1;write(i){if(this.pending+=i,!(this.pending.length<o||this.isFull))try{this.descriptor??=
s(),(0,f.writeFileSync)(this.descriptor,this.pending),this.size+=Buffer.byteLength(this.pending),this.pending=""}catch(u){if(!(0,e.b$)(u))throw u;this.isFull=!0}}*bytes(i=16*o){const u=Buffer.alloc(Math.
min(i,this.size));for(let y=0,M=1;this.descriptor!==null&&M>0;y+=M)M=(0,f.readSync)(this.descriptor,u,0,Math.min(u.length,this.size-y),y),yield u.subarray(0,M);yield Buffer.from(this.pending)}*read(){
const i=new a.StringDecoder("utf8");for(const u of this.bytes(o))yield i.write(u)}discard(){this.size=0,this.pending="",this.descriptor!==null&&(0,f.closeSync)(this.descriptor),this.descriptor=null}}}),
78285:((tt,j,t)=>{t.d(j,{A:()=>$});var f,g,m,v,d,l,a,r,e,o,s,n,c,i,u,y,M,I,E,p,T;i=/\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu,
c=/--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y,g=/(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu,
y=/(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y,n=/(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y,
M=/[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y,p=/[\t\v\f\ufeff\p{Zs}]+/yu,e=/\r?\n|[\r\u2028\u2029]/y,o=/\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y,u=/\/\/.*/y,f=/^#!.*/,v=/[<>.:={}]|\/(?![\/*])/y,m=/[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu,
d=/(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y,l=/[^<>{}]+/y,E=/^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/,I=/^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/,
a=/^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/,r=/^(?:break|continue|debugger|return|throw|yield)$/,s=RegExp(e.source),T=function*(S,{jsx:G=!1}={}){var x,
W,X,F,w,b,P,k,R,A,K,D,Q,V;for({length:b}=S,F=0,w="",V=[{tag:"JS"}],x=[],K=0,D=!1,(P=f.exec(S))&&(yield{type:"HashbangComment",value:P[0]},F=P[0].length);F<b;){switch(k=V[V.length-1],k.tag){case"JS":case"\
JSNonExpressionParen":case"InterpolationInTemplate":case"InterpolationInJSX":if(S[F]==="/"&&(E.test(w)||a.test(w))&&(i.lastIndex=F,P=i.exec(S))){F=i.lastIndex,w=P[0],D=!0,yield{type:"RegularExpression\
Literal",value:P[0],closed:P[1]!==void 0&&P[1]!=="\\"};continue}if(c.lastIndex=F,P=c.exec(S)){switch(Q=P[0],R=c.lastIndex,A=Q,Q){case"(":w==="?NonExpressionParenKeyword"&&V.push({tag:"JSNonExpressionP\
aren",nesting:K}),K++,D=!1;break;case")":K--,D=!0,k.tag==="JSNonExpressionParen"&&K===k.nesting&&(V.pop(),A="?NonExpressionParenEnd",D=!1);break;case"{":c.lastIndex=0,X=!I.test(w)&&(E.test(w)||a.test(
w)),x.push(X),D=!1;break;case"}":switch(k.tag){case"InterpolationInTemplate":if(x.length===k.nesting){M.lastIndex=F,P=M.exec(S),F=M.lastIndex,w=P[0],P[1]==="${"?(w="?InterpolationInTemplate",D=!1,yield{
type:"TemplateMiddle",value:P[0]}):(V.pop(),D=!0,yield{type:"TemplateTail",value:P[0],closed:P[1]==="`"});continue}break;case"InterpolationInJSX":if(x.length===k.nesting){V.pop(),F+=1,w="}",yield{type:"\
JSXPunctuator",value:"}"};continue}}D=x.pop(),A=D?"?ExpressionBraceEnd":"}";break;case"]":D=!0;break;case"++":case"--":A=D?"?PostfixIncDec":"?UnaryIncDec";break;case"<":if(G&&(E.test(w)||a.test(w))){V.
push({tag:"JSXTag"}),F+=1,w="<",yield{type:"JSXPunctuator",value:Q};continue}D=!1;break;default:D=!1}F=R,w=A,yield{type:"Punctuator",value:Q};continue}if(g.lastIndex=F,P=g.exec(S)){if(F=g.lastIndex,w===
"."||w==="?.")A="?PropertyName",D=!0;else if(w==="break"||w==="continue")A=w,D=!0;else{switch(A=P[0],P[0]){case"for":case"if":case"while":case"with":A="?NonExpressionParenKeyword";break;case"await":w===
"?NonExpressionParenKeyword"&&(A="?NonExpressionParenKeyword")}D=!a.test(P[0])}w=A,yield{type:P[1]==="#"?"PrivateIdentifier":"IdentifierName",value:P[0]};continue}if(y.lastIndex=F,P=y.exec(S)){F=y.lastIndex,
w=P[0],D=!0,yield{type:"StringLiteral",value:P[0],closed:P[2]!==void 0};continue}if(n.lastIndex=F,P=n.exec(S)){F=n.lastIndex,w=P[0],D=!0,yield{type:"NumericLiteral",value:P[0]};continue}if(M.lastIndex=
F,P=M.exec(S)){F=M.lastIndex,w=P[0],P[1]==="${"?(w="?InterpolationInTemplate",V.push({tag:"InterpolationInTemplate",nesting:x.length}),D=!1,yield{type:"TemplateHead",value:P[0]}):(D=!0,yield{type:"NoS\
ubstitutionTemplate",value:P[0],closed:P[1]==="`"});continue}break;case"JSXTag":case"JSXTagEnd":if(v.lastIndex=F,P=v.exec(S)){switch(F=v.lastIndex,A=P[0],P[0]){case"<":V.push({tag:"JSXTag"});break;case"\
>":V.pop(),w==="/"||k.tag==="JSXTagEnd"?(A="?JSX",D=!0):V.push({tag:"JSXChildren"});break;case"{":V.push({tag:"InterpolationInJSX",nesting:x.length}),A="?InterpolationInJSX",D=!1;break;case"/":w==="<"&&
(V.pop(),V[V.length-1].tag==="JSXChildren"&&V.pop(),V.push({tag:"JSXTagEnd"}))}w=A,yield{type:"JSXPunctuator",value:P[0]};continue}if(m.lastIndex=F,P=m.exec(S)){F=m.lastIndex,w=P[0],yield{type:"JSXIde\
ntifier",value:P[0]};continue}if(d.lastIndex=F,P=d.exec(S)){F=d.lastIndex,w=P[0],yield{type:"JSXString",value:P[0],closed:P[2]!==void 0};continue}break;case"JSXChildren":if(l.lastIndex=F,P=l.exec(S)){
F=l.lastIndex,w=P[0],yield{type:"JSXText",value:P[0]};continue}switch(S[F]){case"<":V.push({tag:"JSXTag"}),F++,w="<",yield{type:"JSXPunctuator",value:"<"};continue;case"{":V.push({tag:"InterpolationIn\
JSX",nesting:x.length}),F++,w="?InterpolationInJSX",D=!1,yield{type:"JSXPunctuator",value:"{"};continue}}if(p.lastIndex=F,P=p.exec(S)){F=p.lastIndex,yield{type:"WhiteSpace",value:P[0]};continue}if(e.lastIndex=
F,P=e.exec(S)){F=e.lastIndex,D=!1,r.test(w)&&(w="?NoLineTerminatorHere"),yield{type:"LineTerminatorSequence",value:P[0]};continue}if(o.lastIndex=F,P=o.exec(S)){F=o.lastIndex,s.test(P[0])&&(D=!1,r.test(
w)&&(w="?NoLineTerminatorHere")),yield{type:"MultiLineComment",value:P[0],closed:P[1]!==void 0};continue}if(u.lastIndex=F,P=u.exec(S)){F=u.lastIndex,D=!1,yield{type:"SingleLineComment",value:P[0]};continue}
W=String.fromCodePoint(S.codePointAt(F)),F+=W.length,w=W,D=!1,yield{type:k.tag.startsWith("JSX")?"JSXInvalid":"Invalid",value:W}}};const $=T})};
