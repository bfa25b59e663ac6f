"use strict";exports.id=4204,exports.ids=[4204],exports.modules={68795:((V,A,t)=>{t.d(A,{Gv:()=>h,Kx:()=>E,Lt:()=>_,M$:()=>T,NW:()=>a,ep:()=>f,y6:()=>M});function p(i){const d=i.indexOf("=");return d<0?i:i.slice(0,
d)}function _(i,...d){return i.some(r=>d.includes(p(r))&&!r.endsWith("=false"))}function a(i,...d){return i.flatMap((r,s)=>{const e=p(r);return d.includes(e)?e===r?i.slice(s+1,s+2):[r.slice(e.length+1)]:
[]})}function M(i,...d){return a(i,...d).at(-1)??null}function f(i,d=[]){return i.filter((r,s)=>!r.startsWith("-")&&!d.includes(i[s-1]??""))}function T(i,d=[]){const r=i.findIndex((s,e)=>!s.startsWith(
"-")&&!d.includes(i[e-1]??""));return r<0?[]:i.slice(r)}function E(i,d,r=[]){const s=e=>e.startsWith("-")&&d.test(p(e));return i.filter((e,n)=>{const o=i[n-1]??"";return!s(e)&&!(r.includes(o)&&s(o))})}
function h(i,{unwanted:d,switches:r,lists:s}){let e="";return i.filter(n=>{if(n.startsWith("-")){const c=n!=="--"&&!d.test(p(n));return e=c&&!n.includes("=")&&!r?.test(n)?n:"",c}const o=e!=="";return s?.
test(e)||(e=""),o})}}),24900:((V,A,t)=>{t.d(A,{TT:()=>E,WE:()=>T,w1:()=>d});var p=t(6644),_=t(68795),a=t(1099);const M=["-f","--format","--error-format","--output-format","--report","--out","-o"],f=new RegExp(
`^(${M.join("|")})$`),T={role:"lint",unfit:"rewrites files"};function E({call:r,reading:s}){return!s.unfit&&r.args.every(a.c$)?r.args:null}function h(r){const{call:s,reading:e}=r;return!e.unfit||!e.instead?
r:{...r,call:{...s,args:e.instead},reading:{...e,unfit:void 0}}}function i(r){const s=E({...r,call:{...r.call,args:(0,_.Kx)(r.call.args,f,M)}});return s?.some(e=>e.includes("*"))?null:s}function d(r){
const{id:s,tier:e,name:n=s}=r;return{name:n,tiers:[e],programs:[s],read:({args:o})=>({role:(0,_.Lt)(o,"--version")?"idle":e}),propose(o,c,l){const g=l.filter(({reading:j})=>!j||j.role===e&&(!j.unfit||
j.instead)),v=r.configuration?.(o,c),m=(0,a.OC)(g[0]?.evidence,typeof v=="string"?(0,a.Cn)(v,`configures ${n}`):v),$=g.filter(j=>j.call?.directory===o.directory).map(h).map(j=>({usage:j,args:r.argsOf?
r.argsOf(j):i(j)})).filter(({args:j})=>j!==null),[O]=$,D=$.filter(({usage:j})=>j.job&&j.job===O?.usage.job).slice(1);if(m.length===0)return[];const I=[{found:O?.args??r.defaults?.(o,c),evidence:m},...D.
map(({usage:j,args:U})=>({found:U,evidence:[j.evidence]}))].flatMap(({found:j,evidence:U})=>{const G=j&&(r.amend?r.amend(j,o,c):j),K=r.start?.(o)??[s];return G?[{tier:e,command:[...K,...G],evidence:U,
env:r.env?.(o)}]:[]});return(0,p.pD)(I,({command:j})=>j.join(" "))},...r}}}),11239:((V,A,t)=>{t.d(A,{t:()=>c,M:()=>l});var p=t(91933),_=t(16123),a=t(69869),M=t(68795);function f({name:g}){return/(^|_)(add_?\w*tests?(_\w+)?|discover_tests|test)$/.
test(g)&&!/^(set|get)_|_test_properties$/.test(g)}function T({name:g,args:v}){return g==="enable_testing"||g==="include"&&v[0]==="CTest"}function E(g){const v=g.split("_").filter(m=>!/^(BUILD|ENABLE|WITH|UNIT|(UNIT)?TEST(S|ING)?)$/i.
test(m));return/test/i.test(g)&&v.length<=1}function h(g){const v=new Map(g.filter(({name:K})=>/(^|_)option$/.test(K)).map(({args:[K="",,z="OFF"]})=>[K,z])),m=K=>/^(ON|TRUE|YES|1)$/i.test(v.get(K)??"")||
K==="BUILD_TESTING"&&g.some(({args:z})=>z[0]==="CTest")&&!v.has(K),$=K=>/^(OFF|FALSE|NO|0)$/i.test(v.get(K)??"");function O(K){const z=K.filter((B,ne)=>K[ne-1]!=="NOT").map(B=>B.replace(/^\$\{(\w+)\}$/,
"$1")).filter(B=>/^\w+$/.test(B)&&(v.has(B)||E(B)&&/^[A-Z_]+$/.test(B)&&B.includes("_"))),J=z.filter(B=>!m(B)&&($(B)||/test/i.test(B)));return K.includes("OR")?z.some(m)?[]:[J.find(E)??J[0]??[]].flat():
J}const D=K=>g.filter(K).map(({conditions:z})=>z.flatMap(O)).sort((z,J)=>z.length-J.length),C=D(f),[I=[]]=D(T),j=[...new Set(C.flat())],U=C.find(K=>K.some(E))??C[0]??[],G=[...new Set([...I,...U])];return{
needed:G,leftOff:j.filter(K=>!G.includes(K)&&$(K))}}var i=t(73725);const d=["--parallel","4"],r={win32:/win|msvc|vs20/i,darwin:/mac|osx|xcode/i,linux:/linux|ubuntu/i};function s({directory:g},v,m){const $=(0,a.
V)(v.repo,(0,p.uJ)(g,"CMakePresets.json"))?.data,O=I=>["configurePresets","buildPresets"].every(j=>(0,_.gT)($,j).some(U=>(0,_.$6)(U,"name")===I)),D=I=>Object.entries(r).some(([j,U])=>j!==v.machine.platform&&
U.test(I)),C=m.flatMap(({call:I})=>(0,M.y6)(I?.args??[],"--preset")??[]).find(I=>O(I)&&!D(I));return C?{configure:["--preset",C],build:["--preset",C],test:["--preset",C]}:null}function e({directory:g,
invocations:v,buildDirectory:m},{machine:$}){const O=h(v).needed.map(j=>`-D${j}=ON`),D=v.filter(T).map(j=>(0,p.iZ)(g,j.directory)),C=(0,p.uJ)(m,D.includes(".")?".":D[0]??"."),I=$.platform==="win32";return{
configure:["-S",".","-B",m,...O],build:[m,...I?["--config","Debug"]:[]],test:["--test-dir",C,...I?["-C","Debug"]:[]]}}function n(g,v,m){const{directory:$,invocations:O}=g,D=O.find(f),C=m.find(({reading:J})=>J?.
role==="unit"),I=D&&{file:D.file,line:D.line(),what:`calls ${D.name}`},j=C?.evidence??(O.some(T)?I:void 0);if(!j)return[];const{configure:U,build:G,test:K}=s(g,v,m)??e(g,v),z=[{directory:$,command:["c\
make",...U]},{directory:$,command:["cmake","--build",...G,...d]}];return[{tier:"unit",command:["ctest",...K,"--output-on-failure"],evidence:[j],prerequisites:z}]}function o({args:g},v,m){if((0,M.Lt)(g,
"-N","--show-only","--version","--list-presets"))return{role:"idle"};const O=m&&(0,M.y6)(g,"--test-dir")?.split("/")[0]===m.buildDirectory?h(m.invocations).leftOff:[];return{role:"unit",suite:(0,M.Kx)(
g,/^(-j\d*|-V+|--(parallel|verbose|progress|output-.*))$/,["-j","--parallel","--output-junit"]),...O.length>0&&{leavesOut:`any tests that need ${O.join(" or ")} to be on`}}}const c={id:"ctest",name:"C\
Test",tiers:["unit"],countsTests:!0,runtimeVersion:["cmake","--version"],followsCi:!0,programs:["ctest"],read:o,propose:n},l={runners:["ctest"],attach:g=>(0,i.JZ)({program:"ctest",script:"shims/ctest.\
cjs"},g)}}),89305:((V,A,t)=>{t.d(A,{W:()=>r,j:()=>s});var p=t(91933),_=t(68795),a=t(1099),M=t(73725);const f="-p --platform -t --tags -x --exclude-tags -n --name -N --plain-name -j --concurrency -r --\
reporter --file-reporter -d --device-id -P --preset -c --compiler --timeout --coverage-path --test-randomize-ordering-seed".split(" "),T=/^(-[jr]|--(coverage.*|concurrency|(file-)?reporter|no-pub|test-randomize-ordering-seed))$/,
E=["run","coverage:test_with_coverage"];function h({program:e,args:[n,...o]}){if(n==="run"&&o[0]===E[1])return{role:"unit",measures:!0,suite:[],selects:["test"]};if(n!=="test")return null;const c=(0,_.
ep)(o,e==="dart"?[...f,"--coverage"]:f).filter(a.c$);return{role:c.some(l=>l.startsWith("integration_test"))?"e2e":"unit",suite:(0,_.Kx)(o,T,f),selects:c.length>0?c:["test"],measures:(0,_.Lt)(o,e==="f\
lutter"?"--coverage":"--coverage-path"),...(0,_.Lt)(o,"--update-goldens")&&{unfit:"rewrites files"}}}function i(e,n){const o=(0,a.Tz)(e,n).filter(({call:c})=>!(0,_.Lt)(c.args,"-t","--tags")).map(({call:c})=>(0,_.
NW)(c.args,"-x","--exclude-tags"));return(o[0]??[]).filter(c=>(0,a.c$)(c)&&o.every(l=>l.includes(c))).map(c=>`--exclude-tags=${c}`)}function d(e,n,o){const{directory:c,sdk:l,dependsOn:g}=e,v=n.filesUnder(
(0,p.uJ)(c,"test")).find(C=>C.endsWith("_test.dart"));if(!v||!g.some(C=>C==="test"||C==="flutter_test"))return[];const m=[l,"test",...i(e,o)],$={tier:"unit",command:m,evidence:(0,a.OC)(o[0]?.evidence,
(0,a.Cn)(v,"holds Dart tests"))},O=o.find(C=>C.measured);if(!O)return[$];const D=O.call?.args[0]==="run"?["dart",...E]:[...m,"--coverage-path=coverage/lcov.info"];return[$,{tier:"coverage",command:l===
"flutter"?[...m,"--coverage"]:D,evidence:[O.evidence]}]}const r={id:"dart-test",name:"dart test, flutter test",tiers:["unit","integration","e2e","coverage"],countsTests:!0,runtimeVersion:["dart","--ve\
rsion"],evidence:["test/**/failures/*.png"],followsCi:!0,programs:["dart","flutter"],read:h,propose:d,reproduce:({file:e,name:n},o,c="")=>e?[/\bflutter\b/.test(c)?"flutter":"dart","test",e,"--plain-na\
me",n]:null,lacks:({call:e})=>e.program==="flutter"&&e.args.some(n=>n.startsWith("integration_test"))?{what:"a device or an emulator",remedy:"Start one in an earlier step.",unseen:!0}:null},s=["dart",
"flutter"].map(e=>({runners:["dart-test"],onlyWhenKnown:!0,attach:n=>(0,M.JZ)({program:e,script:"shims/dart.cjs",word:"test"},n)}))}),49203:((V,A,t)=>{t.d(A,{V:()=>g,lf:()=>v,Ty:()=>l});var p=t(91933),
_=t(1099),a=t(29210),M=t(68795);const f="-c --configuration -f --framework -l --logger -r --runtime -s --settings -v --verbosity -o --output -a --arch -e --environment --os --filter --collect --result\
s-directory --blame-hang-timeout --coverage-output --coverage-output-format --coverage-settings --report-trx-filename".split(" "),T=/^(?:[-/]p|--?property):/i;function E(m,$){return m.filter(D=>T.test(
D)).flatMap(D=>D.replace(T,"").split(";")).find(D=>D.toLowerCase().startsWith(`${$.toLowerCase()}=`))?.slice($.length+1)}function h(m){const $=/--collect[ :=]((?:XPlat )?Code Coverage)/i.exec(m.join("\
 "))?.[1],O=(0,M.NW)(m,"-s","--settings").flatMap(C=>["--settings",C]);return $?["--collect",/^XPlat/i.test($)?$:`${$};Format=cobertura`,...O]:(0,M.Lt)(m,"--coverage")?["--coverage","--coverage-output\
-format","cobertura"]:E(m,"CollectCoverage")!=="true"?[]:["-p:CollectCoverage=true","-p:CoverletOutputFormat=cobertura",...m.filter(C=>/^[-/]p:(Threshold|Exclude|Include)/i.test(C))]}function i({args:m,
directory:$},O){const D=m.slice(1,m.includes("--")?m.indexOf("--"):void 0),[C="."]=(0,M.ep)(D,f).filter(U=>!U.startsWith("/")),I=(0,p.uJ)($,C.replaceAll("\\","/")),j=O?.testProjects??[];return a.hq.test(
I)||I===O?.directory?j:j.filter(({file:U})=>(0,p.UO)(I,U))}function d({args:m},$){const O=$.some(({collectsCoverage:C})=>C)&&E(m,"CollectCoverage")!=="false";if(!O&&h(m).length===0)return{};const D=O?
Math.min(...$.map(({threshold:C})=>C??0)):0;return{measures:!0,alongWith:["coverlet"],threshold:parseFloat(E(m,"Threshold")??"")||D||null}}function r(m,$){const{args:O,directory:D,path:C}=m;if((0,M.Lt)(
O,"--list-tests","-t"))return{role:"idle"};const I=i(m,$),j=["unit","integration","e2e"].find(B=>I.some(ne=>ne.tier===B))??"unit",U=({file:B})=>(0,p.iZ)(D,B),G=I.filter(({tier:B})=>B===j||B===null),K=I.
filter(B=>!G.includes(B)),z=(0,M.y6)(O,"-f","--framework"),J=[...new Set(G.flatMap(({frameworks:B})=>B))].filter(B=>z&&B!==z);return{role:j,launches:K.map(B=>({words:[C,"test",U(B)]})),...G.length>0&&
{suite:[...G.map(U),...(0,M.NW)(O,"--filter")]},selects:G.map(B=>(0,p.jt)(U(B))),...J.length>0&&{leavesOut:`the target frameworks ${J.join(", ")}`},...d(m,G)}}var s=t(73725);const e=/^net\d+$|-windows/;
function n({frameworks:m},{machine:$}){const O=m.filter(I=>!e.test(I));if($.platform==="win32"||O.length===m.length)return[];const D=I=>parseFloat(I.replace(/^\D+/,"")),[C]=O.sort((I,j)=>D(j)-D(I));return C?
["--framework",C]:null}function o(m,$){const{directory:O,manifest:D,testProjects:C,usesTestingPlatform:I,hasPlatformApp:j}=m,U=C.every(({hasTrxExtension:J})=>J)?["--report-trx"]:[],G=J=>{const B=a.hq.
test(J)?"--solution":"--project",ne=(0,p.iZ)(O,J);return["dotnet","test",...I?[B,ne,...U]:[ne]]},[K]=C,z=C.every(J=>J.tier===K?.tier&&n(J,$)?.length===0);return K?.tier&&z&&!j&&a.hq.test(D)?[{tier:K.tier,
command:G(D),evidence:[K.evidence]}]:C.flatMap(J=>{const{tier:B,file:ne,evidence:de}=J,L=n(J,$);return B&&L?[{tier:B,command:[...G(ne),...L],evidence:[de],additional:!0}]:[]})}function c(m,$,O){const D=o(
m,$),C=O.find(({call:U})=>h(U?.args??[]).length>0),I=h(C?.call?.args.filter(_.c$)??[]);if(!C||I.length===0)return D;const j=D.filter(({tier:U})=>U==="unit").map(U=>({...U,tier:"coverage",command:[...U.
command,...I],evidence:[C.evidence]}));return[...D,...j]}const l={id:"dotnet-test",name:"dotnet test",tiers:["unit","integration","e2e"],countsTests:!0,reports:["**/TestResults/**/*.trx"],runtimeVersion:[
"dotnet","--version"],followsCi:!0,programs:["dotnet"],read:(m,$,O)=>m.args[0]==="test"?r(m,O):null,propose:c,reproduce({container:m,name:$}){const O=/^[\w.+]+(?=$|\()/.exec($)?.[0];return O?["dotnet",
"test","--filter",`FullyQualifiedName~${m&&!O.includes(".")?`${m}.${O}`:O}`]:null}},g={id:"coverlet",name:"coverlet",tiers:["coverage"],reports:["**/*.cobertura.xml","**/coverage*.info","!**/TestResul\
ts/*/In/**"],thresholdMissed:/The (minimum|total|average) (line|branch|method) coverage is below the specified/,programs:[],read:()=>null},v={runners:["dotnet-test"],onlyWhenKnown:!0,attach:m=>(0,s.JZ)(
{program:"dotnet",script:"shims/dotnet.cjs",word:"test"},m)}}),29210:((V,A,t)=>{t.d(A,{Dp:()=>a,hq:()=>M,sm:()=>h,zB:()=>i,zN:()=>E});var p=t(91933),_=t(69725);const a=/\.(cs|fs|vb)proj$/,M=/\.slnx?$/;
function f(d,{repo:r}){return{file:d,text:(r.read(d)??"").replace(/<!--[^]*?-->/g,"")}}function T(d,r){return(0,p.uJ)((0,p.jt)(d),r.replaceAll("\\","/"))}function E(d,r){const e=[...f(d,r).text.matchAll(
/"([^"]+\.(?:cs|fs|vb)proj)"/g)].map(([,n=""])=>T(d,n));return[...new Set(e)].filter(n=>r.repo.has(n))}function h(d,r){const s=new RegExp(`<${r}(?:\\s[^>]*)?>([^<]*)<`,"g");return d.flatMap(({text:e})=>[
...e.matchAll(s)].map(([,n=""])=>n.trim()))}function i(d,r){const s=[/^Directory\.Build\.props$/i,/^Directory\.Build\.targets$/i].flatMap(o=>(0,_.OK)(r,(0,p.jt)(d),o)??[]),e=new Set([d,...s]),n=[];for(const o of e){
const c=f(o,r);n.push(c);for(const[,l=""]of c.text.matchAll(/<Import\s[^>]*?Project="([^"]+)"/g)){const g=l.replace(/\$\(MSBuildThisFileDirectory\)/i,"./").replace(/\$\((\w+)\)/g,(m,$)=>h(n,$)[0]??m),
v=g.includes("GetPathOfFileAbove")?(0,_.OK)(r,(0,p.jt)((0,p.jt)(o)),new RegExp(`^${(0,p.bV)(o)}$`)):T(o,g);v&&r.repo.has(v)&&e.add(v)}}return n}}),85974:((V,A,t)=>{t.d(A,{j:()=>de,b:()=>ne});var p=t(38005),
_=t(91933),a=t(68795),M=t(1099),f=t(69725),T=t(73079);const E=/^(go1\.\d+|goexperiment\..*|cgo|gc|gccgo|race|msan|asan|boringcrypto|ignore|unix|linux|darwin|windows|\w*bsd|dragonfly|solaris|illumos|aix|plan9|zos|hurd|android|ios|js|wasip1|wasm|amd64|386|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x)$/;
function h(L,w){const[y=""]=(L.read(w)??"").split(/^package\s/m),S=(/^\/\/go:build (.*)/m.exec(y)?.[1]??"").replace(/!\([^)]*\)/g,"!group").split("||").map(b=>(b.match(/(?<![!\w.])[\w.]+/g)??[]).filter(
k=>!E.test(k)));return S.some(b=>b.length===0)?[]:S.flat()}const i=(0,f.th)((L,w)=>new Map((0,T.u0)(w,L).filter(y=>y.endsWith("_test.go")).map(y=>[y,h(w.repo,y)])));function d(L,w){return L.length===0||
L.some(y=>w.includes(y))}function r(L){return L.some(w=>/e2e|end.?to.?end/i.test(w))?"e2e":L.some(w=>/integ|functional|acceptance/i.test(w))?"integration":"unit"}var s=t(67053);const e="-C -tags -run \
-skip -timeout -count -cpu -p -parallel -shuffle -vet -exec -o -mod -ldflags -gcflags -bench -benchtime -fuzz -fuzztime -covermode -coverpkg -coverprofile".split(" "),n=/^-(v|json|count|timeout|p|parallel|shuffle|failfast|vet|mod|trimpath|cover\w*)$/,
o=/^-(race|msan|asan)$/,c=/^(\^?\$\^?|-|none|x{3}.*)$/i;function l(L){return L.map(w=>w.replace(/^--(?=\w)/,"-"))}function g(L){return(0,a.NW)(L,"-tags").flatMap(w=>w.split(/[\s,]+/).filter(Boolean))}
function v(L,w,y){const[F,S]=[y?.name??".",y?.directory??"."],b=(0,a.ep)(L,e).filter(Boolean);return b.every(k=>(0,M.c$)(k)&&(k.startsWith(".")||k.startsWith(F)))?(b.length>0?b:["."]).map(k=>{const X=k.
replace(/\.\.\.$/,"");return{folder:k.startsWith(".")?(0,_.uJ)(w,X):(0,_.uJ)(S,`.${X.slice(F.length)}`),deep:X!==k}}):null}function m(L){return(0,a.Lt)(L,"-c","-list","-fuzz","-bench","-update")||c.test(
(0,a.y6)(L,"-run")??"")}function $(L,w,y){const F=l(L.args),S=/^(\.\*?)?$/.test((0,a.y6)(F,"-run")??"")?(0,a.Kx)(F,/^-run$/,e):F;if(m(S))return{role:"other"};const b=(0,_.uJ)(L.directory,(0,a.y6)(S,"-\
C")??"."),k=v(S,b,y),X=g(S),Q=y?i(y.directory,w):new Map,ee=[...Q.keys()],ie=q=>d(Q.get(q)??[],X)||!X.every(M.c$),se=q=>k?.some(({folder:oe,deep:le})=>le?(0,_.UO)(oe,q):(0,_.jt)(q)===oe)??!0,ae=(0,a.Lt)(
S,"-run")||(0,a.ep)(S,e).length===0&&!ee.filter(ie).every(se);return{role:r([...X,...(k??[]).map(({folder:q})=>(0,_.iZ)(b,q))]),measures:(0,a.Lt)(S,"-cover","-coverprofile","-covermode","-coverpkg"),suite:(0,a.
Kx)(S,n,e),subsumes:(0,a.Kx)((0,a.Kx)(S,n,e),o),selects:(0,s.h)(L.directory,ee,q=>ie(q)&&se(q)),reaches:((0,T.Fp)(w,b)??[]).filter(q=>q!==y?.directory&&k?.some(({folder:oe})=>oe===q)),...ae?{leavesOut:"\
the module's other tests"}:{}}}var O=t(73725),D=t(57583);function C(L){const w=L.map(({call:S})=>l(S.args)),[y=[]]=w,F=g(y).filter(S=>(0,M.c$)(S)&&w.every(b=>g(b).includes(S)));return[...F.length>0?[`\
-tags=${F.join(",")}`]:[],...w.length>0&&w.every(S=>(0,a.Lt)(S,"-short"))?["-short"]:[],...(0,a.y6)(y,"-p")==="1"?["-p=1"]:[]]}const I=/^-(race|msan|asan|short|p|parallel|count|cpu|timeout|shuffle|skip|vet|mod|trimpath|ldflags|gcflags)(=|$)/;
function j(L){const w=l(L);return w.flatMap((y,F)=>{const S=e.includes(y)?`${y}=${w[F+1]??""}`:y;return I.test(S)&&(0,M.c$)(S)&&!e.includes(w[F-1]??"")?S:[]})}function U({call:L},w){return(0,a.Lt)(l(L.
args),w)}function G(L){const w=(0,M.IZ)(L.filter(({inCi:b,reading:k})=>b&&!k.leavesOut)),y=w.filter(({reading:b})=>b.role==="unit"),F=y.length>0?y:w.filter(({call:b})=>b.args.includes("./...")),S=b=>+U(
b,"-race")-2*+U(b,"-short");return F.toSorted((b,k)=>S(k)-S(b))}function K(L){const w=L.reading.role==="unit"?g(l(L.call.args)).filter(M.c$):[];return[...w.length>0?[`-tags=${w.join(",")}`]:[],...j(L.
call.args)]}function z(L){const w=(0,M.IZ)(L.filter(({inCi:F})=>F)).map(({call:F})=>F.args[0]==="test"?(0,a.ep)(l(F.args.slice(1)),e):[]);return w.length>0&&w.every(F=>F.length>0&&F.every(S=>/^\.[\w./-]*$/.
test(S)))&&!w.flat().includes("./...")?[...new Set(w.flat())]:["./..."]}function J(L,w,y){const{call:F,evidence:S,inCi:b}=y,k=g(l(F.args)).filter(M.c$),X=[...i(L.directory,w)].flatMap(([se,ae])=>ae.length>
0&&d(ae,k)?se:[]),Q=new Set(X.map(se=>`./${(0,_.iZ)(L.directory,(0,_.jt)(se))}`.replace(/\/\.$/,""))),ee=r(k);if(ee==="unit"||Q.size===0)return[];const ie=b?j(y.call.args):[];return[{tier:ee,command:[
"go","test",`-tags=${k.join(",")}`,...ie,...Q],evidence:[S]}]}function B(L,w,y){const F=(0,M.Tz)(L,y),S=F.filter(({reading:te})=>te.role==="unit"),[b,...k]=G(F),X=b&&!U(b,"-race")?k.filter(te=>U(te,"-\
race")).slice(0,1):[],Q=b?K(b):C(S),ee=b?z(S):["./..."],ie=g(Q),se=F.flatMap(te=>J(L,w,te)),[ae]=[...i(L.directory,w)].find(([,te])=>d(te,ie))??[];if(!ae)return se;const q=(0,M.OC)((b??S[0])?.evidence,
(0,M.Cn)(ae,"holds Go tests")),oe=y.find(te=>te.measured),le=(0,a.y6)(l(oe?.call?.args??[]),"-coverpkg"),fe=le&&(0,M.c$)(le)?`-coverpkg=${le}`:"-cover";return[{tier:"unit",command:["go","test",...Q,...ee],
evidence:q},...X.map(te=>({tier:"unit",command:["go","test",...K(te),...ee],evidence:[te.evidence],additional:!0})),...oe?[{tier:"coverage",command:["go","test",...Q,fe,...ee],evidence:[oe.evidence]}]:
[],...se]}const ne={id:"go-test",name:"go test",tiers:["unit","integration","e2e","coverage"],countsTests:!0,runtimeVersion:["go","version"],programs:["go"],followsCi:!0,read:(L,w,y)=>L.args[0]==="tes\
t"?$({...L,args:L.args.slice(1)},w,y):null,propose:B,reproduce({selector:L,container:w,name:y},F,S="",b){const k=b?g(l(b)).join(","):/-tags[= ]([\w.,]+)/.exec(S)?.[1],[,X]=L?.split(" ")??[],Q=X?.split(
"/").map(ie=>`^${(0,p.K)(ie)}$`),ee=X&&y.startsWith(`${X}/`)&&y.slice(X.length+1).replace(/ \[.*\]$/,"");return w?["go","test",...k?[`-tags=${k}`]:[],...j(b??[]),...Q?["-run",Q.join("/")]:[],w,...ee?[
`-ginkgo.focus=${(0,p.K)(ee)}`]:[]]:null},onlyMembers({directories:L},[w="",...y]){if((0,a.Lt)(y,"-C","-args"))return null;const F=(0,a.ep)(l(y),e),S=y.filter(b=>!F.includes(b));return[w,...S,...L.map(
b=>`./${b}/...`)]}},de={runners:["go-test"],scopes:{"go-test":D.hj},attach:L=>(0,O.JZ)({program:"go",script:"go/shim.cjs",word:"test"},L)}}),73079:((V,A,t)=>{t.d(A,{Fp:()=>f,f4:()=>E,u0:()=>T});var p=t(
91933),_=t(69725);const a=/(^|\/)(testdata|vendor|[._][^/]*)\//;function M(h,i){return[...h.replace(/\/\/.*/g,"").matchAll(new RegExp(`^\\s*${i}\\b\\s*(?:\\(([^)]*)\\)|(.*))`,"gm"))].flatMap(([,r,s=""])=>(r??
s).split(`
`).flatMap(e=>/[^\s"]+/.exec(e)?.[0]??[]))}function f(h,i){const d=(0,_.OK)(h,i,/^go\.work$/);return d?M(h.repo.read(d)??"","use").map(r=>(0,p.uJ)((0,p.jt)(d),r)):null}function T(h,i){const d=i==="."?
0:i.length+1;return(0,_.mm)(h,i,/^go\.mod$/).filter(r=>r.endsWith(".go")&&!a.test(r.slice(d)))}function E(h,i){const d=(0,p.uJ)(h,"go.mod"),r=i.repo.read(d)??"";if(!r.replace(/\/\/.*/g,"").trim())return null;
const[s]=M(r,"module");if(!s)throw new _.LF(d,"It has no `module` line");if(T(i,h).length===0)return null;const e=f(i,h);return{directory:h,manifest:d,packageManager:"go",name:s,dependsOn:M(r,"require"),
install:[],installRequired:!1,env:e&&!e.includes(h)?{GOWORK:"off"}:{},execPrefix:()=>[]}}}),13217:((V,A,t)=>{t.d(A,{M:()=>M,q:()=>f});var p=t(91933),_=t(16123),a=t(69869);function M({directory:T,args:[
E=""]},{repo:h}){const i=(0,_.af)((0,a.A)(h,(0,p.uJ)(T,"angular.json"))?.data,"projects");return Object.values(i).map(d=>(0,_.fK)(d,"architect",E)??(0,_.fK)(d,"targets",E)).find(Boolean)}function f(T,E){
const h=M(T,E);return(0,_.$6)(h,"options","runner")??(0,_.$6)(h,"builder")??""}}),79486:((V,A,t)=>{t.d(A,{LX:()=>a,WP:()=>f,nF:()=>M});var p=t(13217);const _={Chrome:{variables:["CHROME_BIN","CHROMIUM\
_BIN"],programs:["google-chrome","google-chrome-stable","chromium","chromium-browser","chrome"],paths:["/Applications/Google Chrome.app","C:/Program Files/Google/Chrome"]},Firefox:{variables:["FIREFOX\
_BIN"],programs:["firefox"],paths:["/Applications/Firefox.app","C:/Program Files/Mozilla Firefox"]}};function a(T,E){const{variables:h,programs:i,paths:d}=_[T];return h.some(r=>E.variable(r))||i.some(
r=>E.which(r))||d.some(r=>E.exists(r))}function M(T){const E=T.variable("HOME")??"";return T.platform==="win32"?T.variable("LOCALAPPDATA")??"":T.platform==="darwin"?`${E}/Library/Caches`:T.variable("X\
DG_CACHE_HOME")??`${E}/.cache`}const f={programs:["protractor","wdio","nightwatch","testcafe","ng"],read(T,E){return T.program!=="ng"?{role:"e2e"}:T.args[0]==="e2e"&&(0,p.q)(T,E)!==""?{role:"e2e"}:null}}}),
11451:((V,A,t)=>{t.d(A,{Vs:()=>E,jV:()=>d,zR:()=>i});var p=t(91933),_=t(68795),a=t(24900),M=t(78704),f=t(45589);const T={valued:["-c","--config","--filter","--reporter","--junit-path","--import-map","\
--cert"],incidental:/^--(coverage|reporter|junit-path|parallel|quiet|clean|cert)/},E={id:"deno-test",name:"deno test",tiers:["unit","coverage"],countsTests:!0,runtimeVersion:["deno","--version"],programs:[
"deno"],read({args:r,directory:s}){if(r[0]!=="test")return null;const e=(0,f.fY)(r,T,1);return{...e,measures:(0,_.Lt)(r,"--coverage"),reaches:(e.selects?.length?e.selects:["."]).map(n=>(0,p.uJ)(s,n))}},
propose:(0,M.m)({command:["deno","test"],inTestFiles:/\bDeno\.test\b|@std\/testing/,coverage:{flag:"--coverage"}}),reproduce:({file:r,name:s,suite:e})=>r===null?null:["deno","test","-A","--filter",e[0]??
s,r]},i=[{verb:"lint",tier:"lint",fixes:r=>(0,_.Lt)(r,"--fix")},{verb:"fmt",tier:"lint",fixes:r=>!(0,_.Lt)(r,"--check")},{verb:"check",tier:"typecheck",fixes:()=>!1}].map(({verb:r,tier:s,fixes:e})=>(0,a.
w1)({...(0,M.s)(["deno",r]),id:`deno-${r}`,name:`deno ${r}`,tier:s,programs:["deno"],read:({args:n,directory:o})=>n[0]===r?{role:s,suite:n.slice(1),reaches:[o],unfit:e(n)?"rewrites files":void 0}:null})),
d={programs:["deno"],read({args:[r="",...s],directory:e},{repo:n}){if(r==="publish")return{role:"other",unfit:(0,_.Lt)(s,"--dry-run")?void 0:"publishes"};if(/^(install|cache)$/.test(r))return{role:"in\
stall"};if(/^(coverage|info|--version)$/.test(r))return{role:"idle"};const[o,...c]=(0,_.M$)(s,["-c","--config","--cwd"]);return r!=="task"||o===void 0?{}:{launches:[{runner:n.tasksIn(e).some(({runner:g,
name:v})=>g==="deno"&&v===o)?"deno":"package.json",task:o,args:c}]}}}}),83733:((V,A,t)=>{t.d(A,{C6:()=>s,Je:()=>d,TN:()=>f,W4:()=>i,d8:()=>h,rG:()=>r});var p=t(91933),_=t(16123),a=t(69725),M=t(87890);
const f=["pnpm","yarn","bun","npm","deno"],T={pnpm:/^pnpm-lock\.yaml$/,yarn:/^yarn\.lock$/,bun:/^bun\.lockb?$/,npm:/^(package-lock|npm-shrinkwrap)\.json$/,deno:/^deno\.lock$/};function E({repo:e}){return e.
ciJobs().flatMap(({steps:n})=>n.map(({run:o})=>o??"")).join(`
`)}function h(e,n){const o=(0,M.MU)(e,n),c=O=>(0,a.Ed)(n,e,O)!==null;if(!c(/^package\.json$/))return c(M.Xq)?"deno":"pnpm";const l=(0,_.$6)(o,"packageManager")??(0,_.$6)(o,"devEngines","packageManager",
"name"),g=f.find(O=>O===l?.split("@")[0]);if(g)return g;const v=f.filter(O=>c(T[O])),m=O=>new RegExp(`\\b${O} (install|ci|i|run|test)\\b`).test(E(n)),$=v.length>1?v.find(m)??v[0]:v[0];return $||(c(/^pnpm-workspace\.yaml$/)?
"pnpm":c(/^bunfig\.toml$/)||/^bun /.test((0,_.Zd)(o,"scripts").test??"")?"bun":"npm")}function i(e,n){const o=/^yarn@(\d+)/.exec((0,_.$6)((0,M.MU)(e,n),"packageManager")??"")?.[1];if(o)return o!=="1";
const c=l=>n.repo.read((0,p.uJ)(e,l))??"";return/^yarnPath:(?!.*yarn-1\.)/m.test(c(".yarnrc.yml"))||c("yarn.lock").slice(0,500).includes("__metadata:")}function d(e,n,o){const c=(0,a.Ed)(o,n,T[e])!==null;
if(e==="npm"){const l=/\bnpm (?:ci|i|install)\b.*(--legacy-peer-deps|--force)/.exec(E(o))?.slice(1);return["npm",c?"ci":"install",...l??[]]}return e==="yarn"&&i(n,o)?["yarn","install",c?"--immutable":
"--no-immutable"]:[e,"install",...c?[e==="deno"?"--frozen":"--frozen-lockfile"]:[]]}function r(e,n){return e==="deno"?["deno","task",n]:n==="test"&&e!=="bun"?[e,"test"]:[e,"run",n]}function s(e){return e===
"pnpm"?["pnpm","exec"]:e==="yarn"||e==="bun"?[e,"run"]:["npx","--no-install"]}}),78704:((V,A,t)=>{t.d(A,{m:()=>r,s:()=>d});var p=t(1099),_=t(69725),a=t(22416),M=t(87890);const f=5;function T({manifest:s,
directory:e},n){const o=c=>n.namesIn(c).includes("package.json");return!s.endsWith("package.json")&&(0,_.Gw)(e).some(o)}function E({command:s,inTestFiles:e},n,o){const{repo:c}=o,[l=""]=s;if(n.scripts.
test?.startsWith("echo")===!1||T(n,o))return null;if(e){const g=n.testFiles().slice(0,f).find(v=>e.test(c.read(v)??""));return g?(0,_.VM)(c,g,{text:e,what:`contains tests for ${s.join(" ")}`}):null}return!(0,M.
hk)(n.data).includes(l)||n.testFiles().length===0?null:(0,_.VM)(c,n.manifest,{text:`"${l}"`,what:`declares ${l}, and there are test files`})}function h({config:s,command:[e=""],tier:n="unit"},o,c){const l=s&&
o.provides(e)?(0,a.k$)(o.directory,s,c):null;return!l||n!=="unit"||!o.members?.length||/\bprojects\b/.test(l.text)||o.testFiles().length>0?l:null}function i(s,e,n){const o=e?.call,c=o&&o.program!==s[0]&&
o.args[0]==="test"?[o.program,"test"]:s,l=e?.reading?.suite??[];return[...n.execPrefix(c[0]??""),...c,...l.join().includes("$")?[]:l]}function d(s,e){const[n=""]=s;return{start:o=>[...o.execPrefix(n),
...s],argsOf:({call:o,reading:{suite:c}})=>o.program===n&&c?.every(p.c$)?c:null,configuration(o,c){const l=h({command:s,tier:"lint",config:e},o,c);return l&&(0,a.eR)(l,n,c)}}}function r(s){const{command:e,
tier:n="unit",coverage:o}=s;return(c,l,g)=>{const v=g.find(({call:j,reading:U})=>!j||j.directory===c.directory&&U?.role===n),m=h(s,c,l),$=m&&(0,a.eR)(m,e[0]??"",l),O=v?.evidence??$??(n==="unit"?E(s,c,
l):null);if(!O)return[];const D=i(e,v,c),C={tier:n,command:D,evidence:[O]},I=g.find(({reading:j})=>j?.measures)?.evidence??(o?.setting?.test(m?.text??"")?$:null);return o&&I?[C,{tier:"coverage",command:[
...D,o.flag],evidence:[I]}]:[C]}}}),45589:((V,A,t)=>{t.d(A,{Fu:()=>i,KA:()=>f,NE:()=>M,PH:()=>d,TW:()=>a,fY:()=>E,iE:()=>h});var p=t(38005),_=t(68795);const a=["node","tsx","ts-node","babel-node"],M="\
-r --require --import --loader --experimental-loader -C --conditions --env-file".split(" "),f={countsTests:!0,tiers:["unit"],runtimeVersion:["node","--version"]},T=/(^|\/)(index|all|run\w*|main|tests?)\.\w+$/;
function E(r,s,e=0){const{valued:n,incidental:o,watching:c=["--watch"],updating:l=[],byHistory:g=[]}=s,v=new RegExp(`^(${[...c,...l,...g].join("|")})$`),m=(0,_.Kx)(r,v,n),$=(0,_.Kx)(m.slice(e),o,n),O=(0,_.
ep)($,n),D=O.every(I=>!T.test(I)&&!/\$|^(\.\/)?\.?(dist|build|lib|out|tmp)/.test(I)),C={role:"unit",suite:$,selects:D?O:[]};return(0,_.Lt)(r,...c)?{...C,unfit:"watches",instead:m}:(0,_.Lt)(r,...l)?{...C,
unfit:"rewrites files",instead:m}:(0,_.Lt)(r,...g)?{...C,unfit:"selects files by git history",instead:m}:C}function h({selects:r=[]}){return r.every(e=>/^[\w./-]+$/.test(e))?r.map(e=>e.replace(/^\.\/|\/$/g,
"")).flatMap(e=>[`**/*${e}*`,`**/*${e}*/**`]):[]}function i({valued:r},s=[]){return({directories:e},n)=>(0,_.ep)(n,r).every(o=>s.includes(o))?[...n,...e.map(o=>`${o}/`)]:null}function d({suite:r,name:s,
selector:e=""}){const n=e.includes(`"project":${JSON.stringify(r[0])}`);return`^${(0,p.K)([...r.slice(n?1:0),s].join(" "))}$`}}),23175:((V,A,t)=>{t.d(A,{I:()=>Ae});var p=t(78704),_=t(76760),a=t(68795),
M=t(83733),f=t(45589);const T=/^--(no-)?(coverage.*|collect-?[cC]overage.*|reporters?(-options?)?|json|outputFile.*|spec|shard|watch.*|parallel|test(Name|Path)Patterns?|test-(name|path)-patterns?|test-(reporter.*|coverage.*|shard)|experimental-test-coverage|f?grep(-invert)?|invert|match|filter|changed.*|only-?[cC]hanged|lastCommit|findRelatedTests|update.*)$/,
E=/^(--(no-.*|ci|run|test|verbose|silent|colors?|runInBand|passWithNoTests|forceExit|exit|recursive|serial|enable-source-maps|experimental-(?!loader).*)|-i)$/,h=/^--(selectProjects|ignoreProjects|projects|roots|setupFiles\w*|testMatch|testRegex|\w+IgnorePatterns)$/,
i=10;function d(u,P=[]){const R=new RegExp([T.source,...P.map(x=>`^${x}$`)].join("|"));return(0,a.Gv)(u,{unwanted:R,switches:E,lists:h})}function r([,...u]){const P=u.findIndex((R,x)=>!R.startsWith("-")&&
!f.NE.includes(u[x-1]??""));return{options:u.slice(0,Math.max(0,P)),script:u[P]??"",args:u.slice(P+1)}}function s([u,...P],{narrow:R=()=>[],shortFilters:x,operands:W=()=>[]}={}){return(N,H,Z,re=[])=>{
const{options:Y,script:ce,args:ue}=r(re),Ie=new RegExp(`(^|[\\\\/])[_@]?${u}([\\\\/]|(\\.[cm]?js)?$)`).test(ce.replace(/^.*node_modules/,""));if(ce&&!Ie)return(0,_.isAbsolute)(ce)?null:["node",...Y,ce,
...ue];if(N.file===null)return null;const xe=Y.length>0?["node",...Y,ce]:[...(0,M.C6)(H),u],ge=W(ue),ye=ge.length>0&&ge.length<=i?ge:[N.file],be=d(ue,x);return[...xe,...P,...ye,...be,...N.name===N.file?
[]:R(N)]}}const e={valued:["--config","-m","--match","-T","--timeout","-c","--concurrency"],incidental:/^(--(no-)?(verbose|tap|color|timeout|concurrency|fail-fast|serial)|-[vtTcs]$)/,watching:["--watc\
h","-w"],updating:["--update-snapshots","-u"]},n={...f.KA,id:"ava",name:"AVA",main:/\/ava\/(entrypoints\/)?cli\.m?js$/,hooked:!0,programs:["ava"],read:({args:u})=>(0,f.fY)(u,e),propose:(0,p.m)({command:[
"ava"],config:{files:/^ava\.config\.[cm]?js$/,key:"ava"}}),reproduce:s(["ava"],{narrow:({name:u})=>["--match",u],shortFilters:["-m","-u"]})};var o=t(14291),c=t(22416);const l={valued:"--preload --time\
out -t --test-name-pattern --reporter --reporter-outfile --coverage-reporter".split(" "),incidental:/^--(coverage|reporter|timeout|bail)/,updating:["-u","--update-snapshots"]},g={id:"bun-test",name:"b\
un test",tiers:["unit","coverage"],countsTests:!0,runtimeVersion:["bun","--version"],programs:["bun"],read({args:u,directory:P},R){if(u[0]!=="test")return null;const x=(0,c.k$)(P,{files:/^bunfig\.toml$/},
R)?.text??"",W=(0,f.fY)(u,l,1);return{...W,selects:(0,f.iE)(W),reaches:W.suite?.length===0&&!/^\s*root\s*=/m.test(x)?[P]:[],measures:(0,a.Lt)(u,"--coverage")||(0,c.Mp)(x,"coverage"),threshold:(0,o.VS)(
x)}},propose:(0,p.m)({command:["bun","test"],inTestFiles:/['"]bun:test['"]/,coverage:{flag:"--coverage"}}),reproduce:u=>u.file===null?null:["bun","test",`./${u.file}`,"-t",(0,f.PH)(u).slice(1)]};var v=t(
79486);const m={files:/^cypress\.(config\.[cm]?[jt]s|json)$/,flags:["--config-file","-C"]},$=["--key","--group","--tag","--ci-build-id","--reporter","--browser"],O=/^--(record|key|parallel|group|tag|ci-build-id|reporter|browser|headed|headless|e2e|quiet)/,
D=/baseUrl["']?\s*:[^\n]*?(https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?)/,C={...f.KA,id:"cypress",name:"Cypress",tiers:["e2e"],programs:["cypress"],actions:["cypress-io/github-action"],evidence:["cypres\
s/screenshots/**","cypress/videos/**"],read({args:[u,...P]}){if(u!=="run"&&u!=="open")return{role:"install"};const R=(0,a.Kx)(P,O,$),x=u==="open"||(0,a.Lt)(P,"--headed")?"opens a window":(0,a.Lt)(P,"-\
-record")?"publishes":void 0;return{role:"e2e",suite:R,unfit:x,instead:["run",...R],selects:["**/cypress/**","**/*.cy.*"]}},propose:(0,p.m)({command:["cypress","run"],tier:"e2e",config:m}),lacks({call:u,
project:P,alone:R},x){const{machine:W}=x,N=D.exec((0,c.vL)(u,m,x))?.[1];if(N&&R&&!(0,a.Lt)(u.args,"--component"))return{what:`a server at ${N}, which the command does not start`,remedy:"Start it in `s\
etup`.",unseen:!0};const H=W.variable("CYPRESS_CACHE_FOLDER")??`${(0,v.nF)(W)}/Cypress`;return P?.installRequired||W.variable("CYPRESS_RUN_BINARY")||W.exists(H)?null:{what:"Cypress's binary, which is \
not installed",remedy:"Run `npx cypress install` in an earlier step."}},reproduce:s(["cypress","run","--spec"])};var I=t(11451);const j={valued:[],incidental:/^--(no-)?(color|reporter|random|seed|fail-fast|parallel)/},
U={...f.KA,id:"jasmine",name:"Jasmine",main:/\/jasmine\/bin\/jasmine\.js$/,hooked:!0,programs:["jasmine","jasmine.js","jasmine-ts"],read:({args:u})=>(0,f.fY)(u.filter(P=>!P.startsWith("JASMINE_CONFIG_\
PATH=")),j),propose:(0,p.m)({command:["jasmine"]}),reproduce:s(["jasmine"],{narrow:u=>[`--filter=${(0,f.PH)(u)}`]})};var G=t(13217),K=t(91933);const z="projects|workspace|roots|rootDir|root|dir|testMa\
tch|include",J="testPathIgnorePatterns|modulePathIgnorePatterns|exclude";function B(u){const P=u.replace(/<rootDir>\/?/,"").split("/"),R=P.findIndex(x=>/[*{(?[]|\.\w+$/.test(x));return(0,K.uJ)(".",...R<
0?P:P.slice(0,R))}function ne(u){return B(u.replace(/^\//,"").replace(/[^/]*[\\|^$+].*/,""))}function de(u,{config:P,operands:R},x){const W=P.replace(/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*\}/g,
""),N=R.length>0?R:[...(0,c.iw)(W,z).filter(Y=>!Y.startsWith("!")),...(0,c.iw)(W,"testRegex").map(ne)];if(N.length===0&&/(from |require\()['"]\./.test(W)&&!/\bprojects\b/.test(W))return[];const H=(N.length>
0?N.map(B):["."]).map(Y=>(0,K.uJ)(u.directory,Y)),Z=(0,c.iw)(W,J).map(Y=>B(Y.replace(/^(\*\*)?\//,""))).filter(Y=>Y!=="."&&Y!=="node_modules");if(Z.length===0)return[...new Set(H)];const re=Y=>Z.some(
ce=>`/${(0,K.iZ)(u.directory,Y)}/`.includes(`/${ce}/`));return x.directoriesWith("package.json",H.map(Y=>`${Y}/**`),".").filter(Y=>Y!==u.directory&&!re(Y))}const L={files:/^jest\.config\.([cm]?[jt]s|json)$/,
key:"jest"},w={valued:`-c --config --env -t --testNamePattern --testPathPattern --testPathPatterns --testPathIgnorePatterns
    --selectProjects --projects --rootDir --testMatch --testRegex -w --maxWorkers --reporters --outputFile --shard
    --coverageReporters --coverageDirectory --collectCoverageFrom --testTimeout --changedSince`.split(/\s+/),incidental:/^(--(no-)?(cov|collectCov|ci$|verbose|silent|colors?|cache|runInBand|maxWorkers|reporters|json|outputFile|passWithNoTests|forceExit|detectOpenHandles|logHeapUsage|bail|shard|testTimeout|watchman)|-[iw]$)/,
watching:["--watch","--watchAll"],updating:["-u","--updateSnapshot"],byHistory:["-o","--onlyChanged","--changedSince","--lastCommit"]},y="react-scripts craco react-app-rewired rescripts tsdx dts kcd-s\
cripts razzle".split(" "),F={...f.KA,id:"jest",name:"Jest",main:/\/jest(-cli)?\/bin\/jest\.js$/,hooked:!0,tiers:["unit","coverage"],programs:["jest","jest.js","ng","vue-cli-service",...y],thresholdMissed:/^Jest: .*(coverage threshold for|Coverage for \w+ .* does not meet)/i,
read(u,P,R){const{program:x,args:W}=u,N=x.startsWith("jest");if(!N&&!/^test(:unit)?$/.test(W[0]??"")||x==="ng"&&!(0,G.q)(u,P).includes("jest")||x==="vue-cli-service"&&!R?.declares("@vue/cli-plugin-uni\
t-jest"))return null;if((0,a.Lt)(W,"--clearCache","--version","--listTests"))return{role:"idle"};const H=(0,c.vL)(u,L,P),Z=(0,f.fY)(W,w,N?0:1),re=W.some(Y=>/^--(no-coverage|(coverage|collectCoverage)=false)$/.
test(Y));return{...Z,selects:(0,f.iE)(Z),reaches:N?de(u,{config:H,operands:Z.selects??[]},P):[],measures:!re&&((0,a.Lt)(W,"--coverage","--collectCoverage","--collect-coverage")||(0,c.Mp)(H,"collectCov\
erage")),threshold:(0,c.Ti)(/\bglobal["']?\s*:\s*\{[^}]*/.exec(H)?.[0]??""),env:N?void 0:{CI:"true"}}},propose:(0,p.m)({command:["jest"],config:L,coverage:{flag:"--coverage",setting:/coverageThreshold/}}),
reproduce:s(["jest"],{narrow:u=>["-t",(0,f.PH)(u)],shortFilters:["-t","-u","-o"]}),onlyMembers:(0,f.Fu)(w)};var S=t(16123);const b={files:/^karma\.conf(ig)?\.[cm]?[jt]s$/},k=["--browsers","--reporters",
"--configuration","-c"],X=/^--(no-)?(watch|auto-watch|single-run|browsers)$/;function Q(u,P){const R=u.program==="ng"?(0,S.$6)((0,G.M)(u,P),"options","karmaConfig"):(0,a.ep)(u.args,k)[1];return(R?(0,c.
ES)((0,K.uJ)(u.directory,R),P):(0,c.k$)(u.directory,b,P))?.text??""}function ee(u,P){return(0,a.y6)(u.args,"--browsers")?.split(",")??(0,c.iw)(P,"browsers")}const ie={...f.KA,id:"karma",name:"Karma",tiers:[
"unit","coverage"],programs:["karma","ng"],read(u,P){const{args:R}=u,x=u.program==="ng";if(R[0]!==(x?"test":"start")||x&&/jest|unit-test|vitest/.test((0,G.q)(u,P)))return null;const W=Q(u,P),N=JSON.stringify(
x?(0,G.M)(u,P)??{}:{}),H=x?R.some(ue=>/^--(no-watch|watch=false)$/.test(ue))||N.includes('"watch":false'):(0,a.Lt)(R,"--single-run","--singleRun")||(0,c.Mp)(W,"singleRun")&&!(0,a.Lt)(R,"--no-single-ru\
n"),Z=ee(u,W),re=Z.length>0?Z.every(ue=>/^(Chrome|Firefox)$/.test(ue)):x&&W==="",Y=re?(Z.length>0?Z:["Chrome"]).map(ue=>`${ue}Headless`):(0,a.y6)(R,"--browsers")?.split(","),ce=(0,a.Kx)(R,X,k);return{
role:"unit",suite:(0,a.Kx)(ce.slice(1),/coverage|reporters|progress/,k),measures:x?(0,a.Lt)(R,"--code-coverage","--coverage")||(0,c.Mp)(N,"codeCoverage"):/['"](karma-)?coverage(-istanbul)?['"]/.test(W),
unfit:H?re?"opens a window":void 0:"watches",instead:[...ce,x?"--watch=false":"--single-run",...Y?[`--browsers=${Y.join()}`]:[]]}},propose:(u,P,R)=>(0,p.m)({command:["karma","start","--single-run"],config:b})(
u,P,R.filter(({call:x})=>x?.program!=="ng")),lacks({call:u,project:P},R){const x=ee(u,Q(u,R)).join(),W=["Chrome","Firefox"].filter(H=>x.includes(H));return P?.declares("puppeteer")===!0||P?.declares("\
playwright")===!0||W.length===0||W.some(H=>(0,v.LX)(H,R.machine))?null:{what:`${W.join(" or ")}, which is not installed`,remedy:"Install the browser in an earlier step."}}},se={files:/^\.mocharc\.\w+$/,
key:"mocha",flags:["--config"]},ae={valued:`-r --require -R --reporter -O --reporter-option --reporter-options -t --timeout -s --slow -u --ui -g --grep
    -f --fgrep --config --opts --file --ignore --exclude --extension --compilers --retries -j --jobs --loader --import
    -n --node-option --globals`.split(/\s+/),incidental:/^(--(no-)?(reporter|colors?|bail|exit|timeout|slow|full-trace|forbid|check-leaks|parallel|jobs)|-[ROtsbcCpj]$)/,watching:["--watch","-w"]},q={...f.
KA,id:"mocha",name:"Mocha",main:/\/mocha\/bin\/_?mocha(\.c?js)?$/,hooked:!0,programs:["mocha","_mocha","ts-mocha","electron-mocha"],read(u,P){const R=(0,f.fY)(u.args,ae);return/\b(spec|recursive)\b/.test(
(0,c.vL)(u,se,P))?{...R,selects:[]}:u.args.length===0&&!P.repo.has(`${u.directory}/test/mocha.opts`)?{...R,selects:["test/*","test.*"]}:R},propose:(0,p.m)({command:["mocha"],config:se}),reproduce:s(["\
mocha"],{narrow:u=>["-g",(0,f.PH)(u)],shortFilters:["-g","-f","-i","-R","-O","-p"],operands:u=>(0,a.ep)(u,ae.valued)}),onlyTests:(u,P)=>(0,a.Lt)(P,"-g","--grep","-f","--fgrep","-i","--invert")?null:[...P,
"--grep",u.map(f.PH).join("|")]};var oe=t(38005);const le={valued:[...f.NE,...`--test-reporter --test-reporter-destination --test-name-pattern --test-concurrency --test-timeout --test-shard
      --test-coverage-include --test-coverage-exclude --reporter --timeout --concurrency --pattern --lines`.split(/\s+/)],incidental:/^--(test$|test-(reporter|coverage|concurrency|shard)|experimental-test-coverage|reporter|coverage|check-coverage|lines|no-warnings|enable-source-maps)/,
updating:["--test-update-snapshots"]},fe={...f.KA,id:"node-test",name:"node:test",hooked:!0,tiers:["unit","coverage"],programs:[...f.TW,"borp"],thresholdMissed:/coverage does not meet threshold of|^ERROR: Coverage for \w+ .* does not meet/,
read({program:u,args:P}){const R=P.slice(0,P.length-(0,a.M$)(P,le.valued).length);if(u!=="borp"&&!R.includes("--test"))return null;const x=(0,a.y6)(P,"--test-coverage-lines","--lines");return{...(0,f.
fY)(P,le),measures:(0,a.Lt)(P,"--experimental-test-coverage")||u==="borp"&&(0,a.Lt)(P,"--coverage","-C"),threshold:x===null?null:Number(x)}},propose:(0,p.m)({command:["node","--test"],inTestFiles:/['"]node:test['"]/}),
reproduce({file:u,name:P},R,x,[,...W]=[]){if(u===null)return null;const N=d(W).filter(Z=>Z!=="--test"),H=P===u?[]:[`--test-name-pattern=^${(0,oe.K)(P)}$`];return["node","--test",...N,...H,u]},onlyMembers:({
testFiles:u},P)=>u.length>0&&(0,a.ep)(P,le.valued).length===0?[...P,...u]:null};var te=t(80144);const me={files:/^playwright\.config\.[cm]?[jt]s$/},Ee={valued:"-c --config --project --reporter -g --gr\
ep --grep-invert -j --workers --retries --shard --trace".split(" "),incidental:/^(--(reporter|workers|retries|shard|trace|quiet|forbid-only|fail-on-flaky-tests)|-j$)/,watching:["--ui","--debug","--hea\
ded"],updating:["-u","--update-snapshots"],byHistory:["--only-changed"]},Oe=/\b(channel|executablePath|connectOptions)\b/,Me=/\b(page|browser|context|mount)\b/,Pe={...f.KA,id:"playwright",name:"Playwr\
ight",hooked:!0,tiers:["e2e"],programs:["playwright"],evidence:["test-results/**/*.{png,webm,zip}"],read(u,P){if(u.args[0]!=="test")return null;const R=(0,f.fY)(u.args,Ee,1),x=(0,f.iE)(R),W=(0,c.iw)((0,c.
vL)(u,me,P),"testDir"),N=(0,a.Lt)(u.args,"--ui","--debug","--headed")?"opens a window":R.unfit;return{...R,unfit:N,role:"e2e",selects:x.length>0||(0,a.Lt)(u.args,"-c","--config")?x:W}},propose:(0,p.m)(
{command:["playwright","test"],tier:"e2e",config:me}),lacks({call:u,project:P},R){const{machine:x,repo:W}=R,N=x.variable("PLAYWRIGHT_BROWSERS_PATH")??`${(0,v.nF)(x)}/ms-playwright`;if(N==="0"||x.exists(
N)||Oe.test((0,c.vL)(u,me,R)))return null;const H=P?.testFiles()??[];return H.length>0&&!H.some(re=>Me.test(W.read(re)??""))?null:{what:"Playwright's browsers, which are not installed",remedy:`Run \`${(0,te.
jt)([...(0,M.C6)(P?.packageManager??null),"playwright","install","--with-deps"])}\` in an earlier step.`}},reproduce:s(["playwright","test"],{narrow:({name:u})=>["-g",(0,oe.K)(u)],shortFilters:["-g","\
-u"]})},$e={valued:["-f","--filter","-m","--module","-r","--reporter","--require","--seed"],incidental:/^(-r|--reporter|--seed)$/,watching:["-w","--watch"]},Te={...f.KA,id:"qunit",name:"QUnit",main:/\/qunit\/bin\/qunit\.js$/,
programs:["qunit"],read:({args:u})=>(0,f.fY)(u,$e),propose:(0,p.m)({command:["qunit"]}),reproduce:s(["qunit"])},De={valued:["-R","--reporter","-t","--timeout","-j","--jobs","--coverage-report","--node\
-arg","-g","--grep"],incidental:/^(--.*(coverage|reporter|timeout|jobs|color|bail)|--(100|cov)$|-[RtjJbcC])/,updating:["--snapshot"]},Ce={...f.KA,id:"tap",name:"node-tap",main:/\/tap\/(bin\/run\.js|dist\/esm\/run\.mjs)$/,
hooked:!0,runsOnImport:!0,tiers:["unit","coverage"],programs:["tap"],thresholdMissed:/^(# )?ERROR: (incomplete \w+ coverage|Coverage for \w+ .* does not meet)/,read({args:u}){if(/^(report|build|plugin|list)$/.
test(u[0]??""))return{role:"idle"};const P=(0,a.Lt)(u,"--disable-coverage","--no-coverage","--no-cov");return{...(0,f.fY)(u,De,u[0]==="run"?1:0),measures:!P&&(0,a.Lt)(u,"--coverage","--cov","--100","-\
-coverage-report","--check-coverage"),threshold:u.includes("--100")?100:null}},propose:(0,p.m)({command:["tap"],config:{files:/^\.taprc$/,key:"tap"}}),reproduce:s(["tap"])},je={...f.KA,id:"tape",name:"\
tape",main:/\/tape\/bin\/tape$/,hooked:!0,runsOnImport:!0,programs:["tape"],read:({args:u})=>(0,f.fY)(u,{valued:["-r","--require","-i","--ignore"],incidental:/^--strict$/}),reproduce:s(["tape"])},Le={
valued:["-r","--require","-i","--ignore","-C","--cwd"],incidental:/^(--bail|--color|-[bc])$/},Re={...f.KA,id:"uvu",name:"uvu",main:/\/uvu\/bin\.js$/,runsOnImport:!0,programs:["uvu"],read({args:u}){const P=(0,f.
fY)(u,Le);return{...P,selects:P.selects?.slice(0,1)}},propose:(0,p.m)({command:["uvu"]}),reproduce:({file:u})=>u===null?null:["node",u]},pe={files:/^vitest\.(config|workspace)\.([cm]?[jt]s|json)$/},we={
files:/^vite\.config\.[cm]?[jt]s$/},he={valued:`-c --config -r --root --dir --project -t --testNamePattern --reporter --outputFile --environment --mode
    --pool --shard --exclude --maxWorkers --retry --bail --testTimeout --coverage.reporter`.split(/\s+/),incidental:/^--(no-)?(coverage|run$|reporter|outputFile|silent|color|passWithNoTests|bail|shard|maxWorkers|logHeapUsage|watch$)/,
watching:["--watch","-w","--ui"],updating:["-u","--update"],byHistory:["--changed"]},_e=["v8","istanbul","c8"].map(u=>`@vitest/coverage-${u}`),ve=["--coverage","--coverage.enabled"],Ae=[{...f.KA,id:"v\
itest",name:"Vitest",main:/\/vitest\/vitest\.mjs$/,hooked:!0,tiers:["unit","coverage"],programs:["vitest","ng"],thresholdMissed:/^ERROR: Coverage for \w+ .* does not meet/,read(u,P){const[R="",...x]=u.
args;if(u.program==="ng"&&(R!=="test"||!/unit-test|vitest/.test((0,G.q)(u,P))))return null;if(/^(bench|list|init|related)$/.test(R))return{role:"other"};const W=(0,c.vL)(u,pe,P)||((0,c.k$)(u.directory,
we,P)?.text??""),N=/\bcoverage["']?\s*:\s*\{(?:[^{}]|\{[^{}]*\})*/.exec(W)?.[0]??"",H=(0,f.fY)(u.args,he,/^(run|watch|dev)$/.test(R)||u.program==="ng"?1:0);if(R==="typecheck"||(0,a.Lt)(u.args,"--typec\
heck.only"))return{...H,role:"typecheck"};const Z=u.args.some(re=>/^--(no-coverage|coverage(\.enabled)?=false)$/.test(re));return{...H,.../^(watch|dev)$/.test(R)?{unfit:"watches",instead:["run",...x]}:
{},selects:(0,f.iE)(H),reaches:de(u,{config:W,operands:H.selects??[]},P),measures:!Z&&((0,a.Lt)(u.args,...ve)||(0,c.Mp)(N,"enabled")),threshold:/\b100["']?\s*:\s*true/.test(N)?100:(0,c.Ti)(N),env:R===
"run"?void 0:{CI:"true"}}},propose:(0,p.m)({command:["vitest","run"],config:pe,coverage:{flag:"--coverage",setting:/\bthresholds\b/}}),lacks({call:u,project:P},{machine:R}){const x=W=>P?P.declares(W)||
P.hasPackage(W):R.exists(`node_modules/${W}`);return!(0,a.Lt)(u.args,...ve)||_e.some(x)?null:{what:"a coverage provider, which is not in package.json",remedy:`Add ${_e[0]} to devDependencies.`}},reproduce:s(
["vitest","run"],{narrow:u=>["-t",(0,f.PH)(u).slice(1)],shortFilters:["-t","-u","-w"]}),onlyMembers:(0,f.Fu)(he,["run"])},F,ie,q,n,Ce,je,Re,U,Te,fe,g,I.Vs,Pe,C]}),22416:((V,A,t)=>{t.d(A,{ES:()=>E,Mp:()=>d,
Ti:()=>r,eR:()=>i,iw:()=>s,k$:()=>T,vL:()=>h});var p=t(91933),_=t(68795),a=t(69725),M=t(87890);const f=/^\s*(\/\/|#).*$|^\s*\/\*[\s\S]*?\*\//gm;function T(e,n,o){const c=(0,a.Ed)(o,e,n.files);if(c)return E(
c,o);const l=n.key===void 0?void 0:(0,M.MU)(e,o)[n.key];return l===void 0?null:{file:(0,p.uJ)(e,"package.json"),text:JSON.stringify(l)}}function E(e,{repo:n}){return{file:e,text:(n.read(e)??"").replace(
f,"")}}function h({args:e,directory:n},o,c){const l=(0,_.y6)(e,...o.flags??["--config","-c"]);return(l?E((0,p.uJ)(n,l),c):T(n,o,c))?.text??""}function i({file:e},n,{repo:o}){const c=`configures ${n}`;
return e.endsWith("package.json")?(0,a.VM)(o,e,{text:new RegExp(`"${n}\\w*"\\s*:\\s*[{"](?![~^\\d])`,"i"),what:c}):{file:e,line:null,what:c}}function d(e,n){return new RegExp(`\\b${n}["']?\\s*[:=]\\s*tr\
ue`).test(e)}function r(e){const[,n]=/\blines["']?\s*[:=]\s*["']?(\d+(?:\.\d+)?)/.exec(e)??[];return n===void 0?null:Number(n)}function s(e,n){return[...e.matchAll(new RegExp(`\\b(?:${n})["']?\\s*:\\s*(\
\\[(?:"[^"]*"|'[^']*'|[^\\]"'])*\\]|"[^"]*"|'[^']*')`,"g"))].flatMap(([,c=""])=>[...c.matchAll(/["'`]([^"'`]*)["'`]/g)].map(([,l=""])=>l))}}),87890:((V,A,t)=>{t.d(A,{MU:()=>E,Xq:()=>T,dP:()=>s,f2:()=>h,
hk:()=>i,n7:()=>r});var p=t(91933),_=t(16123),a=t(69869),M=t(72584),f=t(69725);const T=/^deno\.jsonc?$/,E=(0,f.th)((e,n)=>n.namesIn(e).includes("package.json")?(0,a.V)(n.repo,(0,p.uJ)(e,"package.json"))?.
data??{}:{}),h=(0,f.th)((e,n)=>Object.keys((0,_.af)(E(e,n),"scripts")));function i(e){return["dependencies","devDependencies"].flatMap(n=>Object.keys((0,_.af)(e,n)))}function d(e,n){const o=E(e,n),c=O=>(0,f.
Ed)(n,e,O)??"",[l,g,v]=[/^pnpm-workspace\.yaml$/,/^lerna\.json$/,T].map(c),m=[...(0,_.i1)((0,_.fK)(o,"workspaces","packages")??o.workspaces),...l?(0,_.i1)((0,M.g)(n.repo,l)?.data,"packages"):[],...g?(0,_.
i1)((0,a.V)(n.repo,g)?.data,"packages"):[],...v?(0,_.i1)((0,a.A)(n.repo,v)?.data,"workspace"):[]];return m.length===0?[]:(v?["package.json","deno.json","deno.jsonc"]:["package.json"]).flatMap(O=>n.directoriesWith(
O,m,e))}const r=(0,f.th)((e,n)=>{const o=d(e,n).filter(l=>l!==e),c=l=>(0,_.$6)(E(l,n),"name")??l;return new Map(o.map(l=>[l,{directory:l,name:c(l)}]))});function s(e,n){return(0,f.Gw)(e).find(o=>r(o,n).
has(e))??e}}),76893:((V,A,t)=>{t.d(A,{$D:()=>n,Wm:()=>s,XL:()=>c,di:()=>e,rx:()=>r,vL:()=>o});var p=t(73024),_=t.n(p),a=t(76760),M=t.n(a),f=t(17141),T=t(69364),E=t(99768),h=t(57583);const i=["PYTEST_C\
URRENT_TEST","JEST_WORKER_ID","VITEST","NODE_TEST_CONTEXT","NEXTEST"];function d({env:l}){return[h.gh,...i.filter(g=>!l[g])]}function r(l){return{shard:(0,f.LF)(l,"shard")??null,only:(0,f.LF)(l,"tests")?.
selectors??null,files:(0,f.LF)(l,"files")?.files??null}}function s(l){return l.kind==="all"?l.selection:void 0}function e(l,g){const{scratch:v,results:m,scope:$}=g,O=(0,a.join)(v,`tiergate-${l}`);(0,p.
mkdirSync)(O,{recursive:!0});const D={results:m,markers:d(g),...r($),selection:s($)?.folder};return(0,p.writeFileSync)((0,a.join)(O,"settings.json"),JSON.stringify(D)),O}function n(l,g){const v=e(l,g);
return(0,E.mo)((0,a.join)(g.assets,l),v),v}function o(l,g,{env:v}){const m=(0,T.or)(v,l),$=v[m]?v[m].split(a.delimiter):[];return{[m]:[g,...$.filter(O=>(0,a.basename)(O)!==(0,a.basename)(g))].join(a.delimiter)}}
function c(l,g){(0,p.writeFileSync)((0,a.join)(l,"settings.txt"),[g.results,...d(g)].join(`
`))}}),73725:((V,A,t)=>{t.d(A,{JZ:()=>n,_A:()=>d,gf:()=>e});var p=t(73024),_=t.n(p),a=t(76760),M=t.n(a),f=t(80144),T=t(26696),E=t(76893),h=t(57583);function i(o,c,{env:l}){const g=Object.entries(l).filter(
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
`}function d(o){return`echo '{}' >${o}${h.v6}
  "\${0##*/}" "$@"
  tiergate_code=$?
  echo "{\\"exitCode\\":$tiergate_code}" >>${o}${h.v6}
  exit $tiergate_code`}function r(o,c,l){const g={},v=l.map((m,$)=>{if(/^[ -~]*$/.test(m))return`"${m.replaceAll("%","%%")}"`;const O=`TIERGATE_SHIM_${c.toUpperCase()}_${$}`;return g[O]=m,`"%${O}%"`});
return(0,p.writeFileSync)((0,a.join)(o,`${c}.cmd`),`@${v.join(" ")} %*\r
`),g}function s(o,{directory:c,env:l}){return(0,T.l)(c,l).which(o)}function e({name:o,programs:c,body:l},g){const v=c.filter($=>s($,g));if(process.platform==="win32"||v.length===0)return{};const m=(0,E.
di)(o,g);for(const $ of v)(0,p.writeFileSync)((0,a.join)(m,$),i(o,l,g),{mode:493});return(0,E.vL)("PATH",m,g)}function n({program:o,script:c,word:l},g){const v=s(o,g),m=process.platform==="win32";if(!v||
m&&!/\.exe$/i.test(v))return{};const $=`shim-${o}`,O=(0,E.di)($,g),D=[process.execPath,(0,a.join)(g.assets,c),(0,a.join)(O,"settings.json"),o],I=`case $* in ${l?`*${(0,f.XW)(l)}*`:"*"}) exec ${(0,f.jt)(
D)} "$@" ;; esac`;return(0,p.writeFileSync)((0,a.join)(O,o),i($,I,g),{mode:493}),{...m&&r(O,o,D),...(0,E.vL)("PATH",O,g)}}}),57583:((V,A,t)=>{t.d(A,{Ic:()=>a,gh:()=>_,hj:()=>p,nQ:()=>M,v6:()=>f});const p=[
"files","tests","retry","shard"],_="TIERGATE_INSIDE_RUNNER",a="keep-environment",M=".spare.xml",f=".process"}),67053:((V,A,t)=>{t.d(A,{h:()=>T,s:()=>h});var p=t(14006),_=t.n(p),a=t(24307),M=t(91933),f=t(
69725);function T(i,d,r){const s=new Set(d.filter(n=>!r(n)).flatMap(f.Gw));if(s.size===0)return[];const e=new Set(d.flatMap(n=>(0,f.Gw)(n).findLast(o=>!s.has(o))??[]));return e.size>0?[...e].map(n=>(0,M.
iZ)(i,n)):["(none)"]}const E=(0,a.y3)(i=>_()(i,{dot:!0}));function h(i,d,r){return d?.length?d.some(s=>{const e=(0,M.uJ)(r,s);return(0,M.UO)(e,i)||E(e)(i)}):!0}}),14291:((V,A,t)=>{t.d(A,{SB:()=>M,V9:()=>c,
VS:()=>o,pR:()=>f});var p=t(38005),_=t(21622);const a={branch:"branches",method:"functions",class:"classes",break:"mutants"};function M(l){const g=l.toLowerCase();return a[g]??(g.endsWith("s")?g:`${g}\
s`)}function f(l){return Math.round(l*1e4)/100}const T=/(?:^|(?<=\s))(?:#|\/\/ ).*|<!--[^]*?-->/gm,E=String.raw`["']?(?<figure>\d*\.?\d+%?|\$[({]?[\w.]+|\{\{|[A-Za-z_][\w.]*)`,h="(?<metric>lines|branc\
hes|functions|statements|regions)";function i(l,g="lines",v){return{pattern:new RegExp(l+E,"g"),metric:g,scale:v}}const d=l=>l<=1?f(l):l,r=[i(`--(?:cov-)?fail-under(?:-${h})?[= ]+`),i(String.raw`\bfail_under *[=:] *`),
i(String.raw`\b(?:c8|nyc)\b.{0,300}?--(?<metric>lines)[= ]+`),...["branches","functions","statements"].map(l=>i(String.raw`\b(?:c8|nyc)\b.{0,300}?--${l}[= ]+`,l)),i(String.raw`--(?:test-coverage-|coverage\.thresholds\.)${h}[= ]+`),
i(String.raw`(?<=^|\n)coverageThreshold *= *(?=[\d.])`,"lines",d),i(String.raw`(?<=(?:^|\n)coverageThreshold *= *\{.{0,100})\b(?<metric>line|function|statement)s? *= *`,"lines",d),i(String.raw`\bminimum_coverage(?:_by_(?<scope>file))?(?:[ (]+|": *)(?!\w+:)`),
i(String.raw`\b(?<metric>line|branch):(?<=\bminimum_coverage(?:_by_(?<scope>file))?\b.{0,80}) *`),i(String.raw`\bsummary: *\[\s*threshold: *`),i(String.raw`--coverage\b.{0,100}--min[= ]`),i("(?:[-/]p:\
Threshold=|<Threshold(?: [^>]*)?>)"),i(String.raw`\b(?:minBound\(|minValue *= *)`),i('(?:--min-msi[= ]|"minMsi": *)',"mutants"),i('(?:--min-covered-msi[= ]|"minCoveredMsi": *)',"covered mutants"),i(String.
raw`\bmutationThreshold(?:>| *= *|\.set\()`,"mutants"),i("--max-warnings[= ]","warnings",l=>-l)],s=/<limit\b[^>]*>[^]{0,600}?<\/limit>|\blimit *\{[^{}]*\}/g,e=new RegExp(String.raw`\bminimum(?:>\s*| *= *(?:BigDecimal\()?)${E}`);
function n(l,g,v){if(/^[\d.]/.test(l))return{figure:parseFloat(l),offset:g};const m=(0,p.K)(l.replace(/^\$[({]?/,"")),$=new RegExp(String.raw`(?<![\w./-])${m}(?: *(?:[:?]?=|:) *["']?|>)(\d*\.?\d+)`).exec(
v);return{figure:Number($?.[1]),offset:$?.index??g}}function o(l){return c("",l).find(({metric:g,scope:v})=>g==="lines"&&v==="")?.value||null}function c(l,g){const v=g.replace(T,_.q),m=(D,{metric:C,scale:I=Number},j=0)=>{
const{figure:U="",metric:G,scope:K=""}=D.groups??{},{figure:z,offset:J}=n(U,j+D.index+D[0].length,v);return{metric:G?M(G):C,scope:K,value:I(z),isIndirect:!/^[\d.]/.test(U),file:l,line:(0,_.m)(v,J)}},$=[
...v.matchAll(s)].flatMap(({0:D,index:C})=>{const I=e.exec(D),j=M(/\bcounter\W+(\w+)/.exec(D)?.[1]??"instruction");return I?m(I,{metric:j,scale:d},C):[]}),O=[...v.matchAll(/\b(?:c8|nyc|tap)\b.{0,300} --100\b/g)].
flatMap(({index:D})=>["lines","branches","functions","statements"].map(C=>({metric:C,scope:"",value:100,file:l,line:(0,_.m)(v,D)})));return[...r.flatMap(D=>[...v.matchAll(D.pattern)].map(C=>m(C,D))),...$,
...O]}}),1099:((V,A,t)=>{t.d(A,{Cn:()=>E,IZ:()=>a,OC:()=>T,PZ:()=>M,Tz:()=>_,_m:()=>f,c$:()=>p});function p(h){return!/[$`]/.test(h)}function _({directory:h},i){return i.filter(d=>d.call?.directory===
h&&d.reading?.role!=="other"&&!d.reading?.unfit)}function a(h){const i=h.filter(({inCi:d})=>d);return[i.filter(({hasServices:d})=>!d),i].find(d=>d.length>0)??h}function M(h,i){const[d=[],...r]=h.filter(
({inCi:s})=>s).map(({call:s})=>i(s.args));return d.filter(s=>p(s)&&r.every(e=>e.includes(s)))}function f(h,i){return _(h,i).find(({call:d})=>d.args.every(p))}function T(...h){return h.flatMap(i=>i||[]).
slice(0,1)}function E(h,i){return h?{file:h,line:null,what:i}:null}}),26696:((V,A,t)=>{t.d(A,{Y:()=>i,l:()=>h});var p=t(73024),_=t.n(p),a=t(76760),M=t.n(a),f=t(31650),T=t(69364),E=t(76115);function h(d,r){
return{platform:process.platform,which:s=>(0,E.Kp)(s,{env:r,directory:d}),exists:s=>(0,p.existsSync)((0,a.resolve)(d,s)),list:s=>(0,f.wX)((0,a.resolve)(d,s)).sort(),read:s=>(0,f.EW)((0,a.resolve)(d,s)),
variable:s=>(0,T.bv)(r,s)}}const i={platform:process.platform,which:d=>`/usr/bin/${d}`,exists:()=>!0,list:()=>[],read:()=>null,variable:()=>"set"}}),69869:((V,A,t)=>{t.d(A,{A:()=>h,V:()=>E});var p=t(36765),
_=t(21622),a=t(40618);const M=/("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;function f(i,d){let r=0,s=0,e=0;for(const{0:n,1:o,2:c,index:l}of i.matchAll(M)){if(o===void 0&&(r+="[{".includes(n)?1:-1),s===d.length||
c&&r<=s)break;o&&c&&r===s+1&&JSON.parse(o)===d[s]&&(s++,e=l)}return(0,_.m)(i,e)}function T(i){return{data:JSON.parse(i),lineOf:d=>f(i,d)}}const E=(0,a.r)(T),h=(0,a.r)(i=>T((0,p.A)(i,{trailingCommas:!0})))}),
40618:((V,A,t)=>{t.d(A,{r:()=>M});var p=t(28734),_=t(16123);function a(f,T){try{const{data:E,lineOf:h}=T();if(E!==null&&!(0,_.bI)(E))throw new Error("Its top level is not a table of keys and values");
return{path:f,data:E??{},error:null,lineOf:(...i)=>h(i)}}catch(E){const[h=""]=(0,p.messageOf)(E).split(`
`);return{path:f,data:{},error:h.replace(/[.:]$/,""),lineOf:()=>1}}}function M(f){const T=new WeakMap;return(E,h)=>{const i=T.get(E)??new Map;if(T.set(E,i),!i.has(h)){const d=E.read(h);i.set(h,d===null?
null:a(h,()=>f(d)))}return i.get(h)??null}}}),72584:((V,A,t)=>{t.d(A,{g:()=>T});var p=t(38815),_=t(21622),a=t(40618);const M=1e4;function f(E,h){let i=E.contents,d=0;for(const r of h){(0,p.Vj)(i)&&(i=
i.resolve(E));const s=(0,p.jh)(i)?i.items.find(n=>(0,p.jn)(n.key)&&String(n.key.value)===r):null;i=(0,p.oP)(i)?i.get(r,!0):s?.value;const e=s?.key??i;if(!(0,p.Ll)(e))break;d=e.range?.[0]??d}return d}const T=(0,a.
r)(E=>{const h=(0,p.hR)(E,{merge:!0,uniqueKeys:!1,logLevel:"silent"}),[i]=h.flatMap(({errors:r})=>r);if(i)throw i;const d=h.findLast(({contents:r})=>!(0,p.jn)(r)||r.value!==null);return{data:d?.toJS({
maxAliasCount:M})??null,lineOf:r=>d?(0,_.m)(E,f(d,r)):1}})}),76115:((V,A,t)=>{t.d(A,{GO:()=>r,Kp:()=>i,yX:()=>d});var p=t(73024),_=t.n(p),a=t(76760),M=t.n(a),f=t(69364);function T(s){try{if(!(0,p.statSync)(
s,{throwIfNoEntry:!1})?.isFile())return"missing"}catch{return"missing"}try{return(0,p.accessSync)(s,p.constants.X_OK),"executable"}catch{return"not-executable"}}function E(s,e){return s.includes("/")||
e==="win32"&&s.includes("\\")}function h(s,{env:e,directory:n,platform:o=process.platform}){const c=E(s,o)?["."]:(0,f.zU)(e,o);if(o!=="win32")return c.map(m=>a.posix.resolve(n,m,s));const g=((0,f.bv)(
e,"PATHEXT",o)??".COM;.EXE;.BAT;.CMD").toLowerCase().split(";").filter(Boolean).map(m=>s+m);return[a.win32.extname(s)?[s,...g]:g,[s]].flatMap(m=>c.flatMap($=>m.map(O=>a.win32.resolve(n,$,O))))}function i(s,e){
const{kindOf:n=T,platform:o=process.platform}=e;return o==="win32"&&/^(ba)?sh(\.exe)?$/i.test(s)?r(e):h(s,e).find(c=>n(c)==="executable")??null}function d(s,e){const{kindOf:n=T,platform:o=process.platform}=e;
return h(s,e).some(c=>n(c)==="not-executable")?`\`${s}\` is not executable: give it the permission with \`chmod +x\`.`:/\s/.test(s)?`\`${s}\` was not found: in a list, each argument is an item of its o\
wn.`:E(s,o)?`\`${s}\` does not exist.`:`\`${s}\` was not found on PATH.`}function r(s){const{env:e,platform:n=process.platform}=s,o=m=>m.reduce(($,O)=>$??i(O,s),null);if(n!=="win32")return o(["bash","\
/bin/bash","sh"]);const c=i("git",s),l=(0,f.bv)(e,"ProgramFiles",n)??"C:\\Program Files",g=(0,f.zU)(e,n).filter(m=>!/\\(?:system32|windowsapps)\\?$/i.test(m)),v=[...c?[a.win32.join(c,"..","..","bin")]:
[],a.win32.join(l,"Git","bin"),...g];return o(v.map(m=>a.win32.join(m,"bash.exe")))}})};
