"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var pe=Object.defineProperty;var Se=Object.getOwnPropertyDescriptor;var Ke=Object.getOwnPropertyNames;var Ue=Object.prototype.hasOwnProperty;var Be=(F,C)=>{for(var t in C)pe(F,t,{get:C[t],enumerable:!0})},Fe=(F,C,t,p)=>{if(C&&typeof C=="object"||typeof C=="function")for(let h of Ke(C))!Ue.call(F,h)&&h!==t&&pe(F,h,{get:()=>C[h],enumerable:!(p=
Se(C,h))||p.enumerable});return F};var Ne=F=>Fe(pe({},"__esModule",{value:!0}),F);var Je={};Be(Je,{id:()=>ke,ids:()=>Ge,modules:()=>Ve});module.exports=Ne(Je);const ke=4204,Ge=[4204],Ve={68795:((F,C,t)=>{t.d(C,{Gv:()=>_,Kx:()=>E,Lt:()=>h,M$:()=>T,NW:()=>a,ep:()=>f,y6:()=>M});function p(i){
const d=i.indexOf("=");return d<0?i:i.slice(0,d)}function h(i,...d){return i.some(r=>d.includes(p(r))&&!r.endsWith("=false"))}function a(i,...d){return i.flatMap((r,s)=>{const e=p(r);return d.includes(
e)?e===r?i.slice(s+1,s+2):[r.slice(e.length+1)]:[]})}function M(i,...d){return a(i,...d).at(-1)??null}function f(i,d=[]){return i.filter((r,s)=>!r.startsWith("-")&&!d.includes(i[s-1]??""))}function T(i,d=[]){
const r=i.findIndex((s,e)=>!s.startsWith("-")&&!d.includes(i[e-1]??""));return r<0?[]:i.slice(r)}function E(i,d,r=[]){const s=e=>e.startsWith("-")&&d.test(p(e));return i.filter((e,n)=>{const o=i[n-1]??
"";return!s(e)&&!(r.includes(o)&&s(o))})}function _(i,{unwanted:d,switches:r,lists:s}){let e="";return i.filter(n=>{if(n.startsWith("-")){const c=n!=="--"&&!d.test(p(n));return e=c&&!n.includes("=")&&
!r?.test(n)?n:"",c}const o=e!=="";return s?.test(e)||(e=""),o})}}),24900:((F,C,t)=>{t.d(C,{TT:()=>E,WE:()=>T,w1:()=>d});var p=t(6644),h=t(68795),a=t(1099);const M=["-f","--format","--error-format","--\
output-format","--report","--out","-o"],f=new RegExp(`^(${M.join("|")})$`),T={role:"lint",unfit:"rewrites files"};function E({call:r,reading:s}){return!s.unfit&&r.args.every(a.c$)?r.args:null}function _(r){
const{call:s,reading:e}=r;return!e.unfit||!e.instead?r:{...r,call:{...s,args:e.instead},reading:{...e,unfit:void 0}}}function i(r){const s=E({...r,call:{...r.call,args:(0,h.Kx)(r.call.args,f,M)}});return s?.
some(e=>e.includes("*"))?null:s}function d(r){const{id:s,tier:e,name:n=s}=r;return{name:n,tiers:[e],programs:[s],read:({args:o})=>({role:(0,h.Lt)(o,"--version")?"idle":e}),propose(o,c,l){const g=l.filter(
({reading:L})=>!L||L.role===e&&(!L.unfit||L.instead)),v=r.configuration?.(o,c),m=(0,a.OC)(g[0]?.evidence,typeof v=="string"?(0,a.Cn)(v,`configures ${n}`):v),$=g.filter(L=>L.call?.directory===o.directory).
map(_).map(L=>({usage:L,args:r.argsOf?r.argsOf(L):i(L)})).filter(({args:L})=>L!==null),[O]=$,D=$.filter(({usage:L})=>L.job&&L.job===O?.usage.job).slice(1);if(m.length===0)return[];const I=[{found:O?.args??
r.defaults?.(o,c),evidence:m},...D.map(({usage:L,args:U})=>({found:U,evidence:[L.evidence]}))].flatMap(({found:L,evidence:U})=>{const V=L&&(r.amend?r.amend(L,o,c):L),K=r.start?.(o)??[s];return V?[{tier:e,
command:[...K,...V],evidence:U,env:r.env?.(o)}]:[]});return(0,p.pD)(I,({command:L})=>L.join(" "))},...r}}}),11239:((F,C,t)=>{t.d(C,{t:()=>c,M:()=>l});var p=t(91933),h=t(16123),a=t(69869),M=t(68795);function f({
name:g}){return/(^|_)(add_?\w*tests?(_\w+)?|discover_tests|test)$/.test(g)&&!/^(set|get)_|_test_properties$/.test(g)}function T({name:g,args:v}){return g==="enable_testing"||g==="include"&&v[0]==="CTe\
st"}function E(g){const v=g.split("_").filter(m=>!/^(BUILD|ENABLE|WITH|UNIT|(UNIT)?TEST(S|ING)?)$/i.test(m));return/test/i.test(g)&&v.length<=1}function _(g){const v=new Map(g.filter(({name:K})=>/(^|_)option$/.
test(K)).map(({args:[K="",,z="OFF"]})=>[K,z])),m=K=>/^(ON|TRUE|YES|1)$/i.test(v.get(K)??"")||K==="BUILD_TESTING"&&g.some(({args:z})=>z[0]==="CTest")&&!v.has(K),$=K=>/^(OFF|FALSE|NO|0)$/i.test(v.get(K)??
"");function O(K){const z=K.filter((B,ne)=>K[ne-1]!=="NOT").map(B=>B.replace(/^\$\{(\w+)\}$/,"$1")).filter(B=>/^\w+$/.test(B)&&(v.has(B)||E(B)&&/^[A-Z_]+$/.test(B)&&B.includes("_"))),J=z.filter(B=>!m(
B)&&($(B)||/test/i.test(B)));return K.includes("OR")?z.some(m)?[]:[J.find(E)??J[0]??[]].flat():J}const D=K=>g.filter(K).map(({conditions:z})=>z.flatMap(O)).sort((z,J)=>z.length-J.length),j=D(f),[I=[]]=D(
T),L=[...new Set(j.flat())],U=j.find(K=>K.some(E))??j[0]??[],V=[...new Set([...I,...U])];return{needed:V,leftOff:L.filter(K=>!V.includes(K)&&$(K))}}var i=t(73725);const d=["--parallel","4"],r={win32:/win|msvc|vs20/i,
darwin:/mac|osx|xcode/i,linux:/linux|ubuntu/i};function s({directory:g},v,m){const $=(0,a.V)(v.repo,(0,p.uJ)(g,"CMakePresets.json"))?.data,O=I=>["configurePresets","buildPresets"].every(L=>(0,h.gT)($,
L).some(U=>(0,h.$6)(U,"name")===I)),D=I=>Object.entries(r).some(([L,U])=>L!==v.machine.platform&&U.test(I)),j=m.flatMap(({call:I})=>(0,M.y6)(I?.args??[],"--preset")??[]).find(I=>O(I)&&!D(I));return j?
{configure:["--preset",j],build:["--preset",j],test:["--preset",j]}:null}function e({directory:g,invocations:v,buildDirectory:m},{machine:$}){const O=_(v).needed.map(L=>`-D${L}=ON`),D=v.filter(T).map(
L=>(0,p.iZ)(g,L.directory)),j=(0,p.uJ)(m,D.includes(".")?".":D[0]??"."),I=$.platform==="win32";return{configure:["-S",".","-B",m,...O],build:[m,...I?["--config","Debug"]:[]],test:["--test-dir",j,...I?
["-C","Debug"]:[]]}}function n(g,v,m){const{directory:$,invocations:O}=g,D=O.find(f),j=m.find(({reading:J})=>J?.role==="unit"),I=D&&{file:D.file,line:D.line(),what:`calls ${D.name}`},L=j?.evidence??(O.
some(T)?I:void 0);if(!L)return[];const{configure:U,build:V,test:K}=s(g,v,m)??e(g,v),z=[{directory:$,command:["cmake",...U]},{directory:$,command:["cmake","--build",...V,...d]}];return[{tier:"unit",command:[
"ctest",...K,"--output-on-failure"],evidence:[L],prerequisites:z}]}function o({args:g},v,m){if((0,M.Lt)(g,"-N","--show-only","--version","--list-presets"))return{role:"idle"};const O=m&&(0,M.y6)(g,"--\
test-dir")?.split("/")[0]===m.buildDirectory?_(m.invocations).leftOff:[];return{role:"unit",suite:(0,M.Kx)(g,/^(-j\d*|-V+|--(parallel|verbose|progress|output-.*))$/,["-j","--parallel","--output-junit"]),
...O.length>0&&{leavesOut:`any tests that need ${O.join(" or ")} to be on`}}}const c={id:"ctest",name:"CTest",tiers:["unit"],countsTests:!0,runtimeVersion:["cmake","--version"],followsCi:!0,programs:[
"ctest"],read:o,propose:n},l={runners:["ctest"],attach:g=>(0,i.JZ)({program:"ctest",script:"shims/ctest.cjs"},g)}}),89305:((F,C,t)=>{t.d(C,{W:()=>r,j:()=>s});var p=t(91933),h=t(68795),a=t(1099),M=t(73725);
const f="-p --platform -t --tags -x --exclude-tags -n --name -N --plain-name -j --concurrency -r --reporter --file-reporter -d --device-id -P --preset -c --compiler --timeout --coverage-path --test-ra\
ndomize-ordering-seed".split(" "),T=/^(-[jr]|--(coverage.*|concurrency|(file-)?reporter|no-pub|test-randomize-ordering-seed))$/,E=["run","coverage:test_with_coverage"];function _({program:e,args:[n,...o]}){
if(n==="run"&&o[0]===E[1])return{role:"unit",measures:!0,suite:[],selects:["test"]};if(n!=="test")return null;const c=(0,h.ep)(o,e==="dart"?[...f,"--coverage"]:f).filter(a.c$);return{role:c.some(l=>l.
startsWith("integration_test"))?"e2e":"unit",suite:(0,h.Kx)(o,T,f),selects:c.length>0?c:["test"],measures:(0,h.Lt)(o,e==="flutter"?"--coverage":"--coverage-path"),...(0,h.Lt)(o,"--update-goldens")&&{unfit:"\
rewrites files"}}}function i(e,n){const o=(0,a.Tz)(e,n).filter(({call:c})=>!(0,h.Lt)(c.args,"-t","--tags")).map(({call:c})=>(0,h.NW)(c.args,"-x","--exclude-tags"));return(o[0]??[]).filter(c=>(0,a.c$)(
c)&&o.every(l=>l.includes(c))).map(c=>`--exclude-tags=${c}`)}function d(e,n,o){const{directory:c,sdk:l,dependsOn:g}=e,v=n.filesUnder((0,p.uJ)(c,"test")).find(j=>j.endsWith("_test.dart"));if(!v||!g.some(
j=>j==="test"||j==="flutter_test"))return[];const m=[l,"test",...i(e,o)],$={tier:"unit",command:m,evidence:(0,a.OC)(o[0]?.evidence,(0,a.Cn)(v,"holds Dart tests"))},O=o.find(j=>j.measured);if(!O)return[
$];const D=O.call?.args[0]==="run"?["dart",...E]:[...m,"--coverage-path=coverage/lcov.info"];return[$,{tier:"coverage",command:l==="flutter"?[...m,"--coverage"]:D,evidence:[O.evidence]}]}const r={id:"\
dart-test",name:"dart test, flutter test",tiers:["unit","integration","e2e","coverage"],countsTests:!0,runtimeVersion:["dart","--version"],evidence:["test/**/failures/*.png"],followsCi:!0,programs:["d\
art","flutter"],read:_,propose:d,reproduce:({file:e,name:n},o,c="")=>e?[/\bflutter\b/.test(c)?"flutter":"dart","test",e,"--plain-name",n]:null,lacks:({call:e})=>e.program==="flutter"&&e.args.some(n=>n.
startsWith("integration_test"))?{what:"a device or an emulator",remedy:"Start one in an earlier step.",unseen:!0}:null},s=["dart","flutter"].map(e=>({runners:["dart-test"],onlyWhenKnown:!0,attach:n=>(0,M.
JZ)({program:e,script:"shims/dart.cjs",word:"test"},n)}))}),49203:((F,C,t)=>{t.d(C,{V:()=>g,lf:()=>v,Ty:()=>l});var p=t(91933),h=t(1099),a=t(29210),M=t(68795);const f="-c --configuration -f --framewor\
k -l --logger -r --runtime -s --settings -v --verbosity -o --output -a --arch -e --environment --os --filter --collect --results-directory --blame-hang-timeout --coverage-output --coverage-output-form\
at --coverage-settings --report-trx-filename".split(" "),T=/^(?:[-/]p|--?property):/i;function E(m,$){return m.filter(D=>T.test(D)).flatMap(D=>D.replace(T,"").split(";")).find(D=>D.toLowerCase().startsWith(
`${$.toLowerCase()}=`))?.slice($.length+1)}function _(m){const $=/--collect[ :=]((?:XPlat )?Code Coverage)/i.exec(m.join(" "))?.[1],O=(0,M.NW)(m,"-s","--settings").flatMap(j=>["--settings",j]);return $?
["--collect",/^XPlat/i.test($)?$:`${$};Format=cobertura`,...O]:(0,M.Lt)(m,"--coverage")?["--coverage","--coverage-output-format","cobertura"]:E(m,"CollectCoverage")!=="true"?[]:["-p:CollectCoverage=tr\
ue","-p:CoverletOutputFormat=cobertura",...m.filter(j=>/^[-/]p:(Threshold|Exclude|Include)/i.test(j))]}function i({args:m,directory:$},O){const D=m.slice(1,m.includes("--")?m.indexOf("--"):void 0),[j="\
."]=(0,M.ep)(D,f).filter(U=>!U.startsWith("/")),I=(0,p.uJ)($,j.replaceAll("\\","/")),L=O?.testProjects??[];return a.hq.test(I)||I===O?.directory?L:L.filter(({file:U})=>(0,p.UO)(I,U))}function d({args:m},$){
const O=$.some(({collectsCoverage:j})=>j)&&E(m,"CollectCoverage")!=="false";if(!O&&_(m).length===0)return{};const D=O?Math.min(...$.map(({threshold:j})=>j??0)):0;return{measures:!0,alongWith:["coverle\
t"],threshold:parseFloat(E(m,"Threshold")??"")||D||null}}function r(m,$){const{args:O,directory:D,path:j}=m;if((0,M.Lt)(O,"--list-tests","-t"))return{role:"idle"};const I=i(m,$),L=["unit","integration",
"e2e"].find(B=>I.some(ne=>ne.tier===B))??"unit",U=({file:B})=>(0,p.iZ)(D,B),V=I.filter(({tier:B})=>B===L||B===null),K=I.filter(B=>!V.includes(B)),z=(0,M.y6)(O,"-f","--framework"),J=[...new Set(V.flatMap(
({frameworks:B})=>B))].filter(B=>z&&B!==z);return{role:L,launches:K.map(B=>({words:[j,"test",U(B)]})),...V.length>0&&{suite:[...V.map(U),...(0,M.NW)(O,"--filter")]},selects:V.map(B=>(0,p.jt)(U(B))),...J.
length>0&&{leavesOut:`the target frameworks ${J.join(", ")}`},...d(m,V)}}var s=t(73725);const e=/^net\d+$|-windows/;function n({frameworks:m},{machine:$}){const O=m.filter(I=>!e.test(I));if($.platform===
"win32"||O.length===m.length)return[];const D=I=>parseFloat(I.replace(/^\D+/,"")),[j]=O.sort((I,L)=>D(L)-D(I));return j?["--framework",j]:null}function o(m,$){const{directory:O,manifest:D,testProjects:j,
usesTestingPlatform:I,hasPlatformApp:L}=m,U=j.every(({hasTrxExtension:J})=>J)?["--report-trx"]:[],V=J=>{const B=a.hq.test(J)?"--solution":"--project",ne=(0,p.iZ)(O,J);return["dotnet","test",...I?[B,ne,
...U]:[ne]]},[K]=j,z=j.every(J=>J.tier===K?.tier&&n(J,$)?.length===0);return K?.tier&&z&&!L&&a.hq.test(D)?[{tier:K.tier,command:V(D),evidence:[K.evidence]}]:j.flatMap(J=>{const{tier:B,file:ne,evidence:de}=J,
R=n(J,$);return B&&R?[{tier:B,command:[...V(ne),...R],evidence:[de],additional:!0}]:[]})}function c(m,$,O){const D=o(m,$),j=O.find(({call:U})=>_(U?.args??[]).length>0),I=_(j?.call?.args.filter(h.c$)??
[]);if(!j||I.length===0)return D;const L=D.filter(({tier:U})=>U==="unit").map(U=>({...U,tier:"coverage",command:[...U.command,...I],evidence:[j.evidence]}));return[...D,...L]}const l={id:"dotnet-test",
name:"dotnet test",tiers:["unit","integration","e2e"],countsTests:!0,reports:["**/TestResults/**/*.trx"],runtimeVersion:["dotnet","--version"],followsCi:!0,programs:["dotnet"],read:(m,$,O)=>m.args[0]===
"test"?r(m,O):null,propose:c,reproduce({container:m,name:$}){const O=/^[\w.+]+(?=$|\()/.exec($)?.[0];return O?["dotnet","test","--filter",`FullyQualifiedName~${m&&!O.includes(".")?`${m}.${O}`:O}`]:null}},
g={id:"coverlet",name:"coverlet",tiers:["coverage"],reports:["**/*.cobertura.xml","**/coverage*.info","!**/TestResults/*/In/**"],thresholdMissed:/The (minimum|total|average) (line|branch|method) coverage is below the specified/,
programs:[],read:()=>null},v={runners:["dotnet-test"],onlyWhenKnown:!0,attach:m=>(0,s.JZ)({program:"dotnet",script:"shims/dotnet.cjs",word:"test"},m)}}),29210:((F,C,t)=>{t.d(C,{Dp:()=>a,hq:()=>M,sm:()=>_,
zB:()=>i,zN:()=>E});var p=t(91933),h=t(69725);const a=/\.(cs|fs|vb)proj$/,M=/\.slnx?$/;function f(d,{repo:r}){return{file:d,text:(r.read(d)??"").replace(/<!--[^]*?-->/g,"")}}function T(d,r){return(0,p.
uJ)((0,p.jt)(d),r.replaceAll("\\","/"))}function E(d,r){const e=[...f(d,r).text.matchAll(/"([^"]+\.(?:cs|fs|vb)proj)"/g)].map(([,n=""])=>T(d,n));return[...new Set(e)].filter(n=>r.repo.has(n))}function _(d,r){
const s=new RegExp(`<${r}(?:\\s[^>]*)?>([^<]*)<`,"g");return d.flatMap(({text:e})=>[...e.matchAll(s)].map(([,n=""])=>n.trim()))}function i(d,r){const s=[/^Directory\.Build\.props$/i,/^Directory\.Build\.targets$/i].
flatMap(o=>(0,h.OK)(r,(0,p.jt)(d),o)??[]),e=new Set([d,...s]),n=[];for(const o of e){const c=f(o,r);n.push(c);for(const[,l=""]of c.text.matchAll(/<Import\s[^>]*?Project="([^"]+)"/g)){const g=l.replace(
/\$\(MSBuildThisFileDirectory\)/i,"./").replace(/\$\((\w+)\)/g,(m,$)=>_(n,$)[0]??m),v=g.includes("GetPathOfFileAbove")?(0,h.OK)(r,(0,p.jt)((0,p.jt)(o)),new RegExp(`^${(0,p.bV)(o)}$`)):T(o,g);v&&r.repo.
has(v)&&e.add(v)}}return n}}),85974:((F,C,t)=>{t.d(C,{j:()=>de,b:()=>ne});var p=t(38005),h=t(91933),a=t(68795),M=t(1099),f=t(69725),T=t(73079);const E=/^(go1\.\d+|goexperiment\..*|cgo|gc|gccgo|race|msan|asan|boringcrypto|ignore|unix|linux|darwin|windows|\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|hurd|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x)$/;
function _(R,A){const[y=""]=(R.read(A)??"").split(/^package\s/m),S=(/^\/\/go:build (.*)/m.exec(y)?.[1]??"").replace(/!\([^)]*\)/g,"!group").split("||").map(b=>(b.match(/(?<![!\w.])[\w.]+/g)??[]).filter(
G=>!E.test(G)));return S.some(b=>b.length===0)?[]:S.flat()}const i=(0,f.th)((R,A)=>new Map((0,T.u0)(A,R).filter(y=>y.endsWith("_test.go")).map(y=>[y,_(A.repo,y)])));function d(R,A){return R.length===0||
R.some(y=>A.includes(y))}function r(R){return R.some(A=>/e2e|end.?to.?end/i.test(A))?"e2e":R.some(A=>/integ|functional|acceptance/i.test(A))?"integration":"unit"}var s=t(67053);const e="-C -tags -run \
-skip -timeout -count -cpu -p -parallel -shuffle -vet -exec -o -mod -ldflags -gcflags -bench -benchtime -fuzz -fuzztime -covermode -coverpkg -coverprofile".split(" "),n=/^-(v|json|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/,
o=/^-(race|msan|asan)$/,c=/^(\^?\$\^?|-|none|x{3}.*)$/i;function l(R){return R.map(A=>A.replace(/^--(?=\w)/,"-"))}function g(R){return(0,a.NW)(R,"-tags").flatMap(A=>A.split(/[\s,]+/).filter(Boolean))}
function v(R,A,y){const[N,S]=[y?.name??".",y?.directory??"."],b=(0,a.ep)(R,e).filter(Boolean);return b.every(G=>(0,M.c$)(G)&&(G.startsWith(".")||G.startsWith(N)))?(b.length>0?b:["."]).map(G=>{const X=G.
replace(/\.\.\.$/,"");return{folder:G.startsWith(".")?(0,h.uJ)(A,X):(0,h.uJ)(S,`.${X.slice(N.length)}`),deep:X!==G}}):null}function m(R){return(0,a.Lt)(R,"-c","-list","-fuzz","-bench","-update")||c.test(
(0,a.y6)(R,"-run")??"")}function $(R,A,y){const N=l(R.args),S=/^(\.\*?)?$/.test((0,a.y6)(N,"-run")??"")?(0,a.Kx)(N,/^-run$/,e):N;if(m(S))return{role:"other"};const b=(0,h.uJ)(R.directory,(0,a.y6)(S,"-\
C")??"."),G=v(S,b,y),X=g(S),Q=y?i(y.directory,A):new Map,ee=[...Q.keys()],ie=q=>d(Q.get(q)??[],X)||!X.every(M.c$),se=q=>G?.some(({folder:oe,deep:le})=>le?(0,h.UO)(oe,q):(0,h.jt)(q)===oe)??!0,ae=(0,a.Lt)(
S,"-run")||(0,a.ep)(S,e).length===0&&!ee.filter(ie).every(se);return{role:r([...X,...(G??[]).map(({folder:q})=>(0,h.iZ)(b,q))]),measures:(0,a.Lt)(S,"-cover","-coverprofile","-covermode","-coverpkg"),suite:(0,a.
Kx)(S,n,e),subsumes:(0,a.Kx)((0,a.Kx)(S,n,e),o),selects:(0,s.h)(R.directory,ee,q=>ie(q)&&se(q)),reaches:((0,T.Fp)(A,b)??[]).filter(q=>q!==y?.directory&&G?.some(({folder:oe})=>oe===q)),...ae?{leavesOut:"\
the module's other tests"}:{}}}var O=t(73725),D=t(57583);function j(R){const A=R.map(({call:S})=>l(S.args)),[y=[]]=A,N=g(y).filter(S=>(0,M.c$)(S)&&A.every(b=>g(b).includes(S)));return[...N.length>0?[`\
-tags=${N.join(",")}`]:[],...A.length>0&&A.every(S=>(0,a.Lt)(S,"-short"))?["-short"]:[],...(0,a.y6)(y,"-p")==="1"?["-p=1"]:[]]}const I=/^-(race|msan|asan|short|p|parallel|count|cpu|timeout|shuffle|skip|vet|mod|trimpath|ldflags|gcflags)(=|$)/;
function L(R){const A=l(R);return A.flatMap((y,N)=>{const S=e.includes(y)?`${y}=${A[N+1]??""}`:y;return I.test(S)&&(0,M.c$)(S)&&!e.includes(A[N-1]??"")?S:[]})}function U({call:R},A){return(0,a.Lt)(l(R.
args),A)}function V(R){const A=(0,M.IZ)(R.filter(({inCi:b,reading:G})=>b&&!G.leavesOut)),y=A.filter(({reading:b})=>b.role==="unit"),N=y.length>0?y:A.filter(({call:b})=>b.args.includes("./...")),S=b=>+U(
b,"-race")-2*+U(b,"-short");return N.toSorted((b,G)=>S(G)-S(b))}function K(R){const A=R.reading.role==="unit"?g(l(R.call.args)).filter(M.c$):[];return[...A.length>0?[`-tags=${A.join(",")}`]:[],...L(R.
call.args)]}function z(R){const A=(0,M.IZ)(R.filter(({inCi:N})=>N)).map(({call:N})=>N.args[0]==="test"?(0,a.ep)(l(N.args.slice(1)),e):[]);return A.length>0&&A.every(N=>N.length>0&&N.every(S=>/^\.[\w./-]*$/.
test(S)))&&!A.flat().includes("./...")?[...new Set(A.flat())]:["./..."]}function J(R,A,y){const{call:N,evidence:S,inCi:b}=y,G=g(l(N.args)).filter(M.c$),X=[...i(R.directory,A)].flatMap(([se,ae])=>ae.length>
0&&d(ae,G)?se:[]),Q=new Set(X.map(se=>`./${(0,h.iZ)(R.directory,(0,h.jt)(se))}`.replace(/\/\.$/,""))),ee=r(G);if(ee==="unit"||Q.size===0)return[];const ie=b?L(y.call.args):[];return[{tier:ee,command:[
"go","test",`-tags=${G.join(",")}`,...ie,...Q],evidence:[S]}]}function B(R,A,y){const N=(0,M.Tz)(R,y),S=N.filter(({reading:te})=>te.role==="unit"),[b,...G]=V(N),X=b&&!U(b,"-race")?G.filter(te=>U(te,"-\
race")).slice(0,1):[],Q=b?K(b):j(S),ee=b?z(S):["./..."],ie=g(Q),se=N.flatMap(te=>J(R,A,te)),[ae]=[...i(R.directory,A)].find(([,te])=>d(te,ie))??[];if(!ae)return se;const q=(0,M.OC)((b??S[0])?.evidence,
(0,M.Cn)(ae,"holds Go tests")),oe=y.find(te=>te.measured),le=(0,a.y6)(l(oe?.call?.args??[]),"-coverpkg"),fe=le&&(0,M.c$)(le)?`-coverpkg=${le}`:"-cover";return[{tier:"unit",command:["go","test",...Q,...ee],
evidence:q},...X.map(te=>({tier:"unit",command:["go","test",...K(te),...ee],evidence:[te.evidence],additional:!0})),...oe?[{tier:"coverage",command:["go","test",...Q,fe,...ee],evidence:[oe.evidence]}]:
[],...se]}const ne={id:"go-test",name:"go test",tiers:["unit","integration","e2e","coverage"],countsTests:!0,runtimeVersion:["go","version"],programs:["go"],followsCi:!0,read:(R,A,y)=>R.args[0]==="tes\
t"?$({...R,args:R.args.slice(1)},A,y):null,propose:B,reproduce({selector:R,container:A,name:y},N,S="",b){const G=b?g(l(b)).join(","):/-tags[= ]([\w.,]+)/.exec(S)?.[1],[,X]=R?.split(" ")??[],Q=X?.split(
"/").map(ie=>`^${(0,p.K)(ie)}$`),ee=X&&y.startsWith(`${X}/`)&&y.slice(X.length+1).replace(/ \[.*\]$/,"");return A?["go","test",...G?[`-tags=${G}`]:[],...L(b??[]),...Q?["-run",Q.join("/")]:[],A,...ee?[
`-ginkgo.focus=${(0,p.K)(ee)}`]:[]]:null},onlyMembers({directories:R},[A="",...y]){if((0,a.Lt)(y,"-C","-args"))return null;const N=(0,a.ep)(l(y),e),S=y.filter(b=>!N.includes(b));return[A,...S,...R.map(
b=>`./${b}/...`)]}},de={runners:["go-test"],scopes:{"go-test":D.hj},attach:R=>(0,O.JZ)({program:"go",script:"go/shim.cjs",word:"test"},R)}}),73079:((F,C,t)=>{t.d(C,{Fp:()=>f,f4:()=>E,u0:()=>T});var p=t(
91933),h=t(69725);const a=/(^|\/)(testdata|vendor|[._][^/]*)\//;function M(_,i){return[..._.replace(/\/\/.*/g,"").matchAll(new RegExp(`^\\s*${i}\\b\\s*(?:\\(([^)]*)\\)|(.*))`,"gm"))].flatMap(([,r,s=""])=>(r??
s).split(`
`).flatMap(e=>/[^\s"]+/.exec(e)?.[0]??[]))}function f(_,i){const d=(0,h.OK)(_,i,/^go\.work$/);return d?M(_.repo.read(d)??"","use").map(r=>(0,p.uJ)((0,p.jt)(d),r)):null}function T(_,i){const d=i==="."?
0:i.length+1;return(0,h.mm)(_,i,/^go\.mod$/).filter(r=>r.endsWith(".go")&&!a.test(r.slice(d)))}function E(_,i){const d=(0,p.uJ)(_,"go.mod"),r=i.repo.read(d)??"";if(!r.replace(/\/\/.*/g,"").trim())return null;
const[s]=M(r,"module");if(!s)throw new h.LF(d,"It has no `module` line");if(T(i,_).length===0)return null;const e=f(i,_);return{directory:_,manifest:d,packageManager:"go",name:s,dependsOn:M(r,"require"),
install:[],installRequired:!1,env:e&&!e.includes(_)?{GOWORK:"off"}:{},execPrefix:()=>[]}}}),13217:((F,C,t)=>{t.d(C,{M:()=>M,q:()=>f});var p=t(91933),h=t(16123),a=t(69869);function M({directory:T,args:[
E=""]},{repo:_}){const i=(0,h.af)((0,a.A)(_,(0,p.uJ)(T,"angular.json"))?.data,"projects");return Object.values(i).map(d=>(0,h.fK)(d,"architect",E)??(0,h.fK)(d,"targets",E)).find(Boolean)}function f(T,E){
const _=M(T,E);return(0,h.$6)(_,"options","runner")??(0,h.$6)(_,"builder")??""}}),79486:((F,C,t)=>{t.d(C,{LX:()=>a,WP:()=>f,nF:()=>M});var p=t(13217);const h={Chrome:{variables:["CHROME_BIN","CHROMIUM\
_BIN"],programs:["google-chrome","google-chrome-stable","chromium","chromium-browser","chrome"],paths:["/Applications/Google Chrome.app","C:/Program Files/Google/Chrome"]},Firefox:{variables:["FIREFOX\
_BIN"],programs:["firefox"],paths:["/Applications/Firefox.app","C:/Program Files/Mozilla Firefox"]}};function a(T,E){const{variables:_,programs:i,paths:d}=h[T];return _.some(r=>E.variable(r))||i.some(
r=>E.which(r))||d.some(r=>E.exists(r))}function M(T){const E=T.variable("HOME")??"";return T.platform==="win32"?T.variable("LOCALAPPDATA")??"":T.platform==="darwin"?`${E}/Library/Caches`:T.variable("X\
DG_CACHE_HOME")??`${E}/.cache`}const f={programs:["protractor","wdio","nightwatch","testcafe","ng"],read(T,E){return T.program!=="ng"?{role:"e2e"}:T.args[0]==="e2e"&&(0,p.q)(T,E)!==""?{role:"e2e"}:null}}}),
11451:((F,C,t)=>{t.d(C,{Vs:()=>E,jV:()=>d,zR:()=>i});var p=t(91933),h=t(68795),a=t(24900),M=t(78704),f=t(45589);const T={valued:["-c","--config","--filter","--reporter","--junit-path","--import-map","\
--cert"],incidental:/^--(coverage|reporter|junit-path|parallel|quiet|clean|cert)/},E={id:"deno-test",name:"deno test",tiers:["unit","coverage"],countsTests:!0,runtimeVersion:["deno","--version"],programs:[
"deno"],read({args:r,directory:s}){if(r[0]!=="test")return null;const e=(0,f.fY)(r,T,1);return{...e,measures:(0,h.Lt)(r,"--coverage"),reaches:(e.selects?.length?e.selects:["."]).map(n=>(0,p.uJ)(s,n))}},
propose:(0,M.m)({command:["deno","test"],inTestFiles:/\bDeno\.test\b|@std\/testing/,coverage:{flag:"--coverage"}}),reproduce:({file:r,name:s,suite:e})=>r===null?null:["deno","test","-A","--filter",e[0]??
s,r]},i=[{verb:"lint",tier:"lint",fixes:r=>(0,h.Lt)(r,"--fix")},{verb:"fmt",tier:"lint",fixes:r=>!(0,h.Lt)(r,"--check")},{verb:"check",tier:"typecheck",fixes:()=>!1}].map(({verb:r,tier:s,fixes:e})=>(0,a.
w1)({...(0,M.s)(["deno",r]),id:`deno-${r}`,name:`deno ${r}`,tier:s,programs:["deno"],read:({args:n,directory:o})=>n[0]===r?{role:s,suite:n.slice(1),reaches:[o],unfit:e(n)?"rewrites files":void 0}:null})),
d={programs:["deno"],read({args:[r="",...s],directory:e},{repo:n}){if(r==="publish")return{role:"other",unfit:(0,h.Lt)(s,"--dry-run")?void 0:"publishes"};if(/^(install|cache)$/.test(r))return{role:"in\
stall"};if(/^(coverage|info|--version)$/.test(r))return{role:"idle"};const[o,...c]=(0,h.M$)(s,["-c","--config","--cwd"]);return r!=="task"||o===void 0?{}:{launches:[{runner:n.tasksIn(e).some(({runner:g,
name:v})=>g==="deno"&&v===o)?"deno":"package.json",task:o,args:c}]}}}}),83733:((F,C,t)=>{t.d(C,{C6:()=>s,Je:()=>d,TN:()=>f,W4:()=>i,d8:()=>_,rG:()=>r});var p=t(91933),h=t(16123),a=t(69725),M=t(87890);
const f=["pnpm","yarn","bun","npm","deno"],T={pnpm:/^pnpm-lock\.yaml$/,yarn:/^yarn\.lock$/,bun:/^bun\.lockb?$/,npm:/^(package-lock|npm-shrinkwrap)\.json$/,deno:/^deno\.lock$/};function E({repo:e}){return e.
ciJobs().flatMap(({steps:n})=>n.map(({run:o})=>o??"")).join(`
`)}function _(e,n){const o=(0,M.MU)(e,n),c=O=>(0,a.Ed)(n,e,O)!==null;if(!c(/^package\.json$/))return c(M.Xq)?"deno":"pnpm";const l=(0,h.$6)(o,"packageManager")??(0,h.$6)(o,"devEngines","packageManager",
"name"),g=f.find(O=>O===l?.split("@")[0]);if(g)return g;const v=f.filter(O=>c(T[O])),m=O=>new RegExp(`\\b${O} (install|ci|i|run|test)\\b`).test(E(n)),$=v.length>1?v.find(m)??v[0]:v[0];return $||(c(/^pnpm-workspace\.yaml$/)?
"pnpm":c(/^bunfig\.toml$/)||/^bun /.test((0,h.Zd)(o,"scripts").test??"")?"bun":"npm")}function i(e,n){const o=/^yarn@(\d+)/.exec((0,h.$6)((0,M.MU)(e,n),"packageManager")??"")?.[1];if(o)return o!=="1";
const c=l=>n.repo.read((0,p.uJ)(e,l))??"";return/^yarnPath:(?!.*yarn-1\.)/m.test(c(".yarnrc.yml"))||c("yarn.lock").slice(0,500).includes("__metadata:")}function d(e,n,o){const c=(0,a.Ed)(o,n,T[e])!==null;
if(e==="npm"){const l=/\bnpm (?:ci|i|install)\b.*(--legacy-peer-deps|--force)/.exec(E(o))?.slice(1);return["npm",c?"ci":"install",...l??[]]}return e==="yarn"&&i(n,o)?["yarn","install",c?"--immutable":
"--no-immutable"]:[e,"install",...c?[e==="deno"?"--frozen":"--frozen-lockfile"]:[]]}function r(e,n){return e==="deno"?["deno","task",n]:n==="test"&&e!=="bun"?[e,"test"]:[e,"run",n]}function s(e){return e===
"pnpm"?["pnpm","exec"]:e==="yarn"||e==="bun"?[e,"run"]:["npx","--no-install"]}}),78704:((F,C,t)=>{t.d(C,{m:()=>r,s:()=>d});var p=t(1099),h=t(69725),a=t(22416),M=t(87890);const f=5;function T({manifest:s,
directory:e},n){const o=c=>n.namesIn(c).includes("package.json");return!s.endsWith("package.json")&&(0,h.Gw)(e).some(o)}function E({command:s,inTestFiles:e},n,o){const{repo:c}=o,[l=""]=s;if(n.scripts.
test?.startsWith("echo")===!1||T(n,o))return null;if(e){const g=n.testFiles().slice(0,f).find(v=>e.test(c.read(v)??""));return g?(0,h.VM)(c,g,{text:e,what:`contains tests for ${s.join(" ")}`}):null}return!(0,M.
hk)(n.data).includes(l)||n.testFiles().length===0?null:(0,h.VM)(c,n.manifest,{text:`"${l}"`,what:`declares ${l}, and there are test files`})}function _({config:s,command:[e=""],tier:n="unit"},o,c){const l=s&&
o.provides(e)?(0,a.k$)(o.directory,s,c):null;return!l||n!=="unit"||!o.members?.length||/\bprojects\b/.test(l.text)||o.testFiles().length>0?l:null}function i(s,e,n){const o=e?.call,c=o&&o.program!==s[0]&&
o.args[0]==="test"?[o.program,"test"]:s,l=e?.reading?.suite??[];return[...n.execPrefix(c[0]??""),...c,...l.join().includes("$")?[]:l]}function d(s,e){const[n=""]=s;return{start:o=>[...o.execPrefix(n),
...s],argsOf:({call:o,reading:{suite:c}})=>o.program===n&&c?.every(p.c$)?c:null,configuration(o,c){const l=_({command:s,tier:"lint",config:e},o,c);return l&&(0,a.eR)(l,n,c)}}}function r(s){const{command:e,
tier:n="unit",coverage:o}=s;return(c,l,g)=>{const v=g.find(({call:L,reading:U})=>!L||L.directory===c.directory&&U?.role===n),m=_(s,c,l),$=m&&(0,a.eR)(m,e[0]??"",l),O=v?.evidence??$??(n==="unit"?E(s,c,
l):null);if(!O)return[];const D=i(e,v,c),j={tier:n,command:D,evidence:[O]},I=g.find(({reading:L})=>L?.measures)?.evidence??(o?.setting?.test(m?.text??"")?$:null);return o&&I?[j,{tier:"coverage",command:[
...D,o.flag],evidence:[I]}]:[j]}}}),45589:((F,C,t)=>{t.d(C,{Fu:()=>i,KA:()=>f,NE:()=>M,PH:()=>d,TW:()=>a,fY:()=>E,iE:()=>_});var p=t(38005),h=t(68795);const a=["node","tsx","ts-node","babel-node"],M="\
-r --require --import --loader --experimental-loader -C --conditions --env-file".split(" "),f={countsTests:!0,tiers:["unit"],runtimeVersion:["node","--version"]},T=/(^|\/)(index|all|run\w*|main|tests?)\.\w+$/;
function E(r,s,e=0){const{valued:n,incidental:o,watching:c=["--watch"],updating:l=[],byHistory:g=[]}=s,v=new RegExp(`^(${[...c,...l,...g].join("|")})$`),m=(0,h.Kx)(r,v,n),$=(0,h.Kx)(m.slice(e),o,n),O=(0,h.
ep)($,n),D=O.every(I=>!T.test(I)&&!/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(I)),j={role:"unit",suite:$,selects:D?O:[]};return(0,h.Lt)(r,...c)?{...j,unfit:"watches",instead:m}:(0,h.Lt)(r,...l)?{...j,
unfit:"rewrites files",instead:m}:(0,h.Lt)(r,...g)?{...j,unfit:"selects files by git history",instead:m}:j}function _({selects:r=[]}){return r.every(e=>/^[\w./-]+$/.test(e))?r.map(e=>e.replace(/^\.\/|\/$/g,
"")).flatMap(e=>[`**/*${e}*`,`**/*${e}*/**`]):[]}function i({valued:r},s=[]){return({directories:e},n)=>(0,h.ep)(n,r).every(o=>s.includes(o))?[...n,...e.map(o=>`${o}/`)]:null}function d({suite:r,name:s,
selector:e=""}){const n=e.includes(`"project":${JSON.stringify(r[0])}`);return`^${(0,p.K)([...r.slice(n?1:0),s].join(" "))}$`}}),23175:((F,C,t)=>{t.d(C,{I:()=>Ie});var p=t(78704),h=t(76760),a=t(68795),
M=t(83733),f=t(45589);const T=/^--(no-)?(coverage.*|collect-?[cC]overage.*|reporters?(-options?)?|json|outputFile.*|spec|shard|watch.*|parallel|test(Name|Path)Patterns?|test-(name|path)-patterns?|test-(reporter.*|coverage.*|shard)|experimental-test-coverage|f?grep(-invert)?|invert|match|filter|changed.*|only-?[cC]hanged|lastCommit|findRelatedTests|update.*)$/,
E=/^(--(no-.*|ci|run|test|verbose|silent|colors?|runInBand|passWithNoTests|forceExit|exit|recursive|serial|enable-source-maps|experimental-(?!loader).*)|-i)$/,_=/^--(selectProjects|ignoreProjects|projects|roots|setupFiles\w*|testMatch|testRegex|\w+IgnorePatterns)$/,
i=10;function d(u,P=[]){const w=new RegExp([T.source,...P.map(x=>`^${x}$`)].join("|"));return(0,a.Gv)(u,{unwanted:w,switches:E,lists:_})}function r([,...u]){const P=u.findIndex((w,x)=>!w.startsWith("-")&&
!f.NE.includes(u[x-1]??""));return{options:u.slice(0,Math.max(0,P)),script:u[P]??"",args:u.slice(P+1)}}function s([u,...P],{narrow:w=()=>[],shortFilters:x,operands:W=()=>[]}={}){return(k,H,Z,re=[])=>{
const{options:Y,script:ce,args:ue}=r(re),xe=new RegExp(`(^|[\\\\/])[_@]?${u}([\\\\/]|(\\.[cm]?js)?$)`).test(ce.replace(/^.*node_modules/,""));if(ce&&!xe)return(0,h.isAbsolute)(ce)?null:["node",...Y,ce,
...ue];if(k.file===null)return null;const ye=Y.length>0?["node",...Y,ce]:[...(0,M.C6)(H),u],ge=W(ue),be=ge.length>0&&ge.length<=i?ge:[k.file],We=d(ue,x);return[...ye,...P,...be,...We,...k.name===k.file?
[]:w(k)]}}const e={valued:["--config","-m","--match","-T","--timeout","-c","--concurrency"],incidental:/^(--(no-)?(verbose|tap|color|timeout|concurrency|fail-fast|serial)|-[vtTcs]$)/,watching:["--watc\
h","-w"],updating:["--update-snapshots","-u"]},n={...f.KA,id:"ava",name:"AVA",main:/\/ava\/(entrypoints\/)?cli\.m?js$/,hooked:!0,programs:["ava"],read:({args:u})=>(0,f.fY)(u,e),propose:(0,p.m)({command:[
"ava"],config:{files:/^ava\.config\.[cm]?js$/,key:"ava"}}),reproduce:s(["ava"],{narrow:({name:u})=>["--match",u],shortFilters:["-m","-u"]})};var o=t(14291),c=t(22416);const l={valued:"--preload --time\
out -t --test-name-pattern --reporter --reporter-outfile --coverage-reporter".split(" "),incidental:/^--(coverage|reporter|timeout|bail)/,updating:["-u","--update-snapshots"]},g={id:"bun-test",name:"b\
un test",tiers:["unit","coverage"],countsTests:!0,runtimeVersion:["bun","--version"],programs:["bun"],read({args:u,directory:P},w){if(u[0]!=="test")return null;const x=(0,c.k$)(P,{files:/^bunfig\.toml$/},
w)?.text??"",W=(0,f.fY)(u,l,1);return{...W,selects:(0,f.iE)(W),reaches:W.suite?.length===0&&!/^\s*root\s*=/m.test(x)?[P]:[],measures:(0,a.Lt)(u,"--coverage")||(0,c.Mp)(x,"coverage"),threshold:(0,o.VS)(
x)}},propose:(0,p.m)({command:["bun","test"],inTestFiles:/['"]bun:test['"]/,coverage:{flag:"--coverage"}}),reproduce:u=>u.file===null?null:["bun","test",`./${u.file}`,"-t",(0,f.PH)(u).slice(1)]};var v=t(
79486);const m={files:/^cypress\.(config\.[cm]?[jt]s|json)$/,flags:["--config-file","-C"]},$=["--key","--group","--tag","--ci-build-id","--reporter","--browser"],O=/^--(record|key|parallel|group|tag|ci-build-id|reporter|browser|headed|headless|e2e|quiet)/,
D=/baseUrl["']?\s*:[^\n]*?(https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?)/,j={...f.KA,id:"cypress",name:"Cypress",tiers:["e2e"],programs:["cypress"],actions:["cypress-io/github-action"],evidence:["cypres\
s/screenshots/**","cypress/videos/**"],read({args:[u,...P]}){if(u!=="run"&&u!=="open")return{role:"install"};const w=(0,a.Kx)(P,O,$),x=u==="open"||(0,a.Lt)(P,"--headed")?"opens a window":(0,a.Lt)(P,"-\
-record")?"publishes":void 0;return{role:"e2e",suite:w,unfit:x,instead:["run",...w],selects:["**/cypress/**","**/*.cy.*"]}},propose:(0,p.m)({command:["cypress","run"],tier:"e2e",config:m}),lacks({call:u,
project:P,alone:w},x){const{machine:W}=x,k=D.exec((0,c.vL)(u,m,x))?.[1];if(k&&w&&!(0,a.Lt)(u.args,"--component"))return{what:`a server at ${k}, which the command does not start`,remedy:"Start it in `s\
etup`.",unseen:!0};const H=W.variable("CYPRESS_CACHE_FOLDER")??`${(0,v.nF)(W)}/Cypress`;return P?.installRequired||W.variable("CYPRESS_RUN_BINARY")||W.exists(H)?null:{what:"Cypress's binary, which is \
not installed",remedy:"Run `npx cypress install` in an earlier step."}},reproduce:s(["cypress","run","--spec"])};var I=t(11451);const L={valued:[],incidental:/^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/},
U={...f.KA,id:"jasmine",name:"Jasmine",main:/\/jasmine\/bin\/jasmine\.js$/,hooked:!0,programs:["jasmine","jasmine.js","jasmine-ts"],read:({args:u})=>(0,f.fY)(u.filter(P=>!P.startsWith("JASMINE_CONFIG_\
PATH=")),L),propose:(0,p.m)({command:["jasmine"]}),reproduce:s(["jasmine"],{narrow:u=>[`--filter=${(0,f.PH)(u)}`]})};var V=t(13217),K=t(91933);const z="projects|workspace|roots|rootDir|root|dir|testMa\
tch|include",J="testPathIgnorePatterns|modulePathIgnorePatterns|exclude";function B(u){const P=u.replace(/<rootDir>\/?/,"").split("/"),w=P.findIndex(x=>/[*{(?[]|\.\w+$/.test(x));return(0,K.uJ)(".",...w<
0?P:P.slice(0,w))}function ne(u){return B(u.replace(/^\//,"").replace(/[^/]*[\\|^$+].*/,""))}function de(u,{config:P,operands:w},x){const W=P.replace(/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}/g,
""),k=w.length>0?w:[...(0,c.iw)(W,z).filter(Y=>!Y.startsWith("!")),...(0,c.iw)(W,"testRegex").map(ne)];if(k.length===0&&/(from |require\()['"]\./.test(W)&&!/\bprojects\b/.test(W))return[];const H=(k.length>
0?k.map(B):["."]).map(Y=>(0,K.uJ)(u.directory,Y)),Z=(0,c.iw)(W,J).map(Y=>B(Y.replace(/^(\*\*)?\//,""))).filter(Y=>Y!=="."&&Y!=="node_modules");if(Z.length===0)return[...new Set(H)];const re=Y=>Z.some(
ce=>`/${(0,K.iZ)(u.directory,Y)}/`.includes(`/${ce}/`));return x.directoriesWith("package.json",H.map(Y=>`${Y}/**`),".").filter(Y=>Y!==u.directory&&!re(Y))}const R={files:/^jest\.config\.([cm]?[jt]s|json)$/,
key:"jest"},A={valued:`-c --config --env -t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
    --selectProjects --projects --rootDir --testMatch --testRegex -w --maxWorkers --reporters --outputFile --shard
    --coverageReporters --coverageDirectory --collectCoverageFrom --testTimeout --changedSince`.split(/\s+/),incidental:/^(--(no-)?(cov|collectCov|ci$|verbose|silent|colors?|cache|runInBand|maxWorkers|reporters|json|outputFile|passWithNoTests|forceExit|detectOpenHandles|logHeapUsage|bail|shard|testTimeout|watchman)|-[iw]$)/,
watching:["--watch","--watchAll"],updating:["-u","--updateSnapshot"],byHistory:["-o","--onlyChanged","--changedSince","--lastCommit"]},y="react-scripts craco react-app-rewired rescripts tsdx dts kcd-s\
cripts razzle".split(" "),N={...f.KA,id:"jest",name:"Jest",main:/\/jest(-cli)?\/bin\/jest\.js$/,hooked:!0,tiers:["unit","coverage"],programs:["jest","jest.js","ng","vue-cli-service",...y],thresholdMissed:/^Jest: .*(coverage threshold for|Coverage for \w+ .* does not meet)/i,
read(u,P,w){const{program:x,args:W}=u,k=x.startsWith("jest");if(!k&&!/^test(:unit)?$/.test(W[0]??"")||x==="ng"&&!(0,V.q)(u,P).includes("jest")||x==="vue-cli-service"&&!w?.declares("@vue/cli-plugin-uni\
t-jest"))return null;if((0,a.Lt)(W,"--clearCache","--version","--listTests"))return{role:"idle"};const H=(0,c.vL)(u,R,P),Z=(0,f.fY)(W,A,k?0:1),re=W.some(Y=>/^--(no-coverage|(coverage|collectCoverage)=false)$/.
test(Y));return{...Z,selects:(0,f.iE)(Z),reaches:k?de(u,{config:H,operands:Z.selects??[]},P):[],measures:!re&&((0,a.Lt)(W,"--coverage","--collectCoverage","--collect-coverage")||(0,c.Mp)(H,"collectCov\
erage")),threshold:(0,c.Ti)(/\bglobal["']?\s*:\s*\{[^}]*/.exec(H)?.[0]??""),env:k?void 0:{CI:"true"}}},propose:(0,p.m)({command:["jest"],config:R,coverage:{flag:"--coverage",setting:/coverageThreshold/}}),
reproduce:s(["jest"],{narrow:u=>["-t",(0,f.PH)(u)],shortFilters:["-t","-u","-o"]}),onlyMembers:(0,f.Fu)(A)};var S=t(16123);const b={files:/^karma\.conf(ig)?\.[cm]?[jt]s$/},G=["--browsers","--reporters",
"--configuration","-c"],X=/^--(no-)?(watch|auto-watch|single-run|browsers)$/;function Q(u,P){const w=u.program==="ng"?(0,S.$6)((0,V.M)(u,P),"options","karmaConfig"):(0,a.ep)(u.args,G)[1];return(w?(0,c.
ES)((0,K.uJ)(u.directory,w),P):(0,c.k$)(u.directory,b,P))?.text??""}function ee(u,P){return(0,a.y6)(u.args,"--browsers")?.split(",")??(0,c.iw)(P,"browsers")}const ie={...f.KA,id:"karma",name:"Karma",tiers:[
"unit","coverage"],programs:["karma","ng"],read(u,P){const{args:w}=u,x=u.program==="ng";if(w[0]!==(x?"test":"start")||x&&/jest|unit-test|vitest/.test((0,V.q)(u,P)))return null;const W=Q(u,P),k=JSON.stringify(
x?(0,V.M)(u,P)??{}:{}),H=x?w.some(ue=>/^--(no-watch|watch=false)$/.test(ue))||k.includes('"watch":false'):(0,a.Lt)(w,"--single-run","--singleRun")||(0,c.Mp)(W,"singleRun")&&!(0,a.Lt)(w,"--no-single-ru\
n"),Z=ee(u,W),re=Z.length>0?Z.every(ue=>/^(Chrome|Firefox)$/.test(ue)):x&&W==="",Y=re?(Z.length>0?Z:["Chrome"]).map(ue=>`${ue}Headless`):(0,a.y6)(w,"--browsers")?.split(","),ce=(0,a.Kx)(w,X,G);return{
role:"unit",suite:(0,a.Kx)(ce.slice(1),/coverage|reporters|progress/,G),measures:x?(0,a.Lt)(w,"--code-coverage","--coverage")||(0,c.Mp)(k,"codeCoverage"):/['"](karma-)?coverage(-istanbul)?['"]/.test(W),
unfit:H?re?"opens a window":void 0:"watches",instead:[...ce,x?"--watch=false":"--single-run",...Y?[`--browsers=${Y.join()}`]:[]]}},propose:(u,P,w)=>(0,p.m)({command:["karma","start","--single-run"],config:b})(
u,P,w.filter(({call:x})=>x?.program!=="ng")),lacks({call:u,project:P},w){const x=ee(u,Q(u,w)).join(),W=["Chrome","Firefox"].filter(H=>x.includes(H));return P?.declares("puppeteer")===!0||P?.declares("\
playwright")===!0||W.length===0||W.some(H=>(0,v.LX)(H,w.machine))?null:{what:`${W.join(" or ")}, which is not installed`,remedy:"Install the browser in an earlier step."}}},se={files:/^\.mocharc\.\w+$/,
key:"mocha",flags:["--config"]},ae={valued:`-r --require -R --reporter -O --reporter-option --reporter-options -t --timeout -s --slow -u --ui -g --grep
    -f --fgrep --config --opts --file --ignore --exclude --extension --compilers --retries -j --jobs --loader --import
    -n --node-option --globals`.split(/\s+/),incidental:/^(--(no-)?(reporter|colors?|bail|exit|timeout|slow|full-trace|forbid|check-leaks|parallel|jobs)|-[ROtsbcCpj]$)/,watching:["--watch","-w"]},q={...f.
KA,id:"mocha",name:"Mocha",main:/\/mocha\/bin\/_?mocha(\.c?js)?$/,hooked:!0,programs:["mocha","_mocha","ts-mocha","electron-mocha"],read(u,P){const w=(0,f.fY)(u.args,ae);return/\b(spec|recursive)\b/.test(
(0,c.vL)(u,se,P))?{...w,selects:[]}:u.args.length===0&&!P.repo.has(`${u.directory}/test/mocha.opts`)?{...w,selects:["test/*","test.*"]}:w},propose:(0,p.m)({command:["mocha"],config:se}),reproduce:s(["\
mocha"],{narrow:u=>["-g",(0,f.PH)(u)],shortFilters:["-g","-f","-i","-R","-O","-p"],operands:u=>(0,a.ep)(u,ae.valued)}),onlyTests:(u,P)=>(0,a.Lt)(P,"-g","--grep","-f","--fgrep","-i","--invert")?null:[...P,
"--grep",u.map(f.PH).join("|")]};var oe=t(38005);const le={valued:[...f.NE,...`--test-reporter --test-reporter-destination --test-name-pattern --test-concurrency --test-timeout --test-shard
      --test-coverage-include --test-coverage-exclude --reporter --timeout --concurrency --pattern --lines`.split(/\s+/)],incidental:/^--(test$|test-(reporter|coverage|concurrency|shard)|experimental-test-coverage|reporter|coverage|check-coverage|lines|no-warnings|enable-source-maps)/,
updating:["--test-update-snapshots"]},fe={...f.KA,id:"node-test",name:"node:test",hooked:!0,tiers:["unit","coverage"],programs:[...f.TW,"borp"],thresholdMissed:/coverage does not meet threshold of|^ERROR: Coverage for \w+ .* does not meet/,
read({program:u,args:P}){const w=P.slice(0,P.length-(0,a.M$)(P,le.valued).length);if(u!=="borp"&&!w.includes("--test"))return null;const x=(0,a.y6)(P,"--test-coverage-lines","--lines");return{...(0,f.
fY)(P,le),measures:(0,a.Lt)(P,"--experimental-test-coverage")||u==="borp"&&(0,a.Lt)(P,"--coverage","-C"),threshold:x===null?null:Number(x)}},propose:(0,p.m)({command:["node","--test"],inTestFiles:/['"]node:test['"]/}),
reproduce({file:u,name:P},w,x,[,...W]=[]){if(u===null)return null;const k=d(W).filter(Z=>Z!=="--test"),H=P===u?[]:[`--test-name-pattern=^${(0,oe.K)(P)}$`];return["node","--test",...k,...H,u]},onlyMembers:({
testFiles:u},P)=>u.length>0&&(0,a.ep)(P,le.valued).length===0?[...P,...u]:null};var te=t(80144);const me={files:/^playwright\.config\.[cm]?[jt]s$/},Oe={valued:"-c --config --project --reporter -g --gr\
ep --grep-invert -j --workers --retries --shard --trace".split(" "),incidental:/^(--(reporter|workers|retries|shard|trace|quiet|forbid-only|fail-on-flaky-tests)|-j$)/,watching:["--ui","--debug","--hea\
ded"],updating:["-u","--update-snapshots"],byHistory:["--only-changed"]},Me=/\b(channel|executablePath|connectOptions)\b/,Pe=/\b(page|browser|context|mount)\b/,$e={...f.KA,id:"playwright",name:"Playwr\
ight",hooked:!0,tiers:["e2e"],programs:["playwright"],evidence:["test-results/**/*.{png,webm,zip}"],read(u,P){if(u.args[0]!=="test")return null;const w=(0,f.fY)(u.args,Oe,1),x=(0,f.iE)(w),W=(0,c.iw)((0,c.
vL)(u,me,P),"testDir"),k=(0,a.Lt)(u.args,"--ui","--debug","--headed")?"opens a window":w.unfit;return{...w,unfit:k,role:"e2e",selects:x.length>0||(0,a.Lt)(u.args,"-c","--config")?x:W}},propose:(0,p.m)(
{command:["playwright","test"],tier:"e2e",config:me}),lacks({call:u,project:P},w){const{machine:x,repo:W}=w,k=x.variable("PLAYWRIGHT_BROWSERS_PATH")??`${(0,v.nF)(x)}/ms-playwright`;if(k==="0"||x.exists(
k)||Me.test((0,c.vL)(u,me,w)))return null;const H=P?.testFiles()??[];return H.length>0&&!H.some(re=>Pe.test(W.read(re)??""))?null:{what:"Playwright's browsers, which are not installed",remedy:`Run \`${(0,te.
jt)([...(0,M.C6)(P?.packageManager??null),"playwright","install","--with-deps"])}\` in an earlier step.`}},reproduce:s(["playwright","test"],{narrow:({name:u})=>["-g",(0,oe.K)(u)],shortFilters:["-g","\
-u"]})},Te={valued:["-f","--filter","-m","--module","-r","--reporter","--require","--seed"],incidental:/^(-r|--reporter|--seed)$/,watching:["-w","--watch"]},De={...f.KA,id:"qunit",name:"QUnit",main:/\/qunit\/bin\/qunit\.js$/,
programs:["qunit"],read:({args:u})=>(0,f.fY)(u,Te),propose:(0,p.m)({command:["qunit"]}),reproduce:s(["qunit"])},Ce={valued:["-R","--reporter","-t","--timeout","-j","--jobs","--coverage-report","--node\
-arg","-g","--grep"],incidental:/^(--.*(coverage|reporter|timeout|jobs|color|bail)|--(100|cov)$|-[RtjJbcC])/,updating:["--snapshot"]},je={...f.KA,id:"tap",name:"node-tap",main:/\/tap\/(bin\/run\.js|dist\/esm\/run\.mjs)$/,
hooked:!0,runsOnImport:!0,tiers:["unit","coverage"],programs:["tap"],thresholdMissed:/^(# )?ERROR: (incomplete \w+ coverage|Coverage for \w+ .* does not meet)/,read({args:u}){if(/^(report|build|plugin|list)$/.
test(u[0]??""))return{role:"idle"};const P=(0,a.Lt)(u,"--disable-coverage","--no-coverage","--no-cov");return{...(0,f.fY)(u,Ce,u[0]==="run"?1:0),measures:!P&&(0,a.Lt)(u,"--coverage","--cov","--100","-\
-coverage-report","--check-coverage"),threshold:u.includes("--100")?100:null}},propose:(0,p.m)({command:["tap"],config:{files:/^\.taprc$/,key:"tap"}}),reproduce:s(["tap"])},Le={...f.KA,id:"tape",name:"\
tape",main:/\/tape\/bin\/tape$/,hooked:!0,runsOnImport:!0,programs:["tape"],read:({args:u})=>(0,f.fY)(u,{valued:["-r","--require","-i","--ignore"],incidental:/^--strict$/}),reproduce:s(["tape"])},Re={
valued:["-r","--require","-i","--ignore","-C","--cwd"],incidental:/^(--bail|--color|-[bc])$/},we={...f.KA,id:"uvu",name:"uvu",main:/\/uvu\/bin\.js$/,runsOnImport:!0,programs:["uvu"],read({args:u}){const P=(0,f.
fY)(u,Re);return{...P,selects:P.selects?.slice(0,1)}},propose:(0,p.m)({command:["uvu"]}),reproduce:({file:u})=>u===null?null:["node",u]},he={files:/^vitest\.(config|workspace)\.([cm]?[jt]s|json)$/},Ae={
files:/^vite\.config\.[cm]?[jt]s$/},_e={valued:`-c --config -r --root --dir --project -t --testNamePattern --reporter --outputFile --environment --mode
    --pool --shard --exclude --maxWorkers --retry --bail --testTimeout --coverage.reporter`.split(/\s+/),incidental:/^--(no-)?(coverage|run$|reporter|outputFile|silent|color|passWithNoTests|bail|shard|maxWorkers|logHeapUsage|watch$)/,
watching:["--watch","-w","--ui"],updating:["-u","--update"],byHistory:["--changed"]},ve=["v8","istanbul","c8"].map(u=>`@vitest/coverage-${u}`),Ee=["--coverage","--coverage.enabled"],Ie=[{...f.KA,id:"v\
itest",name:"Vitest",main:/\/vitest\/vitest\.mjs$/,hooked:!0,tiers:["unit","coverage"],programs:["vitest","ng"],thresholdMissed:/^ERROR: Coverage for \w+ .* does not meet/,read(u,P){const[w="",...x]=u.
args;if(u.program==="ng"&&(w!=="test"||!/unit-test|vitest/.test((0,V.q)(u,P))))return null;if(/^(bench|list|init|related)$/.test(w))return{role:"other"};const W=(0,c.vL)(u,he,P)||((0,c.k$)(u.directory,
Ae,P)?.text??""),k=/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/.exec(W)?.[0]??"",H=(0,f.fY)(u.args,_e,/^(run|watch|dev)$/.test(w)||u.program==="ng"?1:0);if(w==="typecheck"||(0,a.Lt)(u.args,"--typec\
heck.only"))return{...H,role:"typecheck"};const Z=u.args.some(re=>/^--(no-coverage|coverage(\.enabled)?=false)$/.test(re));return{...H,.../^(watch|dev)$/.test(w)?{unfit:"watches",instead:["run",...x]}:
{},selects:(0,f.iE)(H),reaches:de(u,{config:W,operands:H.selects??[]},P),measures:!Z&&((0,a.Lt)(u.args,...Ee)||(0,c.Mp)(k,"enabled")),threshold:/\b100["']?\s*:\s*true/.test(k)?100:(0,c.Ti)(k),env:w===
"run"?void 0:{CI:"true"}}},propose:(0,p.m)({command:["vitest","run"],config:he,coverage:{flag:"--coverage",setting:/\bthresholds\b/}}),lacks({call:u,project:P},{machine:w}){const x=W=>P?P.declares(W)||
P.hasPackage(W):w.exists(`node_modules/${W}`);return!(0,a.Lt)(u.args,...Ee)||ve.some(x)?null:{what:"a coverage provider, which is not in package.json",remedy:`Add ${ve[0]} to devDependencies.`}},reproduce:s(
["vitest","run"],{narrow:u=>["-t",(0,f.PH)(u).slice(1)],shortFilters:["-t","-u","-w"]}),onlyMembers:(0,f.Fu)(_e,["run"])},N,ie,q,n,je,Le,we,U,De,fe,g,I.Vs,$e,j]}),22416:((F,C,t)=>{t.d(C,{ES:()=>E,Mp:()=>d,
Ti:()=>r,eR:()=>i,iw:()=>s,k$:()=>T,vL:()=>_});var p=t(91933),h=t(68795),a=t(69725),M=t(87890);const f=/^\s*(\/\/|#).*$|^\s*\/\*[\s\S]*?\*\//gm;function T(e,n,o){const c=(0,a.Ed)(o,e,n.files);if(c)return E(
c,o);const l=n.key===void 0?void 0:(0,M.MU)(e,o)[n.key];return l===void 0?null:{file:(0,p.uJ)(e,"package.json"),text:JSON.stringify(l)}}function E(e,{repo:n}){return{file:e,text:(n.read(e)??"").replace(
f,"")}}function _({args:e,directory:n},o,c){const l=(0,h.y6)(e,...o.flags??["--config","-c"]);return(l?E((0,p.uJ)(n,l),c):T(n,o,c))?.text??""}function i({file:e},n,{repo:o}){const c=`configures ${n}`;
return e.endsWith("package.json")?(0,a.VM)(o,e,{text:new RegExp(`"${n}\\w*"\\s*:\\s*[{"](?![~^\\d])`,"i"),what:c}):{file:e,line:null,what:c}}function d(e,n){return new RegExp(`\\b${n}["']?\\s*[:=]\\s*tr\
ue`).test(e)}function r(e){const[,n]=/\blines["']?\s*[:=]\s*["']?(\d+(?:\.\d+)?)/.exec(e)??[];return n===void 0?null:Number(n)}function s(e,n){return[...e.matchAll(new RegExp(`\\b(?:${n})["']?\\s*:\\s*(\
\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|"[^"]*"|'[^']*')`,"g"))].flatMap(([,c=""])=>[...c.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([,l=""])=>l))}}),87890:((F,C,t)=>{t.d(C,{MU:()=>E,Xq:()=>T,dP:()=>s,f2:()=>_,
hk:()=>i,n7:()=>r});var p=t(91933),h=t(16123),a=t(69869),M=t(72584),f=t(69725);const T=/^deno\.jsonc?$/,E=(0,f.th)((e,n)=>n.namesIn(e).includes("package.json")?(0,a.V)(n.repo,(0,p.uJ)(e,"package.json"))?.
data??{}:{}),_=(0,f.th)((e,n)=>Object.keys((0,h.af)(E(e,n),"scripts")));function i(e){return["dependencies","devDependencies"].flatMap(n=>Object.keys((0,h.af)(e,n)))}function d(e,n){const o=E(e,n),c=O=>(0,f.
Ed)(n,e,O)??"",[l,g,v]=[/^pnpm-workspace\.yaml$/,/^lerna\.json$/,T].map(c),m=[...(0,h.i1)((0,h.fK)(o,"workspaces","packages")??o.workspaces),...l?(0,h.i1)((0,M.g)(n.repo,l)?.data,"packages"):[],...g?(0,h.
i1)((0,a.V)(n.repo,g)?.data,"packages"):[],...v?(0,h.i1)((0,a.A)(n.repo,v)?.data,"workspace"):[]];return m.length===0?[]:(v?["package.json","deno.json","deno.jsonc"]:["package.json"]).flatMap(O=>n.directoriesWith(
O,m,e))}const r=(0,f.th)((e,n)=>{const o=d(e,n).filter(l=>l!==e),c=l=>(0,h.$6)(E(l,n),"name")??l;return new Map(o.map(l=>[l,{directory:l,name:c(l)}]))});function s(e,n){return(0,f.Gw)(e).find(o=>r(o,n).
has(e))??e}}),76893:((F,C,t)=>{t.d(C,{$D:()=>n,Wm:()=>s,XL:()=>c,di:()=>e,rx:()=>r,vL:()=>o});var p=t(73024),h=t.n(p),a=t(76760),M=t.n(a),f=t(17141),T=t(69364),E=t(99768),_=t(57583);const i=["PYTEST_C\
URRENT_TEST","JEST_WORKER_ID","VITEST","NODE_TEST_CONTEXT","NEXTEST"];function d({env:l}){return[_.gh,...i.filter(g=>!l[g])]}function r(l){return{shard:(0,f.LF)(l,"shard")??null,only:(0,f.LF)(l,"tests")?.
selectors??null,files:(0,f.LF)(l,"files")?.files??null}}function s(l){return l.kind==="all"?l.selection:void 0}function e(l,g){const{scratch:v,results:m,scope:$}=g,O=(0,a.join)(v,`tiergate-${l}`);(0,p.
mkdirSync)(O,{recursive:!0});const D={results:m,markers:d(g),...r($),selection:s($)?.folder};return(0,p.writeFileSync)((0,a.join)(O,"settings.json"),JSON.stringify(D)),O}function n(l,g){const v=e(l,g);
return(0,E.bx)((0,a.join)(g.assets,l),v),v}function o(l,g,{env:v}){const m=(0,T.or)(v,l),$=v[m]?v[m].split(a.delimiter):[];return{[m]:[g,...$.filter(O=>(0,a.basename)(O)!==(0,a.basename)(g))].join(a.delimiter)}}
function c(l,g){(0,p.writeFileSync)((0,a.join)(l,"settings.txt"),[g.results,...d(g)].join(`
`))}}),73725:((F,C,t)=>{t.d(C,{JZ:()=>n,_A:()=>d,gf:()=>e});var p=t(73024),h=t.n(p),a=t(76760),M=t.n(a),f=t(80144),T=t(26696),E=t(76893),_=t(57583);function i(o,c,{env:l}){const g=Object.entries(l).filter(
([v])=>/^DYLD_\w+$/.test(v)).map(([v,m=""])=>`[ -n "$${v}" ] || export ${v}=${(0,f.XW)(m)}
`);return`#!${(0,p.existsSync)("/bin/bash")?"/bin/bash -p":"/bin/sh"}
tiergate_unread=$PATH: tiergate_kept=
while [ -n "$tiergate_unread" ]; do
  tiergate_entry=\${tiergate_unread%%:*} tiergate_unread=\${tiergate_unread#*:}
  case $tiergate_entry in */tiergate-${o}) ;; *) tiergate_kept=$tiergate_kept:$tiergate_entry ;; esac
done
PATH=\${tiergate_kept#:}
${g.join("")}${c}
exec "\${0##*/}" "$@"
`}function d(o){return`echo '{}' >${o}${_.v6}
  "\${0##*/}" "$@"
  tiergate_code=$?
  echo "{\\"exitCode\\":$tiergate_code}" >>${o}${_.v6}
  exit $tiergate_code`}function r(o,c,l){const g={},v=l.map((m,$)=>{if(/^[ -~]*$/.test(m))return`"${m.replaceAll("%","%%")}"`;const O=`TIERGATE_SHIM_${c.toUpperCase()}_${$}`;return g[O]=m,`"%${O}%"`});
return(0,p.writeFileSync)((0,a.join)(o,`${c}.cmd`),`@${v.join(" ")} %*\r
`),g}function s(o,{directory:c,env:l}){return(0,T.l)(c,l).which(o)}function e({name:o,programs:c,body:l},g){const v=c.filter($=>s($,g));if(process.platform==="win32"||v.length===0)return{};const m=(0,E.
di)(o,g);for(const $ of v)(0,p.writeFileSync)((0,a.join)(m,$),i(o,l,g),{mode:493});return(0,E.vL)("PATH",m,g)}function n({program:o,script:c,word:l},g){const v=s(o,g),m=process.platform==="win32";if(!v||
m&&!/\.exe$/i.test(v))return{};const $=`shim-${o}`,O=(0,E.di)($,g),D=[process.execPath,(0,a.join)(g.assets,c),(0,a.join)(O,"settings.json"),o],I=`case $* in ${l?`*${(0,f.XW)(l)}*`:"*"}) exec ${(0,f.jt)(
D)} "$@" ;; esac`;return(0,p.writeFileSync)((0,a.join)(O,o),i($,I,g),{mode:493}),{...m&&r(O,o,D),...(0,E.vL)("PATH",O,g)}}}),57583:((F,C,t)=>{t.d(C,{Ic:()=>a,gh:()=>h,hj:()=>p,nQ:()=>M,v6:()=>f});const p=[
"files","tests","retry","shard"],h="TIERGATE_INSIDE_RUNNER",a="keep-environment",M=".spare.xml",f=".process"}),67053:((F,C,t)=>{t.d(C,{h:()=>T,s:()=>_});var p=t(14006),h=t.n(p),a=t(24307),M=t(91933),f=t(
69725);function T(i,d,r){const s=new Set(d.filter(n=>!r(n)).flatMap(f.Gw));if(s.size===0)return[];const e=new Set(d.flatMap(n=>(0,f.Gw)(n).findLast(o=>!s.has(o))??[]));return e.size>0?[...e].map(n=>(0,M.
iZ)(i,n)):["(none)"]}const E=(0,a.y3)(i=>h()(i,{dot:!0}));function _(i,d,r){return d?.length?d.some(s=>{const e=(0,M.uJ)(r,s);return(0,M.UO)(e,i)||E(e)(i)}):!0}}),14291:((F,C,t)=>{t.d(C,{SB:()=>M,V9:()=>c,
VS:()=>o,pR:()=>f});var p=t(38005),h=t(21622);const a={branch:"branches",method:"functions",class:"classes",break:"mutants"};function M(l){const g=l.toLowerCase();return a[g]??(g.endsWith("s")?g:`${g}\
s`)}function f(l){return Math.round(l*1e4)/100}const T=/(?:^|(?<=\s))(?:#|\/\/ ).*|<!--[^]*?-->/gm,E=String.raw`["']?(?<figure>\d*\.?\d+%?|\$[({]?[\w.]+|\{\{|[A-Za-z_][\w.]*)`,_="(?<metric>lines|branc\
hes|functions|statements|regions)";function i(l,g="lines",v){return{pattern:new RegExp(l+E,"g"),metric:g,scale:v}}const d=l=>l<=1?f(l):l,r=[i(`--(?:cov-)?fail-under(?:-${_})?[= ]+`),i(String.raw`\bfail_under *[=:] *`),
i(String.raw`\b(?:c8|nyc)\b.{0,300}?--(?<metric>lines)[= ]+`),...["branches","functions","statements"].map(l=>i(String.raw`\b(?:c8|nyc)\b.{0,300}?--${l}[= ]+`,l)),i(String.raw`--(?:test-coverage-|coverage\.thresholds\.)${_}[= ]+`),
i(String.raw`(?<=^|\n)coverageThreshold *= *(?=[\d.])`,"lines",d),i(String.raw`(?<=(?:^|\n)coverageThreshold *= *\{.{0,100})\b(?<metric>line|function|statement)s? *= *`,"lines",d),i(String.raw`\bminimum_coverage(?:_by_(?<scope>file))?(?:[ (]+|": *)(?!\w+:)`),
i(String.raw`\b(?<metric>line|branch):(?<=\bminimum_coverage(?:_by_(?<scope>file))?\b.{0,80}) *`),i(String.raw`\bsummary: *\[\s*threshold: *`),i(String.raw`--coverage\b.{0,100}--min[= ]`),i("(?:[-/]p:\
Threshold=|<Threshold(?: [^>]*)?>)"),i(String.raw`\b(?:minBound\(|minValue *= *)`),i('(?:--min-msi[= ]|"minMsi": *)',"mutants"),i('(?:--min-covered-msi[= ]|"minCoveredMsi": *)',"covered mutants"),i(String.
raw`\bmutationThreshold(?:>| *= *|\.set\()`,"mutants"),i("--max-warnings[= ]","warnings",l=>-l)],s=/<limit\b[^>]*>[^]{0,600}?<\/limit>|\blimit *\{[^{}]*\}/g,e=new RegExp(String.raw`\bminimum(?:>\s*| *= *(?:BigDecimal\()?)${E}`);
function n(l,g,v){if(/^[\d.]/.test(l))return{figure:parseFloat(l),offset:g};const m=(0,p.K)(l.replace(/^\$[({]?/,"")),$=new RegExp(String.raw`(?<![\w./-])${m}(?: *(?:[:?]?=|:) *["']?|>)(\d*\.?\d+)`).exec(
v);return{figure:Number($?.[1]),offset:$?.index??g}}function o(l){return c("",l).find(({metric:g,scope:v})=>g==="lines"&&v==="")?.value||null}function c(l,g){const v=g.replace(T,h.q),m=(D,{metric:j,scale:I=Number},L=0)=>{
const{figure:U="",metric:V,scope:K=""}=D.groups??{},{figure:z,offset:J}=n(U,L+D.index+D[0].length,v);return{metric:V?M(V):j,scope:K,value:I(z),isIndirect:!/^[\d.]/.test(U),file:l,line:(0,h.m)(v,J)}},$=[
...v.matchAll(s)].flatMap(({0:D,index:j})=>{const I=e.exec(D),L=M(/\bcounter\W+(\w+)/.exec(D)?.[1]??"instruction");return I?m(I,{metric:L,scale:d},j):[]}),O=[...v.matchAll(/\b(?:c8|nyc|tap)\b.{0,300} --100\b/g)].
flatMap(({index:D})=>["lines","branches","functions","statements"].map(j=>({metric:j,scope:"",value:100,file:l,line:(0,h.m)(v,D)})));return[...r.flatMap(D=>[...v.matchAll(D.pattern)].map(j=>m(j,D))),...$,
...O]}}),1099:((F,C,t)=>{t.d(C,{Cn:()=>E,IZ:()=>a,OC:()=>T,PZ:()=>M,Tz:()=>h,_m:()=>f,c$:()=>p});function p(_){return!/[$`]/.test(_)}function h({directory:_},i){return i.filter(d=>d.call?.directory===
_&&d.reading?.role!=="other"&&!d.reading?.unfit)}function a(_){const i=_.filter(({inCi:d})=>d);return[i.filter(({hasServices:d})=>!d),i].find(d=>d.length>0)??_}function M(_,i){const[d=[],...r]=_.filter(
({inCi:s})=>s).map(({call:s})=>i(s.args));return d.filter(s=>p(s)&&r.every(e=>e.includes(s)))}function f(_,i){return h(_,i).find(({call:d})=>d.args.every(p))}function T(..._){return _.flatMap(i=>i||[]).
slice(0,1)}function E(_,i){return _?{file:_,line:null,what:i}:null}}),26696:((F,C,t)=>{t.d(C,{Y:()=>i,l:()=>_});var p=t(73024),h=t.n(p),a=t(76760),M=t.n(a),f=t(31650),T=t(69364),E=t(76115);function _(d,r){
return{platform:process.platform,which:s=>(0,E.Kp)(s,{env:r,directory:d}),exists:s=>(0,p.existsSync)((0,a.resolve)(d,s)),list:s=>(0,f.wX)((0,a.resolve)(d,s)).sort(),read:s=>(0,f.EW)((0,a.resolve)(d,s)),
variable:s=>(0,T.bv)(r,s)}}const i={platform:process.platform,which:d=>`/usr/bin/${d}`,exists:()=>!0,list:()=>[],read:()=>null,variable:()=>"set"}}),69869:((F,C,t)=>{t.d(C,{A:()=>_,V:()=>E});var p=t(36765),
h=t(21622),a=t(40618);const M=/("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;function f(i,d){let r=0,s=0,e=0;for(const{0:n,1:o,2:c,index:l}of i.matchAll(M)){if(o===void 0&&(r+="[{".includes(n)?1:-1),s===d.length||
c&&r<=s)break;o&&c&&r===s+1&&JSON.parse(o)===d[s]&&(s++,e=l)}return(0,h.m)(i,e)}function T(i){return{data:JSON.parse(i),lineOf:d=>f(i,d)}}const E=(0,a.r)(T),_=(0,a.r)(i=>T((0,p.A)(i,{trailingCommas:!0})))}),
40618:((F,C,t)=>{t.d(C,{r:()=>M});var p=t(28734),h=t(16123);function a(f,T){try{const{data:E,lineOf:_}=T();if(E!==null&&!(0,h.bI)(E))throw new Error("Its top level is not a table of keys and values");
return{path:f,data:E??{},error:null,lineOf:(...i)=>_(i)}}catch(E){const[_=""]=(0,p.messageOf)(E).split(`
`);return{path:f,data:{},error:_.replace(/[.:]$/,""),lineOf:()=>1}}}function M(f){const T=new WeakMap;return(E,_)=>{const i=T.get(E)??new Map;if(T.set(E,i),!i.has(_)){const d=E.read(_);i.set(_,d===null?
null:a(_,()=>f(d)))}return i.get(_)??null}}}),72584:((F,C,t)=>{t.d(C,{g:()=>T});var p=t(38815),h=t(21622),a=t(40618);const M=1e4;function f(E,_){let i=E.contents,d=0;for(const r of _){(0,p.Vj)(i)&&(i=
i.resolve(E));const s=(0,p.jh)(i)?i.items.find(n=>(0,p.jn)(n.key)&&String(n.key.value)===r):null;i=(0,p.oP)(i)?i.get(r,!0):s?.value;const e=s?.key??i;if(!(0,p.Ll)(e))break;d=e.range?.[0]??d}return d}const T=(0,a.
r)(E=>{const _=(0,p.hR)(E,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[i]=_.flatMap(({errors:r})=>r);if(i)throw i;const d=_.findLast(({contents:r})=>!(0,p.jn)(r)||r.value!==null);return{data:d?.toJS({
maxAliasCount:M})??null,lineOf:r=>d?(0,h.m)(E,f(d,r)):1}})}),76115:((F,C,t)=>{t.d(C,{GO:()=>r,Kp:()=>i,yX:()=>d});var p=t(73024),h=t.n(p),a=t(76760),M=t.n(a),f=t(69364);function T(s){try{if(!(0,p.statSync)(
s,{throwIfNoEntry:!1})?.isFile())return"missing"}catch{return"missing"}try{return(0,p.accessSync)(s,p.constants.X_OK),"executable"}catch{return"not-executable"}}function E(s,e){return s.includes("/")||
e==="win32"&&s.includes("\\")}function _(s,{env:e,directory:n,platform:o=process.platform}){const c=E(s,o)?["."]:(0,f.zU)(e,o);if(o!=="win32")return c.map(m=>a.posix.resolve(n,m,s));const g=((0,f.bv)(
e,"PATHEXT",o)??".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean).map(m=>s+m);return[a.win32.extname(s)?[s,...g]:g,[s]].flatMap(m=>c.flatMap($=>m.map(O=>a.win32.resolve(n,$,O))))}function i(s,e){
const{kindOf:n=T,platform:o=process.platform}=e;return o==="win32"&&/^(ba)?sh(\.exe)?$/i.test(s)?r(e):_(s,e).find(c=>n(c)==="executable")??null}function d(s,e){const{kindOf:n=T,platform:o=process.platform}=e;
return _(s,e).some(c=>n(c)==="not-executable")?`\`${s}\` is not executable: give it the permission with \`chmod +x\`.`:/\s/.test(s)?`\`${s}\` was not found: in a list, each argument is an item of its o\
wn.`:E(s,o)?`\`${s}\` does not exist.`:`\`${s}\` was not found on PATH.`}function r(s){const{env:e,platform:n=process.platform}=s,o=m=>m.reduce(($,O)=>$??i(O,s),null);if(n!=="win32")return o(["bash","\
/bin/bash","sh"]);const c=i("git",s),l=(0,f.bv)(e,"ProgramFiles",n)??"C:\\Program Files",g=(0,f.zU)(e,n).filter(m=>!/\\(?:system32|windowsapps)\\?$/i.test(m)),v=[...c?[a.win32.join(c,"..","..","bin")]:
[],a.win32.join(l,"Git","bin"),...g];return o(v.map(m=>a.win32.join(m,"bash.exe")))}})};
