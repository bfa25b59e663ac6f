export const id=4049,ids=[4049,6123],modules={20883:((ae,J,l)=>{l.d(J,{e:()=>L});const L=["PASS","FAIL","ERROR","SKIP"]}),53159:((ae,J,l)=>{l.d(J,{Q:()=>F,T:()=>V});const L=/thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm,
A=/\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/,K=/^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m,G=/^note: test did not panic as expected at (.+):(\d+):\d+$/m;
function V(N){return/thread '([^']*)'(?: \(\d+\))? panicked at /.exec(N)?.[1]}function F(N){const w=N.trim()||void 0,d=[...N.matchAll(L)].at(-1),v=N.lastIndexOf(`
Error: `)+1;if(!d||v>d.index){const[,U,ee]=G.exec(N)??[];return{message:N.slice(v).trim()||void 0,stack:w,file:U,failedLine:ee?Number(ee):void 0}}const[E,T,i,I]=d,g=(T??N.slice(d.index+E.length).split(
A,1)[0]??"").trim(),[,B,Z]=/left == right/.test(g)&&K.exec(g)||[];return{message:g,stack:w,expected:Z,actual:B,file:i,failedLine:Number(I)}}}),33974:((ae,J,l)=>{l.d(J,{A:()=>Ke,F:()=>$e});var L=l(39600),
A=l(6644);const K=[{heading:/^Name +Stmts +Miss /,row:/^(?<name>\S(?:.*?\S)??) +(?<total>\d+) +(?<missed>\d+) +(?:\d+ +)*[\d.]+%/},{heading:/^File +Lines +Exec +Cover/,row:/^(?<name>\S+) +(?<total>\d+) +(?<covered>\d+) +[\d.]+%/},
{heading:/^Filename +Regions .* Lines +Missed Lines/,row:/^(?<name>\S+)(?: +\d+ +\d+ +\S+){2,3}? +(?<total>\d+) +(?<missed>\d+) +\S+(?: +\d+ +\d+ +\S+)?\s*$/}];function G(S,a){let c;const p=new Map;function O(k){
if(c=void 0,k.total!==0&&(S({metric:"lines",...k,percent:k.covered*100/k.total}),(0,A.XN)([...p.values()],({total:D})=>D)===k.total))for(const[D,z]of p)a({kind:"file-coverage",format:"console",file:D,
counts:z})}return k=>{const D=K.find(({heading:Ee})=>Ee.test(k));D&&p.clear(),c=D??c;const{name:z,total:se,missed:le,covered:oe}=c?.row.exec(k)?.groups??{};if(!z)return;const fe={total:Number(se),covered:oe?
Number(oe):Number(se)-Number(le)};z==="TOTAL"?O(fe):p.set(z,fe)}}const V=String.raw`(?<percent>\d+(?:\.\d+)?) ?%`,F=String.raw`(?<covered>\d+) ?(?:/|of|out of) ?(?<total>\d+)`,w=[{source:String.raw`^\s*(?:[Ll]ines[ .]*|Line [Cc]overage): +${V} +\( *${F}`},
{source:String.raw`(?:^Line coverage:|\.) ${F} (?:LOC )?\(${V}\)(?: covered|$)`},{source:String.raw`^${V} coverage, ${F} lines covered`},{source:String.raw`^[\s|]*${V} \| Total\b`},{source:String.raw`^(?:\[TOTAL\]|\s+Total:|application line coverage:) +${V}\s*$`},
{source:String.raw`^total:\s+\(statements\)\s+${V}`,metric:"statements"},{source:String.raw`(?:^|\t)coverage: ${V} of statements`,metric:"statements",ofPart:!0}].map(({source:S,...a})=>({pattern:new RegExp(
S),...a}));function d(S){if(!S.includes("%"))return null;for(const{pattern:a,metric:c="lines",ofPart:p}of w){const{percent:O,covered:k,total:D}=a.exec(S)?.groups??{};if(!O)continue;const z=D?{covered:Number(
k),total:Number(D)}:{};return{metric:c,percent:Number(O),ofPart:p,...z}}return null}const v=/^(% lines|line %|line)$/i,E=/^(all files|total)$/i;function T(S){let a=null;function c(){a&&a.files>0&&a.percent>=
0&&S({metric:"lines",percent:a.percent}),a=null}return{line(p){if(!p.includes("|"))return/[-+]{3}/.test(p)?void 0:c();const O=p.replace(/^[#ℹ]?\s*\|?/,"").split("|").map(D=>D.trim()),k=O.findIndex(D=>v.
test(D));if(k>0)c(),a={column:k,percent:NaN,files:0};else if(a){const D=parseFloat(O[a.column]??"");E.test(O[0]??"")?a.percent=D:D>=0&&(a.files+=1)}},end:c}}function i(S){return(0,L.P)(()=>{const a=[],
c=k=>{a.push(k)},p=T(c),O=G(c,S);return{line(k){p.line(k),O(k);const D=d(k);D&&c(D)},end(){p.end();for(const{metric:k,percent:D,covered:z,total:se}of I(a))S({kind:"coverage-total",metric:k,percent:D,covered:z,
total:se})}}})}function I(S){const a=S.filter(({total:k})=>k!==void 0),c=({percent:k})=>a.some(D=>Math.abs(D.percent-k)<.1),p=[...a,...S.filter(k=>!c(k))],O=p.filter(({ofPart:k})=>!k);return O.length>
0?O:p}var g=l(16123);class B{format;file;lines=new Map;functions=[];branches=[];constructor(a,c){this.format=a,this.file=c}line(a,c){U(a)&&!this.lines.get(a)&&this.lines.set(a,c)}function(a){U(a.line)&&
this.functions.push(a)}branch(a){U(a.line)&&this.branches.push(a)}branchCounts(a,c,p){for(let O=0;O<Math.min(c+p,Z);O++)this.branch({line:a,name:String(O),ran:O<c})}build(){const{format:a,file:c,lines:p,
functions:O,branches:k}=this;return{kind:"file-coverage",format:a,file:c,lines:p,functions:O,branches:k}}}const Z=1e3;function U(S){return Number.isInteger(S)&&S>0}const ee={id:"coverage-py",kind:"cov\
erage",recognises:S=>(0,g.bI)((0,g.fK)(S,"files"))&&(0,g.fK)(S,"totals","num_statements")!==void 0,read(S,a){for(const[c,p]of Object.entries((0,g.af)((0,g.fK)(S,"files"))))a(W(c,(0,g.af)(p)))}};function W(S,a){
const c=new B("coverage-py",S),p=new Set(ce(a.excluded_lines));for(const z of ce(a.executed_lines))p.has(z)||c.line(z,!0);for(const z of ce(a.missing_lines))c.line(z,!1);for(const[z,se]of[["executed_b\
ranches",!0],["missing_branches",!1]])for(const[le=0,oe]of(0,g.c3)(a[z]).map(ce))c.branch({line:le,name:`${oe}`,ran:se});for(const[z,se]of Object.entries((0,g.af)(a.functions))){const[le]=ce((0,g.fK)(
se,"missing_lines")),[oe]=ce((0,g.fK)(se,"executed_lines")),fe=Math.min(le??1/0,oe??1/0);z===""||fe===1/0||c.function({name:z,line:(0,g.rl)((0,g.fK)(se,"start_line"))??fe,ran:oe!==void 0})}const O=c.build(),
k=(0,g.rl)((0,g.fK)(a.summary,"covered_lines")),D=(0,g.rl)((0,g.fK)(a.summary,"num_statements"));return k===void 0||D===void 0||O.lines?.size===D?O:{...O,lines:void 0,counts:{covered:k,total:D}}}function ce(S){
return(0,g.c3)(S).map(Number)}function he(S){let a=null;return{open(c,{path:p="",lineNumber:O,covered:k,branchesToCover:D="0",coveredBranches:z="0"}){if(c==="file"&&(a=new B("sonar-generic",p)),c!=="l\
ineToCover")return;const[se,le]=[Number(O),Number(z)];a?.line(se,k==="true"||k==="1"),a?.branchCounts(se,le,Number(D)-le)},close(c){c==="file"&&a&&S(a.build())}}}function pe(S){const a=[];let c=null,p=null;
function O({number:k,hits:D,"condition-coverage":z=""}){const se=Number(k),le=Number(D)>0;if(p){p={name:p.name,line:Math.min(p.line,se),ran:p.ran||le};return}c?.line(se,le);const[,oe,fe]=/\((\d+)\/(\d+)\)/.
exec(z)??[];fe&&c?.branchCounts(se,Number(oe),Number(fe)-Number(oe))}return{open(k,D){k==="line"?O(D):k==="method"?p={name:D.name??"",line:1/0,ran:!1}:k==="class"&&(c=new B("cobertura",D.filename??D.name??
""))},close(k,D){k==="source"&&D.trim()?a.push(D.trim()):k==="method"&&p?(c?.function(p),p=null):k==="class"&&c&&(S({...c.build(),sources:a}),c=null)}}}function ue(S){let a=null,c={covered:0,total:0},
p=!1;return{open(O,k){if(O==="testproject")p=!0;else if(O==="file"&&!p)a=new B("clover",k.path??k.name??""),c={covered:0,total:0};else if(O==="metrics"){const D=Number(k.statements);D>=c.total&&(c={covered:Number(
k.coveredstatements)||0,total:D})}else O==="line"&&a&&te(a,k)},close(O){O==="testproject"&&(p=!1),!(O!=="file"||!a)&&(S({...a.build(),counts:c}),a=null)}}}function te(S,a){const{num:c,type:p,count:O,name:k,
signature:D}=a,z=Number(c),se=Number(O)>0;p==="method"?S.function({line:z,ran:se,name:k??D??""}):O!==void 0?S.line(z,se):(S.branch({line:z,name:"true",ran:Number(a.truecount)>0}),S.branch({line:z,name:"\
false",ran:Number(a.falsecount)>0}))}const y={id:"clover",kind:"coverage",recognises:(S,a)=>S==="coverage"&&!("line-rate"in a)&&("generated"in a||"clover"in a),start:ue},P={id:"sonar-generic",kind:"co\
verage",recognises:(S,{version:a,...c})=>S==="coverage"&&a==="1"&&Object.keys(c).every(p=>/^(xmlns|xsi)\b/.test(p)),start:he},_={id:"cobertura",kind:"coverage",recognises:(S,a)=>S==="coverage"&&![y,P].
some(c=>c.recognises(S,a)),start:pe};var Y=l(76372);const q=/^mode: (set|count|atomic)$/,M=/^(.+):(\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/,f={id:"go-cover",kind:"coverage",recognises:S=>q.test(S.find(a=>a.trim()!==
"")?.trim()??""),start(S){const a=new Map;return{line(c){const p=c.trim();if(p===""||q.test(p))return;const[,O,k,D,z]=M.exec(p)??[];if(!O||!k)throw new Y.s("is a Go coverage profile with a cut or dama\
ged line");const se=a.get(O)??new Map,le=Number(z)>0||se.get(k)?.covered===!0;a.set(O,se.set(k,{span:k,statements:Number(D),covered:le}))},end(){for(const[c,p]of a)S({kind:"file-coverage",format:"go-c\
over",file:c,blocks:[...p.values()]})}}}},h={id:"istanbul",kind:"coverage",recognises:S=>(0,g.bI)(R(Object.values((0,g.af)(S))[0]).statementMap),read(S,a){for(const[c,p]of Object.entries((0,g.af)(S)))
a($(c,R(p)))}},b={id:"istanbul-summary",kind:"coverage",recognises:S=>Q((0,g.fK)(S,"total"))!==null,read(S,a){for(const[c,p]of Object.entries((0,g.af)(S))){const O=Q(p);O?.total&&a(c!=="total"?{kind:"\
file-coverage",format:"istanbul-summary",file:c,counts:O}:{kind:"coverage-total",metric:"lines",...O,percent:O.covered*100/O.total})}}};function R(S){return(0,g.af)((0,g.fK)(S,"data")??S)}function $(S,a){
const c=new B("istanbul",(0,g.b6)(a.path)??S);for(const[p,O]of Object.entries((0,g.af)(a.statementMap)))c.line(C(O),Number((0,g.fK)(a.s,p))>0);for(const[p,O]of Object.entries((0,g.af)(a.fnMap))){const k=C(
(0,g.fK)(O,"decl")??(0,g.fK)(O,"loc"));c.function({line:k,name:(0,g.b6)((0,g.fK)(O,"name"))??p,ran:Number((0,g.fK)(a.f,p))>0})}for(const[p,O]of Object.entries((0,g.af)(a.branchMap))){const k=C((0,g.fK)(
O,"loc"))||Number((0,g.fK)(O,"line"));(0,g.c3)((0,g.fK)(a.b,p)).forEach((D,z)=>c.branch({line:k,name:`${p},${z}`,ran:Number(D)>0}))}return c.build()}function C(S){return Number((0,g.fK)(S,"start","lin\
e"))}function Q(S){const a=(0,g.rl)((0,g.fK)(S,"lines","covered")),c=(0,g.rl)((0,g.fK)(S,"lines","total"));return a===void 0||c===void 0?null:{covered:a,total:c}}const ne={id:"jacoco",kind:"coverage",
recognises:(S,a)=>S==="report"&&"name"in a,start:S=>new ie(S)};class ie{emit;parents=[];files=new Map;groups=[];packagePath="";file=null;method={name:"",line:0};constructor(a){this.emit=a}open(a,c){a===
"package"?this.packagePath=c.name??"":a==="group"?this.groups.push(c.name??""):a==="class"?this.enterFile(c.sourcefilename):a==="sourcefile"?this.enterFile(c.name):a==="method"?this.method={name:c.name??
"",line:Number(c.line)}:a==="line"?this.readLine(c):a==="counter"&&this.readCounter(c),this.parents.push(a)}close(a){if(this.parents.pop(),a==="group"&&this.groups.pop(),a!=="package")return;const c=this.
groups.length>0&&{groups:[...this.groups]};for(const p of this.files.values())this.emit({...p.build(),...c});this.files.clear()}enterFile(a){if(this.file=null,!a)return;const c=[this.packagePath,a.split(
"/").at(-1)].filter(Boolean).join("/");this.file=this.files.get(a)??new B("jacoco",c),this.files.set(a,this.file)}readLine({nr:a,mi:c,ci:p,mb:O,cb:k}){(Number(p)>0||Number(c)>0)&&this.file?.line(Number(
a),Number(p)>0),this.file?.branchCounts(Number(a),Number(k),Number(O))}readCounter(a){const c=this.parents.at(-1),p=Number(a.covered),O=p+Number(a.missed);c==="method"&&a.type==="METHOD"?this.file?.function(
{...this.method,ran:p>0}):c==="report"&&a.type==="LINE"&&O>0&&this.emit({kind:"coverage-total",metric:"lines",covered:p,total:O,percent:p*100/O})}}const me={id:"lcov",kind:"coverage",recognises:S=>/^(TN|SF):/.
test(S.map(a=>a.trim()).find(Se)??""),start(S){let a=null;const c=()=>{a&&S(a.build()),a=null};return{line(p){const O=p.trim();O==="end_of_record"?c():O.startsWith("SF:")?(c(),a=new Oe(O.slice(3).trim())):
a?.read(O)},end(){if(a)throw new Y.s("is cut short: its last file has no end_of_record")}}}};function Se(S){return S!==""&&!S.startsWith("#")}class Oe{file;functions=new Map;called=new Set;counts={covered:0,
total:0};constructor(a){this.file=new B("lcov",a)}read(a){const c=a.indexOf(":"),[p="",...O]=a.slice(c+1).split(",");switch(a.slice(0,c)){case"DA":return this.file.line(Number(p),Number(O[0])>0);case"\
BRDA":return this.file.branch({line:Number(p),name:O.slice(0,-1).join(),ran:Number(O.at(-1))>0});case"FN":return this.declare(O.join().replace(/^\d+,/,""),Number(p));case"FNL":return this.declare(p,Number(
O[0]));case"FNDA":return this.call(O.join(),Number(p));case"FNA":return this.rename(p,O.slice(1).join()),this.call(p,Number(O[0]));case"LF":this.counts.total=Number(p)||0;break;case"LH":this.counts.covered=
Number(p)||0}}build(){for(const[a,c]of this.functions)this.file.function({...c,ran:this.called.has(a)});return{...this.file.build(),counts:this.counts}}declare(a,c){this.functions.set(a,{name:a,line:c})}rename(a,c){
const p=this.functions.get(a);p&&(p.name=c)}call(a,c){c>0&&this.called.add(a)}}const x=16707566,ge={id:"opencover",kind:"coverage",recognises:S=>S==="CoverageSession",start(S){const a=new Map;let c="";
return{open(p,{uid:O="",fullPath:k="",fileid:D=c,sl:z,vc:se,offset:le,path:oe}){const fe={line:Number(z),ran:Number(se)>0},Ee=fe.line===x?void 0:a.get(D);p==="File"?a.set(O,new B("opencover",k)):p==="\
FileRef"?c=O:p==="SequencePoint"?Ee?.line(fe.line,fe.ran):p==="BranchPoint"&&Ee?.branch({...fe,name:`${le},${oe}`})},close(p){if(p==="Module"){for(const O of a.values())S(O.build());a.clear()}}}}},we=/^\s*#\s*:nocov:/,
Le={id:"simplecov",kind:"coverage",recognises:S=>X((0,g.fK)(Object.values((0,g.af)(S))[0],"coverage")),read(S,a){for(const c of Object.values((0,g.af)(S)))for(const p of ke("simplecov",(0,g.fK)(c,"cov\
erage")))a({...p,exclusionMark:we})}},Fe={id:"simplecov-json",kind:"coverage",recognises:S=>X((0,g.fK)(S,"coverage")),read:(S,a)=>ke("simplecov-json",(0,g.fK)(S,"coverage")).forEach(c=>a(c))};function Ae(S){
const a=(0,g.fK)(S,"lines")??S;return Array.isArray(a)?a:null}function X(S){return Ae(Object.values((0,g.af)(S))[0])!==null}function ke(S,a){return Object.entries((0,g.af)(a)).map(([c,p])=>{const O=new B(
S,c);return Ae(p)?.forEach((k,D)=>{typeof k=="number"&&O.line(D+1,k>0)}),ve(O,(0,g.fK)(p,"branches")),O.build()})}function ve(S,a){for(const{type:c,start_line:p,coverage:O}of(0,g.tI)(a))typeof O=="num\
ber"&&S.branch({line:Number(p),name:(0,g.b6)(c)??"",ran:O>0});for(const c of Object.values((0,g.af)(a)))for(const[p,O]of Object.entries((0,g.af)(c)))S.branch({line:Number(p.split(",")[2]),name:p,ran:Number(
O)>0})}const $e={xml:[y,_,P,ne,ge],json:[h,b,ee,Le,Fe],lines:[me,f]},Ke=[{tools:[],start:i}]}),76372:((ae,J,l)=>{l.d(J,{s:()=>L,w:()=>A});class L extends Error{}class A extends L{message="is an empty \
list, which is a report only for the lint tier"}}),41017:((ae,J,l)=>{l.d(J,{SO:()=>K,cF:()=>N,qF:()=>G});var L=l(76372),A=l(24659);const K=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function G(w){
try{return JSON.parse(w)}catch{return}}function V(w){let d=0,v=!1;for(let E=0;E<w.length;E++){const T=w[E];if(T==='"')v=!v;else if(v)E+=T==="\\"?1:0;else if(T==="{"||T==="[")d++;else if((T==="}"||T===
"]")&&--d===0)return E+1}throw new L.s("is cut short: its JSON is never closed")}function*F(w){let d=w;for(let v=d.search(K);v>=0;v=d.search(K)){d=d.slice(v);const E=V(d),T=G(d.slice(0,E));if(T===void 0)
throw new L.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield T,d=d.slice(E)}}function N(w){let d="";return{write(v){if(d+=v,d.length>A.b1.piece)throw new L.s(`is l\
arger than ${(0,A.lP)(A.b1.piece)}, the limit for a JSON report`)},end(){const v=G(d),E=v===void 0?F(d):[v];d="";for(const T of E)w(T)}}}}),24659:((ae,J,l)=>{l.d(J,{YP:()=>F,b1:()=>A,lP:()=>K,pG:()=>N,
uo:()=>V});const L=1024*1024,A={report:2048*L,piece:256*L,head:256*1024,depth:256,reportLine:16*L,consoleLine:64*1024,message:32*1024,name:2048};function K(w){return`${w/L} MB`}const G=`
[\u2026]
`;function V(w){if(w.length<=A.message)return w;const d=Math.floor((A.message-G.length)/2);return w.slice(0,d)+G+w.slice(-d)}function F(w,d){const v=w+d;return v.length<=4*A.message?v:v.slice(0,A.message)+
v.slice(-A.message)}function N(w){return Buffer.from(w).toString()}}),52060:((ae,J,l)=>{l.d(J,{u:()=>K});var L=l(4461),A=l(24659);function K(G,V=A.b1.consoleLine){let F="",N=!1;function w(v){F.length<
V&&(F+=v.slice(0,V-F.length))}function d(){const v=(0,L.wh)(F);F="",G.line(v)}return{write(v){if(!v)return;const E=N&&v.startsWith(`
`)?v.slice(1):v;N=v.endsWith("\r"),E.split(E.includes("\r")?/\r\n?|\n/:`
`).forEach((T,i)=>{i>0&&d(),w(T)})},end(){F&&d(),G.end()}}}}),61390:((ae,J,l)=>{l.d(J,{I:()=>L});function L(A){return/^(warn|[⚠‼!])/i.test(A)?"warning":/^(info|note|notice|hint|style|[iℹ☞>]$)/i.
test(A)?"notice":"error"}}),16342:((ae,J,l)=>{l.d(J,{A:()=>M,F:()=>q});var L=l(39600),A=l(16123);const K=new Map([["CaughtMutant","killed"],["MissedMutant","survived"],["Timeout","timeout"]]),G={id:"c\
argo-mutants",kind:"mutation",recognises:f=>Array.isArray((0,A.fK)(f,"outcomes"))&&(0,A.fK)(f,"total_mutants")!==void 0,read(f,h){for(const{scenario:b,summary:R}of(0,A.tI)((0,A.fK)(f,"outcomes"))){const $=K.
get(R);if(!$||b==="Baseline")continue;const C=(0,A.af)((0,A.fK)(b,"Mutant"));h({kind:"mutant",status:$,description:V(C),file:(0,A.b6)(C.file),line:(0,A.rl)((0,A.fK)(C.span,"start","line")??C.line),endLine:(0,A.
rl)((0,A.fK)(C.span,"end","line"))})}}};function V(f){const h=(0,A.b6)(f.name)?.replace(/^.+?:\d+:\d+: /,"");if(h)return h;const b=(0,A.b6)((0,A.fK)(f.function,"function_name")??f.function),R=(0,A.b6)(
f.replacement)||"nothing";return(f.genre??"FnValue")==="FnValue"?`replace ${b??"a function"} with ${R}`:`${(0,A.b6)(f.genre)??"Mutant"}: replaced with ${R}${b?` in ${b}`:""}`}const F=new Map([["KILLED",
"killed"],["SURVIVED","survived"],["NO_COVERAGE","no-coverage"],["TIMED_OUT","timeout"]]),N={id:"pit",kind:"mutation",recognises:f=>f==="mutations",start(f){const h=new Map;let b;return{open(R,$){R===
"mutation"&&(b=F.get($.status),h.clear())},close(R,$){R!=="mutation"?h.set(R,$.trim()):b&&f(w(b,h))}}}};function w(f,h){const b=h.get("mutatedClass")?.split(".").slice(0,-1)??[],R=h.get("sourceFile"),
$=h.get("description")??h.get("mutator");return{kind:"mutant",status:f,description:[h.get("mutatedMethod"),$].filter(Boolean).join(": "),file:R&&[...b,R].join("/"),line:Number(h.get("lineNumber"))||void 0}}
class d{listed=[];counts=new Map;list(h){this.listed.push({kind:"mutant",...h})}count(h,b){this.counts.set(h,(this.counts.get(h)??0)+(Number(b)||0))}emitAll(h){for(const[b,R]of this.counts){const $=this.
listed.filter(C=>C.status===b);$.forEach(C=>h(C));for(let C=R-$.length;C>0;C--)h({kind:"mutant",status:b,description:""})}}}const v=new Map([["\u{1F389}","killed"],["\u{1F641}","survived"],["\u{1FAE5}",
"no-coverage"],["\u23F0","timeout"]]);function E(f){let h="";return{line(b){h=/\b(\d+)\/\1 +(🎉 [^/]*)$/u.exec(b)?.[2]??h},end(){const b=new d;for(const[,R,$]of h.matchAll(/(\S) (\d+)/gu)){const C=v.
get(R);C&&b.count(C,$)}b.emitAll(f)}}}function T(f){const h=new d;return{line(b){if(/^> [A-Z_]+ \d/.test(b))for(const[,R,$]of b.matchAll(/([A-Z_]+) (\d+)/g)){const C=F.get(R);C&&h.count(C,$)}},end:()=>h.
emitAll(f)}}const i=new Map([["Escaped mutants:","survived"],["Not covered mutants:","no-coverage"]]),I=/^\d+\) (.+):(\d+) +\[M\] (\S+)/,g=[["killed",/^ +(\d+) mutants were (?:killed|caught)/],["no-co\
verage",/^ +(\d+) mutants were not covered by tests/],["survived",/^ +(\d+) covered mutants were not detected/],["timeout",/^ +(\d+) time outs were encountered/]];function B(f){const h=new d;let b;return{
line(R){R.endsWith(" mutants:")&&(b=i.get(R));const[,$,C,Q=""]=I.exec(R)??[];b&&$&&h.list({status:b,description:Q,file:$,line:Number(C)});for(const[ne,ie]of g){const me=ie.exec(R)?.[1];me&&h.count(ne,
me)}},end:()=>h.emitAll(f)}}const Z=120;function U(f,h,b){const[R,$]=[h,b].map(ee);return`${f}: ${R?`${R} \u2192 `:"replaced with "}${$||"(nothing)"}`}function ee(f){const h=f.replace(/\s+/g," ").trim();
return h.length>Z?`${h.slice(0,Z)}\u2026`:h}const W=/^(?:#\d+\. )?\[(?:\S+ )?(Survived|NoCoverage)\] (.+)/,ce=/^(.+):(\d+):\d+$/,he=/^All files *\|.*\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *\d+ *\|$/,
pe=["killed","timeout","survived","no-coverage"];function ue(f){const h=new d;let b=[],R=!1;return{line($){b.length>0&&$===""?(te(b,h),b=[]):(b.length>0||W.test($))&&b.push($),R||=$.includes("# killed");
const C=R?he.exec($.trimEnd()):null;C&&pe.forEach((Q,ne)=>h.count(Q,C[ne+1]))},end:()=>h.emitAll(f)}}function te([f="",h="",...b],R){const[,$,C=""]=W.exec(f)??[],[,Q,ne]=ce.exec(h)??[];if(!Q)return;const ie=me=>b.
filter(Se=>Se.startsWith(me)).map(Se=>Se.slice(1));R.list({status:$==="Survived"?"survived":"no-coverage",description:U(C,ie("-").join(`
`),ie("+").join(`
`)),file:Q,line:Number(ne),endLine:Number(ne)+ie("-").length-1})}const y=new Map([["Killed","killed"],["Survived","survived"],["NoCoverage","no-coverage"],["Timeout","timeout"]]),P={id:"mutation-json",
kind:"mutation",recognises(f){const h=(0,A.fK)(f,"files");return(0,A.bI)(h)?(0,A.fK)(f,"schemaVersion")!==void 0||Array.isArray((0,A.fK)(Object.values(h)[0],"mutants")):!1},read(f,h){for(const[b,R]of Object.
entries((0,A.af)((0,A.fK)(f,"files")))){const $=(0,A.b6)((0,A.fK)(R,"source"))?.split(/\r?\n/)??[];for(const C of(0,A.tI)((0,A.fK)(R,"mutants"))){const Q=y.get(C.status);if(!Q)continue;const[ne,ie]=["\
start","end"].map(me=>(0,A.rl)((0,A.fK)(C.location,me,"line")));h({kind:"mutant",status:Q,description:_(C,$),file:b,line:ne,endLine:ie})}}}};function _(f,h){const b=(0,A.b6)(f.mutatorName)??"Mutant",R=(0,A.
b6)(f.replacement);return R===void 0?[b,(0,A.b6)(f.description)].filter(Boolean).join(": "):U(b,Y(f.location,h),R)}function Y(f,h){const[b,R]=[(0,A.af)((0,A.fK)(f,"start")),(0,A.af)((0,A.fK)(f,"end"))],
$=h.slice(Number(b.line)-1,Number(R.line)),C=$.pop()?.slice(0,Number(R.column)-1)??"";return[...$,C].join(`
`).slice(Number(b.column)-1)}const q={xml:[N],json:[P,G],lines:[]},M=[{tools:["stryker"],start:f=>(0,L.P)(()=>ue(f))},{tools:["infection"],start:B},{tools:["mutmut"],start:E},{tools:["pit"],start:T}]}),
39600:((ae,J,l)=>{l.d(J,{P:()=>F});const L=/^(\S+) ([\w:.-]+)\$ /,A=/^([^\s:]+:\S+:) cache (?:hit|miss|bypass)/,K=/^(?:\S+ [\w:.-]+:|[^\s:]+:\S+:)(?= |$)/,G=/^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:)(?= |$)/,
V=/^\[(?!(?:warn|warning|error|info|survived|nocoverage|total)\])[\w@./:-]+ *\](?= |$)/i;function F(N){const w=N(null),d=new Map,v=(E,T)=>{d.has(E)||d.set(E,N(T))};return{line(E){const[,T,i]=L.exec(E)??
[];if(T)return v(`${T} ${i}:`,T);const I=A.exec(E)?.[1]??(V.exec(E)??G.exec(E))?.[0];I&&v(I,null);const g=I??K.exec(E)?.[0]??"",B=d.get(g);B?B.line(E.slice(g.length+1)):w.line(E)},end:()=>[w,...d.values()].
forEach(E=>E.end())}}}),45256:((ae,J,l)=>{l.d(J,{D:()=>v,l:()=>d});var L=l(31628),A=l(24659),K=l(55067);const G=2e3,V=2e3,F=[/expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,/Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
/(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,/Value of: .*\n *Actual: (?<actual>.*)\nExpected: (?<expected>.*)/,
/Failed asserting that (?<actual>.+?) (?:matches expected|is identical to|is equal to) (?<expected>.+)\.$/m,/^(?:AssertionError: )?expected (?<actual>.+?) to (?:(?:deeply |strictly )?equal (?<expected>.+)|be (?<same>.+) \/\/ Object\.is equality)$/m,
/Expected values to be strictly equal:\s+(?<actual>\S.*?) !== (?<expected>.+)/,/^(?:E {1,8})?(?:AssertionError: )?assert (?!not |.* (?:and|or) )(?<actual>(?:(?! == ).)+) == (?<expected>(?:(?! == ).)+)$/m,
/(?:\) =|\bgot:?) (?<actual>\S.{0,200}?)[,;]? want(?:ed)?:? (?<expected>.+)/],N=[{start:/expected: ?</,values:/^(?=(?<expected>[^]*?)> but was: ?<)\k<expected>> but was: ?<(?<actual>[^]*)>(?:\n|$)/},{
start:/`left == right`|`\(left == right\)`|with ===? failed/,values:/^[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/},{start:/Not equal: *\n/,values:/^\s*expected: (?<expected>.*)\n\s*actual {2}: (?<actual>.*)/}];
function w(E){for(const{start:T,values:i}of N){const I=T.exec(E),g=I&&(0,K.bT)(`.${E.slice(I.index+I[0].length)}`).slice(1),{expected:B,actual:Z}=g&&i.exec(g)?.groups||{};if(B!==void 0&&Z!==void 0)return{
expected:B,actual:Z}}}function d(E){const{expected:T,actual:i}=E;if(T===void 0||i===void 0||Math.max(T.length,i.length)<=A.b1.message)return E;const I=(0,L.i)(T,i),[g,B]=[Math.max(0,I.start-V),Math.max(
0,I.end-V)],Z=U=>`${g?"\u2026":""}${U.slice(g,U.length-B)}${B?"\u2026":""}`;return{expected:Z(T),actual:Z(i)}}function v(E){if(!E)return;const T=w(E);if(T)return T;const i=Math.max(E.lastIndexOf(`
`,G),0),I=E.length>G?E.slice(0,i):E;for(const g of F){const{same:B,expected:Z=B,actual:U}=g.exec(I)?.groups??{};if(Z!==void 0&&U!==void 0)return{expected:Z,actual:U}}}}),55067:((ae,J,l)=>{l.d(J,{UC:()=>V,
bT:()=>A,lg:()=>K,xv:()=>G});const L=/\n[ \t]{1,16}(?:at|❯) \S/;function A(F){const N=F.search(L);return(N>0?F.slice(0,N):F).trim()}function K(F,N){return{suite:[],...N,kind:"test",name:F,status:"ER\
ROR",outsideTest:!0}}function G(F){return`${F} began and never finished.`}function V(F,N={}){const w=N.message||`${F} is reported as failed, though none of its tests is.`;return K(F,{...N,message:w})}}),
57428:((ae,J,l)=>{l.d(J,{CB:()=>A,MT:()=>K,PN:()=>w,SP:()=>V,cA:()=>G,n:()=>N});var L=l(16123);function A(d){return(0,L.c3)(d).filter(v=>typeof v=="string")}function K(d){return typeof d=="number"&&d>=
0&&Number.isFinite(d)?d:void 0}function G(d){const v=typeof d=="string"?Number(d):d;return typeof v=="number"&&Number.isInteger(v)&&v>0?v:void 0}function V(d){try{return typeof d=="string"?d:JSON.stringify(
d)}catch{return}}function F(d){const v=d.replace(/[\s'’]|s$/g,""),E=v.lastIndexOf(","),T=E>v.lastIndexOf(".")&&E===v.indexOf(",");return Number(T?v.replaceAll(".","").replace(",","."):v.replaceAll("\
,",""))}function N(d){if(d===void 0||d==="")return;const v=Number(d),E=Number.isNaN(v)?F(String(d)):v,T=Math.round(E*1e6)/1e3;return T>=0&&Number.isFinite(T)?T:void 0}function w(d){const[,v=0,E,T,i]=/^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.
exec(d??"")??[],I=N(i);return I===void 0?void 0:((Number(v)*24+Number(E))*60+Number(T))*6e4+I}}),22272:((ae,J,l)=>{l.d(J,{P:()=>ue});var L=l(16123),A=l(24659),K=l(55067),G=l(57428),V=l(64147);const F=/^(?:[ \t]{0,80}(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP|BENCH): )|(?:PASS|FAIL)$|(?:ok {2}|FAIL|\? {3})\t|coverage: )/,
N=/^(?:panic: |fatal error: )/m,w=/^goroutine \d+ /m,d=/^(?:vet: )?(\S[^:\n]*\.go):(\d+):\d+: /m;function v(te){return F.test(te.trimEnd())}function E(te){const y=te.search(N);return y<0?void 0:te.slice(
y)}function T(te){const y=te.replace(/^ {4}/gm,""),P=y.search(w);return P>0?{message:y.slice(0,P),stack:y}:{message:y}}function i(te){const[,y,P]=d.exec(te)??[];return{message:te.replace(/^# .*\n/gm,""),
file:y,failedLine:P?Number(P):void 0}}var I=l(24325);const g={SKIP:0,PASS:1,FAIL:2,ERROR:3},B="Error Trace:";class Z{name;tests=[];latest=new Map;output="";verdict;constructor(y){this.name=y}begin(y){
const P=this.parentOf(y);P&&(P.hasSubtests=!0);const _={name:y,parent:P,state:"running",output:"",errors:""};return this.tests.push(_),this.latest.set(y,_),_}print(y,P,_){if(P===`PASS
`&&!y&&(this.verdict??="pass"),P===`FAIL
`&&!y&&(this.verdict="fail"),v(P))return;const Y=y?this.latest.get(y):void 0;Y&&Y.state!=="pass"?Y.output=(0,A.YP)(Y.output,P):this.output=(0,A.YP)(this.output,P),Y&&_&&(Y.errors=(0,A.YP)(Y.errors,P))}change(y,P,_){
const Y=this.latest.get(y),q=Y&&Y.state!=="fail"?Y:this.begin(y);q.state=P,q.durationMs=_,P==="pass"&&(q.output=""),P==="fail"&&q.parent&&(q.parent.lastFailedSubtest=q.lastFailedSubtest??q)}results(y){
const P=this.tests.filter(b=>!b.hasSubtests||this.failsByItself(b)),_=new Map;for(const b of P.map(R=>this.observe(R,y))){const R=_.get(b.name);(!R||g[b.status]>g[R.status])&&_.set(b.name,b)}const Y=this.
verdict!==void 0&&!E(this.output),q=[..._.values()].findIndex(I.N6),M=[..._.values()].map((b,R)=>Y?b.status==="SKIP"&&q>=0&&R>q?{...b,rerunWith:b.selector}:b:{...b,selector:void 0});if(y==="pass"||M.some(
I.N6))return M;const f=this.name||"go test",h=y?this.output||`${f} failed outside its tests.`:`${(0,K.xv)(f)}
${this.output}`;return[...M,(0,K.lg)(f,{...T(h),container:this.name})]}parentOf(y){for(let P=y.lastIndexOf("/");P>0;P=y.lastIndexOf("/",P-1)){const _=this.latest.get(y.slice(0,P));if(_?.state==="runni\
ng")return _}}failsByItself(y){const P=y.lastFailedSubtest;if(y.state==="running")return E(y.output)!==void 0;if(y.state!=="fail")return!1;const _=E(y.output)??"";if(!P||y.errors&&!_||y.output.includes(
B))return!0;const Y=y.output.slice(0,y.output.length-_.length);return P.output+=_,Y&&(P.context=`${P.context??""}
${y.name} printed:
${Y}`),!1}observe(y,P){const{name:_,state:Y,durationMs:q}=y,M={kind:"test",name:_,suite:this.name?[this.name]:[],status:"PASS",durationMs:q,container:this.name,selector:`${this.name} ${_}`};if(Y==="pa\
ss")return M;if(Y==="skip")return{...M,status:"SKIP",message:y.output};const f=P==="pass"?this.verdict==="pass":_.startsWith("Benchmark")&&y.output.includes("ns/op");return Y!=="fail"&&f?M:Y==="paused"?
{...M,status:"SKIP",message:"The run ended before its turn came."}:{...M,...this.describeFailure(y)}}describeFailure({name:y,state:P,output:_,errors:Y,context:q=""}){const M=P==="running",f=E(_)?_:(M||
!_)&&E(this.output)?_+this.output:"";if(f)return{status:"ERROR",...T(f)};if(M)return{status:"ERROR",...T(`${(0,K.xv)(y)}
${_}${this.output}`)};const{message:h=""}=T(Y||_);return{status:"FAIL",message:h+q,stack:h}}}const U=/"Action": ?"|^\{"(?:Time|Action|ImportPath)"/,ee=/^# (\S+)/,W=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/,
ce=/^ok\s+\S+\s+\(cached\)(?!.*\[no tests to run\])/;function he(te){return(te.split(" ",1)[0]??"").replace(/[_.]test$/,"")}class pe{emit;runs=new Map;buildOutput=new Map;reportedBuilds=new Set;unbuilt=new Set;building="";constructor(y){
this.emit=y}event(y){const P=(0,L.b6)(y.Action),_=(0,L.b6)(y.ImportPath)??"";P==="build-output"?this.addBuildOutput(he(_),(0,L.b6)(y.Output)??""):P==="build-fail"?this.failBuild(he(_)):P&&this.packageEvent(
(0,L.b6)(y.Package)??"",P,y)}stray(y){const P=W.exec(y)?.[1];this.building=he(ee.exec(y)?.[1]??this.building),P?this.failBuild(P):this.addBuildOutput(this.building,`${y}
`)}end(){for(const[y,P]of this.runs)this.finish(y,P.verdict)}packageEvent(y,P,_){P==="start"&&this.finish(y,void 0);const Y=this.runs.get(y)??new Z(y);this.runs.set(y,Y);const q=(0,L.b6)(_.Test);if(P===
"output"){const M=(0,L.b6)(_.Output)??"";!q&&W.test(M)&&this.unbuilt.add(y),!q&&ce.test(M)&&this.emit({kind:"cached",name:y}),Y.print(q,M,(0,L.b6)(_.OutputType)?.startsWith("error")===!0)}else q?P==="\
run"?Y.begin(q):P==="pause"?Y.change(q,"paused"):P==="cont"?Y.change(q,"running"):(P==="pass"||P==="fail"||P==="skip")&&Y.change(q,P,(0,G.n)((0,G.MT)(_.Elapsed))):P==="fail"&&(this.unbuilt.delete(y)||
_.FailedBuild)?(this.runs.delete(y),this.failBuild(he((0,L.b6)(_.FailedBuild)??y))):P==="fail"?this.finish(y,"fail"):(P==="pass"||P==="skip")&&this.finish(y,"pass")}finish(y,P){for(const _ of this.runs.
get(y)?.results(P)??[])this.emit(_);this.runs.delete(y)}addBuildOutput(y,P){this.buildOutput.set(y,(0,A.YP)(this.buildOutput.get(y)??"",P))}failBuild(y){if(this.reportedBuilds.has(y))return;this.reportedBuilds.
add(y);const P=this.buildOutput.get(y)??`${y} could not be built.`;this.emit((0,K.lg)(y,{...i(P),container:y}))}}const ue={id:"go-json",kind:"tests",recognises:te=>te.some(y=>y.startsWith('{"')&&/"Action": ?"(?:start|run|output|build-\w+|pass|fail|skip)"/.
test(y)),start:te=>(0,V.w)(U,new pe(te))}}),64147:((ae,J,l)=>{l.d(J,{O:()=>F,w:()=>N});var L=l(24325),A=l(16123),K=l(76372),G=l(41017),V=l(55067);function F(w){return{id:w.id,kind:"tests",recognises:d=>w.
recognises((0,A.af)(d)),read(d,v){const E=(0,A.af)(d);let T=!1;for(const i of w.testsOf(E))T||=(0,L.N6)(i),v(i);!T&&w.saysFailed(E)&&v((0,V.UC)("The test run"))}}}function N(w,d){let v=0,E;return{line(T){
v++;const i=T.startsWith('{ "type"')?0:T.indexOf('{"'),I=i<0?void 0:(0,G.qF)(T.slice(i));I!==void 0?d.event((0,A.af)(I)):w.test(T)?E??=v:d.stray?.(T)},end(){if(d.end(),E===v)throw new K.s("is cut shor\
t: its last line is half an event");if(E)throw new K.s(`has a broken event on line ${E}`)}}}}),63707:((ae,J,l)=>{l.d(J,{M:()=>q});var L=l(4461),A=l(76372),K=l(24659),G=l(55067),V=l(24325),F=l(57428),N=l(
9574),w=l(41017),d=l(16123);const v=/^( *)([A-Za-z_]\w*) *:(?: +(.*))?$/,E=/^[|>][-+\d]{0,2}$/;function T(M){return M.length-M.trimStart().length}function i(M){const[,f,h=""]=/^(["'])([^]*)\1$/.exec(M)??
[];return f==="'"?h.replaceAll("''","'"):f?h.replace(/\\([n"\\])/g,(b,R)=>R==="n"?`
`:R):M}function I(M){if(M.trimStart().startsWith("{"))return new Map(Object.entries((0,d.af)((0,w.qF)(M))).map(([R,$])=>[R,(0,F.SP)($)??""]));const f=M.split(`
`),h=T(f.find(R=>R.trim())??""),b=[];for(const R of f){const[,$,C,Q=""]=v.exec(R)??[];C&&$?.length===h?b.push({key:C,first:Q.trim(),rest:[]}):b.at(-1)?.rest.push(R)}return new Map(b.map(({key:R,first:$,
rest:C})=>{const Q=T(C.find(ie=>ie.trim())??""),ne=C.map(ie=>ie.slice(Math.min(Q,T(ie)))).join(`
`).trimEnd();return[R,!$||E.test($)?ne:i(`${$}
${ne}`.trimEnd())]}))}function g(M){const f=I(M),h=f.get("file")??f.get("fileName");return`at ${h?`${h}:${f.get("line")??f.get("lineNumber")??""}`:M}`}function B(M,f){const[,h,...b]=M?.split(/^@@ .* @@$\n/m)??
[];return b.length>0?void 0:h?.split(`
`).filter($=>!$.startsWith(f))?.map($=>$.slice(1)).join(`
`)}function Z(M){const f=M.get("error"),h=M.get("at"),b=M.get("stack")??"",[,R,$]=/^(.+):(\d+):\d+$/.exec(M.get("location")??"")??[],C=M.get("diff"),Q=M.get("operator"),ne=M.get("message")??I(f??"").get(
"message")??f??C,ie=ne&&(0,G.bT)(ne),me=ie===ne?.trim()?void 0:ne;return{message:ie??(b.split(`
`,1)[0]||Q),stack:[me,h&&g(h),b].filter(Boolean).join(`
`),expected:M.get("expected")??M.get("wanted")??M.get("expect")??B(C,"+"),actual:M.get("actual")??M.get("found")??M.get("got")??B(C,"-"),file:R,declaredLine:(0,F.cA)($)}}const U=/^(not )?ok(?:\s+(\d+)\b)?(?:\s+-)?(?:\s+|$)/,
ee=/(?<!\\)#\s?(?:skip\w*|todo)\b:?/i,W=/# time=([\d.]+)(ms|s)$/;function ce(M,f){const[h,b,R]=U.exec(M)??[];if(h===void 0)return;const $=M.endsWith(" {"),C=M.slice(h.length,$?-2:void 0),Q=W.exec(C),[
ne="",...ie]=C.slice(0,Q?.index).split(ee);return{ok:!b,name:ne.trim().replace(/\\([#\\])/g,"$1")||`test ${R??f}`,excuse:ie[0]?.trim(),durationMs:Q?(0,F.MT)(Number(Q[1])*(Q[2]==="s"?1e3:1)):void 0,opens:$,
yaml:"",comments:"",subtests:[]}}function he(M,f){const h=(0,N.hx)(M.name),b=h?{...f,file:f.file??h}:{...f,suite:[M.name,...f.suite]};return M.excuse!==void 0&&(0,V.N6)(f)?{...b,status:"SKIP"}:b}function pe(M){
const{ok:f,name:h,excuse:b,yaml:R,comments:$}=M,C=I(R),Q=M.subtests.map(ge=>he(M,ge)),ne=M.durationMs??(0,F.MT)(Number(C.get("duration_ms"))),ie={kind:"test",name:h,suite:[],durationMs:ne},me=Q.length>
0||C.get("type")==="suite";if(b!==void 0)return Q.length>0?Q:[{...ie,status:"SKIP",message:b}];if(f)return me?Q:[{...ie,status:"PASS"}];const Se=R?Z(C):{message:(0,G.bT)($),stack:$},Oe=C.get("failureT\
ype");return me?(Oe??"subtestsFailed")==="subtestsFailed"&&Q.some(V.N6)?Q:[...Q,(0,G.lg)(h,{...Se,durationMs:ne})]:(0,N.w9)(h)?[(0,G.lg)(h,Se)]:[{...ie,...Se,status:!Oe||Oe==="testCodeFailure"?"FAIL":
"ERROR"}]}const ue=/^TAP version \d+$/i,te=/^1\.\.(\d+)\s*(?:#|$)/,y=/^Bail out!/i,P=/^(?:# (?:Subtest|(?:tests|pass|fail) +\d+$|Looks like you)|\}$)/,_=4;class Y{emit;root={indent:0,results:[],points:0};nested=[];point;yamlIndent;subtests=[];sawPlan=!1;lacksPlan=!1;bailedOut=!1;constructor(f){
this.emit=f}get level(){return this.nested.at(-1)??this.root}line(f){const h=f.trim(),b=f.slice(0,f.indexOf(h)).replaceAll("	","    ").length;this.readsYaml(f,h,b)||!h||b%_===0&&this.readsStatement(h,
b)||this.point&&!this.point.ok&&!P.test(h)&&(this.point.comments=(0,K.YP)(this.point.comments,`${f.replace(/^\s*# ?/,"")}
`))}end(){if(this.endDocument(),this.lacksPlan||!(this.sawPlan||this.bailedOut))throw new A.s("is cut short: its TAP has no plan, such as 1..5")}readsYaml(f,h,b){if(!this.point)return!1;if(this.yamlIndent===
void 0)return h==="---"&&!this.point.yaml&&(this.yamlIndent=b),this.yamlIndent!==void 0;const R=h==="..."&&b<=this.yamlIndent,$=b<=this.level.indent&&/^(?:(?:not )?ok\b|1\.\.\d|Bail out!)/.test(h);return R||
$?this.yamlIndent=void 0:this.point.yaml=(0,K.YP)(this.point.yaml,`${f}
`),!$}readsStatement(f,h){const b=ce(f,this.level.points+1),R=te.exec(f)?.[1];if(b)this.moveTo(h),this.level.points++,b.subtests=this.subtests,this.subtests=[],this.point=b;else if(R!==void 0)this.readPlan(
Number(R),h);else if(y.test(f))this.bailedOut||this.emit((0,G.lg)("Bail out!",{message:f})),this.bailedOut=!0;else if(h===0&&ue.test(f))this.endDocument();else return!1;return!0}readPlan(f,h){this.moveTo(
h),this.sawPlan=!0,this.level.planned!==void 0&&this.checkPlan(),this.level.planned=f,this.level.points>0&&this.checkPlan()}checkPlan(){const{planned:f,points:h}=this.level;if(f!==void 0&&f!==h&&!this.
bailedOut){const b=`The TAP plan announces ${(0,L.hS)(f,"test")}, but ${h} ran.`;this.add([(0,G.lg)("The plan",{message:b})])}this.level.planned=void 0,this.level.points=0}moveTo(f){const h=this.point?.
opens&&f>this.level.indent?this.point:void 0;for(this.point&&!h&&this.add(pe(this.point)),this.point=void 0;f<this.level.indent;)this.closeLevel();if(f!==this.level.indent&&this.nested.push({indent:f,
opener:h,results:[],points:0})>K.b1.depth)throw new A.s(`nests its subtests more than ${K.b1.depth} deep`)}closeLevel(){this.checkPlan();const{opener:f,results:h}=this.level;this.nested.pop();const b=h.
concat(this.subtests);this.subtests=f?[]:b,f&&this.add(pe({...f,subtests:b}))}endDocument(){this.moveTo(0);const f=this.root.points>0||this.subtests.length>0;this.lacksPlan||=f&&this.root.planned===void 0&&
!this.bailedOut,this.add(this.subtests),this.subtests=[],this.checkPlan()}add(f){const{level:h}=this;for(const b of f)h===this.root?this.emit(b):h.results.push(b)}}const q={id:"tap",kind:"tests",recognises:M=>M.
some(f=>ue.test(f.trimEnd())||te.test(f)||/^(?:not )?ok \d/.test(f)),start:M=>new Y(M)}}),78089:((ae,J,l)=>{l.d(J,{$:()=>w});var L=l(4461),A=l(24659),K=l(45256);function G(d){const v=(0,L.wh)(d);return v.
length>A.b1.name?`${v.slice(0,A.b1.name)}\u2026`:v}function V(d){return G(d)===d}function F(d){return d===void 0?void 0:(0,A.pG)((0,A.uo)((0,L.wh)(d)))}function N(d){const v=F(d.message)?.trim()||void 0,
E=F(d.stack)?.trimEnd()||void 0,i=d.status==="FAIL"&&d.expected===void 0&&d.actual===void 0&&((0,K.D)((0,L.wh)(d.message??"").trim())??(0,K.D)(E)),{expected:I,actual:g}=(0,K.l)(i||d);return{...d,name:(0,A.
pG)(G(d.name)),suite:d.suite.map(B=>(0,A.pG)(G(B))),message:v,stack:E?.trimStart()===v?void 0:E,expected:F(I),actual:F(g),file:d.file&&(0,A.pG)(d.file),container:d.container&&(0,A.pG)(d.container)}}function w(d){
return v=>{if(v.kind!=="test")return d(v);const{status:E,flaky:T,name:i,suite:I}=v,g=E==="PASS"&&!T&&V(i)&&I.every(V);d(g?v:N(v))}}}),9574:((ae,J,l)=>{l.d(J,{Mt:()=>G,g0:()=>V,hx:()=>K,w9:()=>F});const L=/\.[cm]?[jt]sx?$/,
A=/\.(?:py|rb|phpt?|feature|bats|exs|dart|lua|vue|svelte|sh)$/;function K(N){if(N?.includes("."))return L.test(N)?/[\\/]|[._-](?:test|spec|cy)\./.test(N)?N:void 0:A.test(N)&&/[\\/]|\.(?:feature|bats)$/.
test(N)?N:void 0}function G(N,w){const d=w?.endsWith(N)?w.slice(0,w.length-N.length).trim():"";return d?[d]:[]}function V(N,w){return w?{name:N.startsWith(`${w}.`)?N.slice(w.length+1):N,suite:[w],container:w}:
{name:N,suite:[],container:N}}function F(N){return/"(?:before|after) (?:all|each)" hook/.test(N)}}),5347:((ae,J,l)=>{l.d(J,{gR:()=>Qs,cm:()=>Zs,$h:()=>it,O$:()=>rt,oc:()=>qs});var L=l(76760),A=l(68977);
const K={type:"Type check",lint:"Lint",format:"Formatting"};function G(t,e,s){const{level:n,category:r,rule:o,tool:u}=t;return{kind:"diagnostic",severity:F(t),level:n,title:[u??K[r],o].filter(Boolean).
join(": "),message:w(t.message,t,e),...N(t,e),step:s,category:r,...o&&{rule:o}}}function V(t,e,s){if(t.status==="killed"||t.status==="timeout"||!t.file)return null;const n=t.status==="survived";return{
kind:"mutant",severity:n?"Medium":"Low",level:n?"warning":"notice",title:n?"A mutant survived":"No test reaches a mutant",message:w(t.description,t,e),...N(t,e),step:s,rule:t.status}}function F({level:t,
category:e}){return t!=="error"?"Low":e==="type"?"High":"Medium"}function N({line:t,endLine:e,column:s},n){return n===null||!t||t<0?{file:n,line:null}:{file:n,line:t,...e&&e>t?{end_line:e}:{},...s?{column:s}:
{}}}function w(t,e,s){return s!==null||!e.file?t:`${t} (${e.file}${e.line?`:${e.line}`:""})`}var d=l(65425),v=l(28734),E=l(76372),T=l(4461),i=l(16123);const Z={xml:[{id:"failsafe-summary",kind:"compan\
ion",recognises:t=>t==="failsafe-summary",start(t){let e=!1,s="";return{open:(n,{timeout:r})=>{e||=r==="true"},close(n,r){n==="failureMessage"?s=r:(n==="failures"||n==="errors")&&(e||=Number(r)>0)},end(){
(e||s)&&t({kind:"failed-run",name:"The Failsafe run",message:s})}}}},{id:"testng-suite",kind:"companion",recognises:(t,{name:e})=>t==="suite"&&e?.startsWith("Failed suite")===!0,start:()=>({open(){},close(){}})}],
json:[{id:"playwright-last-run",kind:"companion",recognises(t){const{status:e,failedTests:s}=(0,i.af)(t);return typeof e=="string"&&Array.isArray(s)},read(t,e){(0,i.af)(t).status!=="passed"&&e({kind:"\
failed-run",name:"The Playwright run"})}}],lines:[]};var U=l(33974),ee=l(41017),W=l(24659),ce=l(52060),he=l(61390);const pe={id:"checkstyle",kind:"lint",recognises:t=>t==="checkstyle",start(t){let e;return{
open(s,n){s==="file"&&(e=n.name);const{severity:r="error",message:o="The report gives no message.",source:u,line:m,column:j}=n;s!=="error"||r==="ignore"||t({kind:"diagnostic",category:"lint",level:(0,he.
I)(r),message:o,rule:u?.replace(/^(com\.puppycrawl\..*|eslint\.rules)\./,""),file:e,line:Number(m)||void 0,column:Number(j)||void 0})},close(s,n){s==="exception"&&t({kind:"diagnostic",category:"lint",
level:"error",message:n.trim(),file:e})}}}},ue={info:"notice",minor:"warning"};function te({description:t,location:e}){return typeof t=="string"&&typeof(0,i.fK)(e,"path")=="string"}const y={id:"code-c\
limate",kind:"lint",recognises:t=>(0,i.tI)(t).some(te),read(t,e){for(const s of(0,i.tI)(t).filter(te)){const{location:n}=s,r=o=>(0,i.rl)((0,i.fK)(n,"lines",o)??(0,i.fK)(n,"positions",o,"line"));e({kind:"\
diagnostic",category:"lint",tool:(0,i.b6)(s.engine_name),level:ue[(0,i.b6)(s.severity)??""]??"error",message:(0,i.b6)(s.description)??"",rule:(0,i.b6)(s.check_name),file:(0,i.b6)((0,i.fK)(n,"path")),line:r(
"begin"),endLine:r("end"),column:(0,i.rl)((0,i.fK)(n,"positions","begin","column"))})}}},P={id:"eslint-json",kind:"lint",recognises(t){const[e]=_(t);return typeof e?.filePath=="string"&&Array.isArray(
e.messages)},read(t,e){for(const{filePath:s,messages:n}of _(t))for(const{severity:r,fatal:o,message:u,ruleId:m,line:j,endLine:H,column:re}of(0,i.tI)(n))e({kind:"diagnostic",category:m==="prettier/pret\
tier"?"format":"lint",tool:"eslint",level:r===2||o===!0?"error":"warning",message:(0,i.b6)(u)??"",rule:(0,i.b6)(m),file:(0,i.b6)(s),line:(0,i.rl)(j),endLine:(0,i.rl)(H),column:(0,i.rl)(re)})}};function _(t){
return(0,i.tI)((0,i.fK)(t,"results")??t)}function Y(t){return typeof(0,i.fK)(t,"message")=="string"&&typeof(0,i.fK)(t,"location","path")=="string"}const q={id:"rdjson",kind:"lint",recognises(t){const{
diagnostics:e,source:s,...n}=(0,i.af)(t);return Array.isArray(e)?e.length>0?e.some(Y):s!==void 0||Object.keys(n).length===0:Y(t)},read(t,e){const s=(0,i.af)(t);for(const{message:n,location:r,code:o,...u}of(0,i.
tI)(s.diagnostics??[s])){const{severity:m,source:j}={...s,...u};e({kind:"diagnostic",category:"lint",tool:(0,i.b6)((0,i.fK)(j,"name")),level:(0,he.I)((0,i.b6)(m)??"error"),message:(0,i.b6)(n)??"",rule:(0,i.
b6)((0,i.fK)(o,"value")),file:(0,i.b6)((0,i.fK)(r,"path")),line:(0,i.rl)((0,i.fK)(r,"range","start","line")),endLine:(0,i.rl)((0,i.fK)(r,"range","end","line")),column:(0,i.rl)((0,i.fK)(r,"range","star\
t","column"))})}}},M=/^([a-z][\w+.-]*:|\/)/i;function f(t,e){const[s]=(0,i.c3)(t.locations),n=(0,i.af)((0,i.fK)(s,"physicalLocation")??(0,i.fK)(s,"resultFile")),r=(0,i.af)(n.artifactLocation??n),o=(0,i.
fK)((0,i.c3)(e.artifacts)[(0,i.rl)(r.index)??-1],"location"),u=h(r.uri===void 0?(0,i.af)(o):r,(0,i.af)(e.originalUriBaseIds)),{startLine:m,endLine:j,startColumn:H}=(0,i.af)(n.region);return{file:u===""?
void 0:b(u),line:(0,i.rl)(m),endLine:(0,i.rl)(j),column:(0,i.rl)(H)}}function h(t,e){const s=(0,i.b6)(t.uri)??"",n=(0,i.b6)(t.uriBaseId);if(n===void 0||M.test(s))return s;const{[n]:r,...o}=e;return h(
(0,i.af)(r),o).replace(/[^/]$/,"$&/")+s}function b(t){const e=t.replace(/^file:(\/\/(localhost)?)?/,"").replace(/^\/(?=[a-z](:|%3A))/i,"");try{return decodeURIComponent(e)}catch{return e}}const R={id:"\
sarif",kind:"lint",recognises:t=>Array.isArray((0,i.fK)(t,"runs"))&&(/^[12]\.\d/.test((0,i.b6)((0,i.fK)(t,"version"))??"")||/sarif/i.test((0,i.b6)((0,i.fK)(t,"$schema"))??"")),read(t,e){const s=(0,i.tI)(
(0,i.fK)(t,"runs"));for(const n of s)for(const r of(0,i.tI)(n.results))$(r)&&e(C(r,n));s.forEach(me)}};function $(t){return!(0,i.tI)(t.suppressions).some(({status:s="accepted"})=>s==="accepted")&&t.baselineState!==
"absent"&&t.kind!=="pass"&&t.kind!=="notApplicable"}function C(t,e){const s=Q(t,e);return{kind:"diagnostic",category:"lint",level:ne(t,s),message:ie(t,s,e),rule:(0,i.b6)(t.ruleId??(0,i.fK)(t.rule,"id")??
s.id),tool:(0,i.b6)((0,i.fK)(e.tool,"driver","name")??(0,i.fK)(e.tool,"name")),...f(t,e)}}function Q(t,e){const s=(0,i.rl)((0,i.fK)(t.rule,"toolComponent","index")),n=s===void 0?(0,i.fK)(e.tool,"drive\
r"):(0,i.c3)((0,i.fK)(e.tool,"extensions"))[s],r=(0,i.tI)((0,i.fK)(n,"rules")),o=t.ruleId??(0,i.fK)(t.rule,"id"),u=(0,i.rl)(t.ruleIndex??(0,i.fK)(t.rule,"index"))??-1;return r[u]??r.find(m=>m.id===o)??
{}}function ne(t,e){const s=(t.kind??"fail")==="fail",n=t.level??(s?(0,i.fK)(e.defaultConfiguration,"level")??"warning":"none");return n==="error"||n==="warning"?n:"notice"}function ie({message:t},e,s){
const{text:n,markdown:r,id:o,arguments:u}=(0,i.af)(t),m=(0,i.b6)(o)??"";return(0,i.b6)((0,i.b6)(t)??n??(0,i.fK)(e.messageStrings,m,"text")??(0,i.fK)(s.tool,"driver","globalMessageStrings",m,"text")??r??
(0,i.fK)(e.shortDescription,"text"))?.replace(/\{(\d+)\}/g,(re,be)=>(0,i.b6)((0,i.c3)(u)[Number(be)])??re)??"The report gives no message."}function me(t){for(const e of(0,i.tI)(t.invocations)){if(e.executionSuccessful!==
!1)continue;const n=[e.toolExecutionNotifications,e.toolConfigurationNotifications].flatMap(i.tI).find(({level:o})=>o==="error");if(!n&&(0,i.c3)(t.results).length>0)continue;const r=(0,i.b6)((0,i.fK)(
n,"message","text"));throw new E.s(`says that its tool did not finish${r?` (${r})`:""}`)}}const Se={xml:[pe],json:[R,P,y,q],lines:[]};var Oe=l(16342),x=l(57428),ge=l(64147);const we=new Map([["passed",
"PASS"],["failed","FAIL"],["skipped","SKIP"],["pending","SKIP"],["other","SKIP"]]);function Le(t){const e=we.get(t.status)??"ERROR",s=(0,i.b6)(t.suite)?.split(" > ")??(0,x.CB)(t.suite);return{kind:"te\
st",name:(0,i.b6)(t.name)??"",suite:s.filter(Boolean),status:e,flaky:e==="PASS"&&t.flaky===!0||void 0,durationMs:(0,x.MT)(t.duration),message:(0,i.b6)(t.message),stack:(0,i.b6)(t.trace),file:(0,i.b6)(
t.filePath),declaredLine:(0,x.cA)(t.line),container:s.at(-1)}}const Fe=(0,ge.O)({id:"ctrf",recognises({results:t,reportFormat:e}){const{tests:s,summary:n}=(0,i.af)(t);return Array.isArray(s)&&(e==="CT\
RF"||n!==void 0)},testsOf:({results:t})=>(0,i.c3)((0,i.af)(t).tests).map(e=>Le((0,i.af)(e))),saysFailed:({results:t})=>!!(0,x.MT)((0,i.af)((0,i.af)(t).summary).failed)});var Ae=l(6644),X=l(55067);const ke=new Set(
["failed","undefined","pending","ambiguous"]);function ve(t){return(0,i.b6)((0,i.fK)(t,"result","status"))?.toLowerCase()??"without a result"}function $e({before:t,steps:e,after:s}){const n=(0,i.tI)(e).
flatMap(r=>[r.before,[r],r.after]);return[t,...n,s].flatMap(i.tI)}function Ke(t){const e=t.find(r=>!["passed","skipped"].includes(ve(r)));if(!e)return{status:t.length>0&&t.every(o=>ve(o)==="passed")?"\
PASS":"SKIP"};const s=(0,i.b6)((0,i.fK)(e,"result","error_message")),n=`${(0,i.b6)(e.keyword)??""}${(0,i.b6)(e.name)??""}`;return{status:ke.has(ve(e))?"FAIL":"ERROR",message:s?(0,X.bT)(s):`The step "${n}\
" is ${ve(e)}.`,stack:s,failedLine:(0,x.cA)(e.line)}}function*S({name:t,uri:e,elements:s}){let n=[];for(const r of(0,i.tI)(s)){const o=[...n,...$e(r)];n=r.type==="background"?o:[],r.type!=="background"&&
(yield{kind:"test",name:(0,i.b6)(r.name)||"(unnamed)",suite:[(0,i.b6)(t)??""].filter(Boolean),file:(0,i.b6)(e)?.replace(/^(?:classpath:|file:(?!\/))/,""),declaredLine:(0,x.cA)(r.line),durationMs:(0,Ae.
XN)(o,u=>(0,x.MT)((0,i.fK)(u,"result","duration"))??0)/1e6,...Ke(o)})}}const a={id:"cucumber-json",kind:"tests",recognises:t=>(0,i.tI)(t).some(({uri:e,elements:s})=>typeof e=="string"&&Array.isArray(s)),
read(t,e){for(const s of(0,i.tI)(t))for(const n of S(s))e(n)}};var c=l(24325);const p=/"(?:testID|suiteID|protocolVersion)": ?/,O=/^loading .*\.dart$|\((?:setUp|tearDown)All\)$/,k="See exception logs \
above";function D({declared:t,status:e,durationMs:s,errors:n,stack:r,printed:o}){const u={kind:"test",suite:[],...t,durationMs:s};if(e===void 0)return{...u,status:"ERROR",message:n||(0,X.xv)(u.name),stack:r};
if(e==="SKIP")return{...u,status:e,message:o};if(!n&&e==="PASS")return{...u,status:e};const m=n.includes(k)?{message:o+n,stack:o+r}:{message:n,stack:r};return e==="PASS"?{...u,...m,status:e,flaky:!0}:
O.test(u.name)?(0,X.lg)(u.name,{...u,...m}):{...u,...m,status:e}}class z{emit;files=new Map;tests=new Map;running=!1;constructor(e){this.emit=e}event(e){const s=this.tests.get(e.testID);e.type==="star\
t"?(this.end(),this.running=!0):e.type==="suite"?this.files.set((0,i.af)(e.suite).id,(0,i.b6)((0,i.af)(e.suite).path)):e.type==="testStart"?this.begin((0,i.af)(e.test),(0,x.MT)(e.time)??0):e.type==="d\
one"?this.finish(e.success===!0?void 0:(0,X.UC)("The test run")):s&&se(s,e)}end(){this.running&&this.finish((0,X.lg)("The test run",{message:(0,X.xv)("The test run")}))}begin(e,s){const n=(0,x.cA)(e.root_line??
e.line),r={name:(0,i.b6)(e.name)??"",file:this.files.get(e.suiteID),declaredLine:n};this.running=!0,this.tests.set(e.id,{declared:r,startedAt:s,errors:"",stack:"",printed:""})}finish(e){const s=[...this.
tests.values()].filter(n=>!n.hidden||n.status!=="PASS").map(D);s.forEach(n=>this.emit(n)),e&&!s.some(c.N6)&&this.emit(e),this.tests.clear(),this.running=!1}}function se(t,e){e.type==="print"?t.printed=
(0,W.YP)(t.printed,`${(0,i.b6)(e.message)??""}
`):e.type==="error"?(t.errors=(0,W.YP)(t.errors,`${(0,i.b6)(e.error)??""}
`),t.stack=(0,W.YP)(t.stack,(0,i.b6)(e.stackTrace)??""),t.status&&(t.status="ERROR")):e.type==="testDone"&&(e.result==="success"?t.status=e.skipped===!0?"SKIP":"PASS":t.status=e.result==="failure"?"FA\
IL":"ERROR",t.hidden=e.hidden===!0,t.durationMs=(0,x.MT)(((0,x.MT)(e.time)??NaN)-t.startedAt))}const le={id:"dart-json",kind:"tests",recognises:t=>t.some(e=>e.startsWith("{")&&p.test(e)&&/"type": ?"(?:start|testStart)"/.
test(e)),start:t=>(0,ge.w)(p,new z(t))};var oe=l(9574);function fe(t,e){const s=[];let n=0,r;function o(m){(0,c.N6)(m)&&n++,e(m)}function u(m,{attributes:j,failuresBefore:H,message:re,stack:be}){const de=t.
groupFailure(m,j),ye=j.classname??j.name??j.type??"The test run",Te={message:re,stack:be,container:ye};de==="itself"?o((0,X.lg)(ye,Te)):de==="in-totals"?r??=(0,X.UC)(ye,Te):de==="somewhere"&&n===H&&o(
(0,X.UC)(ye,Te))}return{open(m,j){(t.tests.includes(m)||t.groups.includes(m))&&s.push({attributes:j,failuresBefore:n})},close(m,j){const H=s.at(-1);if(H)if(m==="message"||m==="reason")H.message||=j;else if(m===
"stack-trace")H.stack||=j;else if(t.tests.includes(m)){s.pop();const re=t.testOf(H.attributes);o(re.status==="PASS"?re:{...re,message:H.message,stack:H.stack})}else t.groups.includes(m)&&(s.pop(),u(m,
H))},end(){r&&n===0&&e(r)}}}function Ee({result:t,label:e,executed:s,success:n}){return t===void 0?s?.toLowerCase()==="false"?"SKIP":n?.toLowerCase()==="true"?"PASS":"FAIL":/^(?:Passed|Success|Warning)/.
test(t)?"PASS":/^(?:Skipped|Ignored|Inconclusive|Explicit)/.test(t)?"SKIP":/^Fail(?:ed|ure)$/.test(t)&&!e?"FAIL":"ERROR"}const at={tests:["test-case"],groups:["test-suite","test-run","test-results"],testOf:t=>({
kind:"test",...(0,oe.g0)(t.name??"",t.classname),status:Ee(t),durationMs:(0,x.n)(t.duration??t.time)}),groupFailure(t,e){const{result:s,success:n,site:r,failures:o,errors:u}=e;return s===void 0&&n===void 0?
Number(o)>0||Number(u)>0?"in-totals":"none":(0,c.N6)({status:Ee(e)})?r==="TearDown"?"itself":"somewhere":"none"}},Ue={id:"nunit2",kind:"tests",recognises:t=>t==="test-results",start:t=>fe(at,t)},ct={...Ue,
id:"nunit3",recognises:t=>t==="test-run"||t==="test-suite"},_e=/^(?:(?:Unit|Web|Generic|Manual|Load)?TestResult|TestResultAggregation)$/,lt=/\b(?:aborted|aborting|crashed|catastrophic)\b/i,We=/^(?:Failed|Error|Aborted|Timeout)$/;
function ut(t=""){return/^(?:Passed|PassedButRunAborted|Completed|Warning)$/.test(t)?"PASS":/^(?:NotExecuted|Inconclusive|Pending)$/.test(t)?"SKIP":t==="Failed"?"FAIL":"ERROR"}class ft{emit;results=[];opened=[];classes=new Map;definedTest="";runFailed=!1;inRunError=!1;runErrors="";constructor(e){
this.emit=e}open(e,s){_e.test(e)?this.openResult(s):e==="UnitTest"?this.definedTest=s.id??"":e==="ResultSummary"?this.runFailed=We.test(s.outcome??""):e==="RunInfo"?this.inRunError=We.test(s.outcome??
""):e==="TestMethod"&&s.className&&this.classes.set((0,W.pG)(this.definedTest),(0,W.pG)(s.className.replace(/, [^]*/,"")))}close(e,s){const n=this.opened.at(-1)?.result;_e.test(e)?this.closeResult():n&&
n.status!=="PASS"?e==="Message"?n.message=(0,W.pG)(s):e==="StackTrace"&&(n.stack=(0,W.pG)(s)):e==="Text"&&this.inRunError&&!s.endsWith("[FAIL]")&&(this.runErrors=(0,W.YP)(this.runErrors,`${s}
`))}end(){for(const{testId:s,name:n,...r}of this.results)this.emit({kind:"test",...(0,oe.g0)(n,this.classes.get(s)),...r});const e={message:this.runErrors};this.runFailed&&!this.results.some(c.N6)?this.
emit((0,X.UC)("The test run",e)):lt.test(this.runErrors)&&this.emit((0,X.lg)("The test run",e))}openResult({testId:e="",testName:s="",outcome:n,duration:r}){const o={testId:(0,W.pG)(e),name:(0,W.pG)(s),
status:ut(n),durationMs:(0,x.PN)(r)};this.opened.push({result:o,rows:"none"})}closeResult(){const e=this.opened.pop();if(!e)return;const{result:s,rows:n}=e;(n==="none"||n==="passed"&&(0,c.N6)(s))&&this.
results.push(s);const r=this.opened.at(-1);r&&r.rows!=="failed"&&(r.rows=(0,c.N6)(s)||n==="failed"?"failed":"passed")}}const dt={id:"trx",kind:"tests",recognises:t=>t==="TestRun",start:t=>new ft(t)},ht=new Map(
[["Pass","PASS"],["Fail","FAIL"],["Skip","SKIP"],["NotRun","SKIP"]]),mt={tests:["test"],groups:["assembly","collection","class","error"],testOf:t=>({kind:"test",...(0,oe.g0)(t.name??"",t.type),status:ht.
get(t.result)??"ERROR",durationMs:(0,x.n)(t.time),file:t["source-file"],declaredLine:(0,x.cA)(t["source-line"])}),groupFailure(t,{failed:e,errors:s}){return t==="error"?"itself":Number(e)>0||Number(s)>
0?"in-totals":"none"}},pt={id:"xunit",kind:"tests",recognises:(t,{total:e})=>t==="assemblies"||t==="assembly"&&e!==void 0,start:t=>fe(mt,t)};var gt=l(22272);const xe="Test suite failed to run";function St(t){
return t==="passed"?"PASS":t==="failed"?"FAIL":/^(?:pending|skipped|todo|disabled)$/.test((0,i.b6)(t)??"")?"SKIP":"ERROR"}function bt(t,e){const s=St(t.status),n=[...(0,x.CB)(t.failureMessages),...(0,x.
CB)(t.retryReasons)],{expected:r,actual:o}=(0,i.af)((0,i.af)((0,i.c3)(t.failureDetails)[0]).matcherResult);return{kind:"test",name:(0,i.b6)(t.title)??(0,i.b6)(t.fullName)??"",suite:(0,x.CB)(t.ancestorTitles).
filter(Boolean),status:s,flaky:s==="PASS"&&(n.length>0||((0,x.MT)(t.invocations)??1)>1)||void 0,durationMs:(0,x.MT)(t.duration),message:[...new Set(n.map(X.bT))].join(`

`)||void 0,stack:n[0],expected:(0,x.SP)(r),actual:(0,x.SP)(o),file:e,declaredLine:(0,x.cA)((0,i.af)(t.location).line)}}function yt(t){const e=(0,i.b6)(t.name??t.testFilePath),s=(0,i.c3)(t.assertionResults??
t.testResults).map(m=>bt((0,i.af)(m),e)),n=(0,i.b6)(t.message??t.failureMessage)??"",r=n.indexOf(xe);if(!(t.status==="failed"||t.testExecError!==void 0)||r<0&&s.some(c.N6))return s;const u=r<0?n:n.slice(
r+xe.length);return[...s,(0,X.lg)(xe,{file:e,message:(0,X.bT)(u),stack:u})]}const Tt=(0,ge.O)({id:"jest-json",recognises:({testResults:t,numTotalTests:e})=>Array.isArray(t)&&(e!==void 0||"assertionRes\
ults"in(0,i.af)(t[0])),testsOf:({testResults:t})=>(0,i.c3)(t).flatMap(e=>yt((0,i.af)(e))),saysFailed:({success:t,wasInterrupted:e,testResults:s})=>e===!0||t===!1&&(0,i.c3)(s).length>0});function Ie({container:t,
name:e}){return`${t} ${e}`}const At=t=>{const e=new Map;for(const s of t){const n=Ie(s),r=e.get(n);r&&(0,c.N6)(r)&&s.status==="PASS"?e.set(n,{...r,status:"PASS",flaky:!0}):(!r||(0,c.N6)(s)||r.status===
"SKIP")&&e.set(n,s)}return[...e.values()]};function Ge(t){return e=>{const s=[],n=new Map;for(const r of e){const o=Ie(r),u=n.get(o)??s.length,m=s[u];s[u]=m&&r.status==="PASS"?{...m,status:"PASS",flaky:!0}:
r,t(r)?n.set(o,u):n.delete(o)}return s}}const Ot=Ge(({status:t})=>t==="PASS"),Et=t=>{const e=new Set(t.filter(({status:s})=>s!=="SKIP").map(Ie));return Ge(s=>s.status==="SKIP"&&e.has(Ie(s)))(t)};function He(t,e=1/0){
return t.name==="pytest"?e>Number(t.tests)?Ot:void 0:t["xsi:noNamespaceSchemaLocation"]?.includes("maven")&&Number(t.skipped)>0?Et:void 0}const Ve=new Set(["","undefined","Root Suite","(empty)","pytes\
t","rspec","minitest","Mocha Tests","testsuite","test"]),vt=/^(?:\/[^/ ]+\/|[A-Za-z]:\\)/;function It(t,e,s){const n=e.name?.trim()??"",r=(0,oe.hx)(n),o=r?s:n;return{names:o&&!Ve.has(o)&&!vt.test(o)?[
...t.names,o]:t.names,file:e.file??e.filepath??r??t.file}}function Rt(t,e){const s=t.includes("\\")?t.replaceAll("\\","."):t;return e.includes(s)||s.startsWith(e)&&/^(?:::|-\d)/.test(s.slice(e.length))}
function Je(t,e){const s=e[t.length];return(s===void 0||s===" "||s===".")&&e.startsWith(t)}function Pt(t,e,s){const n=s===e||s.endsWith(e)||Je(e,s),r=t.length>1&&e.replaceAll("&gt;",">")===t.toReversed().
join(" > "),o=!n&&!r&&!Ve.has(e)&&!(0,oe.hx)(e),u=t.filter(m=>!Je(m,s)&&!(o&&Rt(m,e)));return o&&u.push(e),u}const kt=/^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i,Nt=/^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm,
Mt=/^E {3}.*/gm;function wt({attributes:t,text:e}){const s=t.message?.trim()??"";return kt.test(s)?e.match(Mt)?.map(r=>r.slice(4))?.join(`
`)??((0,X.bT)(e.replace(Nt,""))||s||(t.type??"")):s}function Lt({file:t,line:e}){const s=(0,x.cA)(e);return typeof t=="string"?{file:t,failedLine:s}:{failedLine:s}}function Pe(t,e){const s=n=>[...new Set(
n)].filter(Boolean).join(`

`);return{message:s(t.map(wt))||(0,X.bT)(e),stack:s(t.map(({text:n})=>n))||e,...Lt(t[0]?.attributes??{})}}const Ft=/^(?:fail(?:ed|ure)?|timedout)$/i,$t=/^(?:error(?:ed)?|broken|panicked|aborted|interrupted)$/i,
Kt=/^(?:notrun|skip(?:ped)?|disabled|ignored|pending|untested|suppressed)$/i,xt=/^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/,jt=/^(?:Test suite failed to run|collection failure|initializationError|TestMain)$/;
function Ct({attributes:t,remarks:e,output:s}){const n=m=>m.test(t.status??"")||m.test(t.result??""),r=e.find(({element:m})=>m==="skipped"),o=e.filter(({element:m})=>m==="failure"||m==="error"),u=r&&(r.
attributes.message||r.text);if(r?.attributes.type==="todo"||u==="TEST_CASE tagged with !mayfail")return{status:"SKIP",message:u};if(o.length>0){const m=Pe(o,s),j=[t.classname,t.name,o[0]?.attributes.message];
return t.name===""||j.some((H="")=>jt.test(H)||(0,oe.w9)(H))?{...m,status:"ERROR",outsideTest:!0}:{...m,status:o.some(({element:H})=>H==="failure")?"FAIL":"ERROR"}}return u&&xt.test(u)?{status:"ERROR",
message:u}:r||n(Kt)?{status:"SKIP",message:u}:n(Ft)?{...Pe([],s),status:"FAIL"}:n($t)?{...Pe([],s),status:"ERROR"}:e.length>0?{...Pe(e,""),flaky:!0}:{}}function Dt(t,e,s){const{attributes:n,remarks:r}=t,
o=n.classname?.trim()??n.class??"",u=n.name?.trim()||o||e.names.at(-1)||"(unnamed)",m=n.file??n.filename,j=m?.includes(":")?/^(.*):(\d+)$/.exec(m):null,H=n.line??n.lineno??j?.[2],re={kind:"test",name:u,
suite:Pt(e.names,o,u),status:"PASS",durationMs:(0,x.n)(n.time),file:j?.[1]??m??(0,oe.hx)(o)??e.file,declaredLine:H?(0,x.cA)(Number(H)+1-s):void 0,container:n.class??(o||u)};if(r.length===0&&n.status===
void 0&&n.result===void 0)return re;const de=Ct(t),ye=de.file!==void 0&&de.file!==re.file;return{...re,...de,declaredLine:ye?void 0:re.declaredLine}}const Bt=new Set(["failure","error","skipped","flak\
yFailure","flakyError","rerunFailure","rerunError"]),Ut=100,_t=5e3,Ye={names:[],file:void 0};class Wt{emit;suites=[];cases=[];remark;casesSeen=0;failures=0;anyFailed=!1;onlyInTotals;constructor(e){this.
emit=e}open(e,s){if(e==="testcase")this.cases.push({attributes:s,remarks:[],output:""});else if(e==="testsuite"||e==="testsuites")this.openSuite(e,s);else if(Bt.has(e))this.remark??={element:e,attributes:s,
text:""};else if(e==="property"&&s.name==="go.version"){const n=this.suites.at(-1);n&&n.attributes.id===void 0&&(n.merge=At)}}close(e,s){if(e==="testcase")this.closeCase();else if(e==="testsuite"||e===
"testsuites")this.closeSuite();else if(this.remark)this.closeWithinRemark(this.remark,e,s);else if(s&&(e==="system-out"||e==="system-err")){const n=this.cases.at(-1)??this.suites.at(-1);n&&(n.output=(0,W.
YP)(n.output,`${s}
`))}}end(){this.onlyInTotals&&!this.anyFailed&&this.emit(this.onlyInTotals)}cutShort(){for(const e of this.suites)this.release(e,e.merge)}report(e){this.anyFailed||=(0,c.N6)(e),this.emit(e)}openSuite(e,s){
const n=this.suites.at(-1),r=this.suites[0]?.attributes.id!==void 0,o=It(n??Ye,s,r?s.hostname:void 0);n&&s.name==="Root Suite"&&(n.file=s.file),this.suites.push({...e==="testsuites"?n??Ye:o,attributes:s,
casesBefore:this.casesSeen,failuresBefore:this.failures,remarks:[],output:"",merge:He(s),held:[]})}closeWithinRemark(e,s,n){if(n&&!s.startsWith("system-")&&(e.text=(0,W.YP)(e.text,e.text?`
${n}`:n)),s!==e.element)return;this.remark=void 0,s!=="skipped"&&this.failures++;const r=(this.cases.at(-1)??this.suites.at(-1))?.remarks??[];(r.length<Ut||r.every(o=>o.element!==s))&&r.push(e)}closeCase(){
const e=this.cases.pop(),s=this.suites.at(-1);if(!e||!s)return;const n=s.attributes.name==="pytest",r=Dt(e,s,n?0:1);if(this.casesSeen++,(0,c.N6)(r)&&this.failures++,!s.merge)return this.report(r);n&&s.
held.length>=_t&&Ie(r)!==Ie(s.held.at(-1)??r)&&this.release(s,s.merge),s.held.push(r)}release({held:e},s){const n=e.splice(0);for(const r of s?.(n)??n)this.report(r)}closeSuite(){const e=this.suites.pop();
if(!e)return;const{attributes:s,file:n,output:r}=e,o=this.casesSeen-e.casesBefore;this.release(e,s.name==="pytest"?He(s,o):e.merge);const u=s.name||"The test suite",m=e.remarks.filter(({element:H})=>H===
"failure"||H==="error"),j=(Number(s.failures)||0)+(Number(s.errors)||0);if(m.length>0)this.report((0,X.lg)(u,{file:n,container:u,...Pe(m,r)}));else if(j>0&&this.failures===e.failuresBefore){this.failures++;
const H=(0,X.UC)(u,{file:n,container:u,stack:r});o===0?this.report(H):this.onlyInTotals??=H}}}const Gt={id:"junit",kind:"tests",recognises:t=>t==="testsuites"||t==="testsuite",start:t=>new Wt(t)};var Ht=l(
53159);const Xe=/^\{ ?"type": ?"(?:suite|test|bench)", ?"(?:event|name)"/,Vt={ok:"PASS",failed:"FAIL",ignored:"SKIP"},Jt=/^([^$ ]+)\$(.+?)(#\d+)?$/;function Yt(t,e){const[,s,n=e,r]=Jt.exec(e)??[],o=t.
type==="bench"?"PASS":Vt[(0,i.b6)(t.event)??""]??"ERROR",u=o==="FAIL"?(0,Ht.Q)((0,i.b6)(t.stdout)??""):void 0;return{kind:"test",name:n,suite:s?[s]:[],status:o,flaky:o==="PASS"&&r!==void 0||void 0,durationMs:(0,x.
n)((0,i.rl)(t.exec_time)),...u,message:(0,i.b6)(t.message)??(0,i.b6)(t.reason)??u?.message}}function Xt(t){const e=new Set;let s=0,n=!1,r=!1;return{event(o){const u=(0,i.b6)(o.name);if(o.type==="suite"&&
(s+=o.event==="started"?1:-1,n||=o.event==="failed"),!(!u||o.type!=="test"&&o.type!=="bench"||o.event==="timeout")){if(o.event==="started")return void e.add(u);e.delete(u.replace(/#\d+$/,"")),r||=o.event===
"failed",t(Yt(o,u))}},end(){if(s>0){const o=[...e].at(-1)??"A test binary";t((0,X.lg)(o,{message:(0,X.xv)(o)}))}else n&&!r&&t((0,X.UC)("The test run"))}}}const zt={id:"libtest-json",kind:"tests",recognises:t=>t.
some(e=>Xe.test(e)),start:t=>(0,ge.w)(Xe,Xt(t))};var Zt=l(20883);const ze=/"tiergate": ?"(?:start|test|dropped|loaded|end)"/;function Ze(t){return{kind:"test",name:(0,i.b6)(t.name)??"",suite:(0,x.CB)(
t.suite),status:Zt.e.find(e=>e===t.status)??"ERROR",flaky:t.flaky===!0||void 0,outsideTest:t.outsideTest===!0||void 0,durationMs:(0,x.MT)(t.durationMs),message:(0,i.b6)(t.message),stack:(0,i.b6)(t.stack),
expected:(0,i.b6)(t.expected),actual:(0,i.b6)(t.actual),file:(0,i.b6)(t.file),declaredLine:(0,x.cA)(t.declaredLine),failedLine:(0,x.cA)(t.failedLine),container:(0,i.b6)(t.container),selector:(0,i.b6)(
t.selector),filtered:t.filtered===!0||void 0,rerunWith:(0,i.b6)(t.rerunWith)}}function Qt(t){let e;function s(){e!==void 0&&t((0,X.lg)(e,{message:(0,X.xv)(e)}))}return(0,ge.w)(ze,{event(n){if(n.tiergate===
"test")t(Ze(n));else if(n.tiergate==="dropped"){const{name:r,suite:o,file:u}=Ze(n);t({kind:"dropped-test",name:r,suite:o,file:u})}else n.tiergate==="loaded"?t({kind:"loaded-files",files:(0,x.CB)(n.files)}):
n.tiergate==="end"?e=void 0:n.tiergate==="start"&&(s(),e=(0,i.b6)(n.runner)??"The runner",t({kind:"runner",id:e,version:(0,i.b6)(n.version),runtime:(0,i.b6)(n.runtime),runtimeVersion:(0,i.b6)(n.runtimeVersion),
directory:(0,i.b6)(n.directory),liftedThresholds:n.liftedThresholds===!0||void 0}))},end:s})}const qt={id:"listener",kind:"tests",recognises:([t=""])=>t.startsWith("{")&&ze.test(t),start:Qt};function je(t,e){
const s=(0,i.b6)(t.title)??"",n=(0,i.af)(t.err),r=e==="FAIL"&&(0,oe.w9)(s);return{kind:"test",name:s,suite:(0,oe.Mt)(s,(0,i.b6)(t.fullTitle)),status:r?"ERROR":e,outsideTest:r||void 0,flaky:e==="PASS"&&
!!(0,x.MT)(t.currentRetry)||void 0,durationMs:(0,x.MT)(t.duration),message:(0,i.b6)(n.message),stack:(0,i.b6)(n.stack),expected:(0,x.SP)(n.expected),actual:(0,x.SP)(n.actual),file:(0,i.b6)(t.file)}}const es=(0,ge.
O)({id:"mocha-json",recognises:({stats:t,passes:e,failures:s})=>t!==void 0&&Array.isArray(e)&&Array.isArray(s),testsOf:({passes:t,failures:e,pending:s})=>[...(0,i.c3)(t).map(n=>je((0,i.af)(n),"PASS")),
...(0,i.c3)(e).map(n=>je((0,i.af)(n),"FAIL")),...(0,i.c3)(s).map(n=>je((0,i.af)(n),"SKIP"))],saysFailed:({stats:t})=>!!(0,x.MT)((0,i.af)(t).failures)}),ts={SUCCESSFUL:"PASS",FAILED:"FAIL",SKIPPED:"SKI\
P",ABORTED:"SKIP"};function ss(t){const e=[];for(let s=t.parent;s?.parent;s=s.parent)e.push(s.name);return e.reverse()}function ns(t){const{name:e,stack:s,durationMs:n}=t,r=ts[t.status??""]??"ERROR",o=t.
reason??(s&&(0,X.bT)(s)),u={suite:ss(t),container:t.className,message:o,stack:s,durationMs:n};return!t.isContainer||r==="SKIP"?{kind:"test",name:e,status:r,...u}:r==="PASS"?void 0:(0,X.lg)(e,u)}class is{emit;running=new Map;current;constructor(e){
this.emit=e}open(e,s){const{id:n,parentId:r,time:o="",duration:u}=s;e==="started"?this.running.set(n,this.begin(s,this.running.get(r))):e==="root"||e==="child"?this.begin(s,this.current).durationMs=(0,x.
n)(/^PT([\d.]+)S$/.exec(u??"")?.[1]):(e==="reported"||e==="finished")&&(this.current=this.running.get(n)),this.current&&(e==="finished"?(this.running.delete(n),this.current.durationMs=(0,x.MT)(Date.parse(
o)-this.current.startedAt)):e==="result"?this.current.status=s.status:(e==="methodSource"||e==="classSource")&&(this.current.className=s.className))}close(e,s){const n=this.current;if(n){if(e==="type")
n.isContainer=s==="CONTAINER";else if(e==="reason")n.reason=s;else if(e==="throwable")n.stack=s;else if(e==="finished"||e==="root"||e==="child"){const r=ns(n);r&&this.emit(r),this.current=n.parent}}}end(){
const e=[...this.running.values()].at(-1);e&&this.emit((0,X.lg)(e.name,{message:(0,X.xv)(e.name)}))}begin({name:e="(unnamed)",time:s=""},n){return n&&(n.isContainer??=!0),this.current={name:e,parent:n,
startedAt:Date.parse(s)}}}const rs={id:"open-test-reporting",kind:"tests",recognises:(t,e)=>(t==="events"||t==="execution")&&Object.values(e).some(s=>s?.includes("schemas.opentest4j.org")),start:t=>new is(
t)},os={expected:"PASS",flaky:"PASS",unexpected:"FAIL",skipped:"SKIP"};function Qe(t){return{message:(0,i.b6)((0,i.fK)(t,"message")??(0,i.fK)(t,"value")),stack:(0,i.b6)((0,i.fK)(t,"stack"))}}function as(t){
const e=(0,i.tI)(t.results),s=os[(0,i.b6)(t.status)??""]??"ERROR",n=(0,x.MT)(e.at(-1)?.duration);if(t.status==="expected")return{status:s,durationMs:n};if(s==="SKIP"){if(e.at(-1)?.status==="interrupte\
d")return{status:"ERROR",message:"It was interrupted."};const u=(0,i.tI)(t.annotations).find(({type:m})=>m==="skip"||m==="fixme");return{status:s,message:(0,i.b6)(u?.description)}}const r=e.findLast(u=>u.
error)?.error,o=Qe(r??{message:"It was expected to fail, and passed."});return{status:s,durationMs:n,flaky:t.status==="flaky"||void 0,...o}}function*cs(t){const e=(0,i.b6)((0,i.fK)(t,"config","rootDir")),
s=(0,i.tI)(t.suites).map(n=>({suite:n,titles:[]}));for(const{suite:n,titles:r}of s){for(const o of(0,i.tI)(n.suites))s.push({suite:o,titles:[...r,(0,i.b6)(o.title)??""]});for(const o of(0,i.tI)(n.specs)){
const u=(0,i.b6)(o.file);for(const m of(0,i.tI)(o.tests))yield{kind:"test",name:(0,i.b6)(o.title)||"(unnamed)",suite:[(0,i.b6)(m.projectName)??"",...r].filter(Boolean),file:e&&u?`${e}/${u}`:u,declaredLine:(0,x.
cA)(o.line),...as(m)}}}for(const n of(0,i.tI)(t.errors))yield(0,X.lg)("The test run",Qe(n))}const ls=(0,ge.O)({id:"playwright-json",recognises:({config:t,suites:e})=>(0,i.bI)(t)&&Array.isArray(e),testsOf:cs,
saysFailed:({stats:t})=>!!(0,x.MT)((0,i.fK)(t,"unexpected"))}),us={PASS:"PASS",FAIL:"FAIL",SKIP:"SKIP","NOT RUN":"SKIP"};function fs(t,{status:e="",elapsed:s},n){const[r,o]=[t.at(-1),t.at(-2)];if(!r||
o?.name!=="suite")return;const m={suite:t.flatMap(({name:de,attributes:ye})=>de==="suite"&&ye.name||[]),message:n,file:o.attributes.source},{name:j="(unnamed)",line:H,type:re}=r.attributes;if(r.name===
"test"){const de={declaredLine:(0,x.cA)(H),durationMs:(0,x.n)(s)};return{kind:"test",name:j,status:us[e]??"ERROR",...m,...de}}return re?.toUpperCase()==="TEARDOWN"&&e==="FAIL"?(0,X.lg)("Suite teardown",
m):void 0}function ds(t){const e=[];let s=!1;return{open:(n,r)=>{e.push({name:n,attributes:r})},close(n,r){const o=e.pop()?.attributes??{};if(n!=="status")return;const m=e.length===2&&e[1]?.name==="su\
ite"&&o.status==="FAIL"&&!s?(0,X.UC)("The test run",{message:r}):fs(e,o,r);m&&(s||=(0,c.N6)(m),t(m))}}}const hs={id:"robot",kind:"tests",recognises:t=>t==="robot",start:ds},ms=/^\s*(?:An error occurred|While loading)/,
ps=/hile loading (.+?\.rb)\b/;function gs(t,e="RSpec::"){return t==="passed"?"PASS":t==="pending"?"SKIP":t==="failed"&&e.startsWith("RSpec::")?"FAIL":"ERROR"}function Ss(t){const e=(0,i.b6)(t.description)??
"",s=(0,i.af)(t.exception),n=(0,i.b6)(s.class),r=gs(t.status,n),o=(0,i.b6)(r==="SKIP"?t.pending_message:s.message);return{kind:"test",name:e,suite:(0,oe.Mt)(e,(0,i.b6)(t.full_description)),status:r,durationMs:(0,x.
n)((0,x.MT)(t.run_time)),message:r==="ERROR"&&n?`${n}: ${o??""}`:o,stack:(0,x.CB)(s.backtrace).join(`
`)||void 0,file:(0,i.b6)(t.file_path),declaredLine:(0,x.cA)(t.line_number)}}function bs({summary:t,messages:e}){if(!(0,x.MT)((0,i.af)(t).errors_outside_of_examples_count))return[];const s=(0,x.CB)(e).
filter(n=>ms.test(n)).map(n=>{const r=(0,T.TM)(n);return(0,X.lg)(r.replace(/\.$/,""),{message:n,file:ps.exec(r.slice(0,1e3))?.[1]})});return s.length>0?s:[(0,X.UC)("RSpec",{message:(0,x.CB)(e).join(`
`)})]}const ys=(0,ge.O)({id:"rspec-json",recognises:({examples:t,summary:e})=>Array.isArray(t)&&"example_count"in(0,i.af)(e),testsOf:t=>[...(0,i.c3)(t.examples).map(e=>Ss((0,i.af)(e))),...bs(t)],saysFailed:({
summary:t})=>!!(0,x.MT)((0,i.af)(t).failure_count)});var Ts=l(63707);const As={PASS:"PASS",FAIL:"FAIL",SKIP:"SKIP"};function Os({attributes:t,parameters:e,message:s,stack:n},r){const{name:o="(unnamed)",
status:u=""}=t;return{kind:"test",name:e.length>0?`${o}[${e.join(", ")}]`:o,suite:[r],container:r,status:As[u]??"ERROR",durationMs:(0,x.MT)(Number(t["duration-ms"])),...u!=="PASS"&&{message:s,stack:n}}}
function*Es(t,e){const s=new Map,n=[];for(const r of t){const o=Os(r,e);r.attributes.retried==="true"?s.set(o.name,o):r.attributes["is-config"]!=="true"?n.push(o):(0,c.N6)(o)&&(yield(0,X.lg)(o.name,o))}
for(const r of n){const o=s.get(r.name);s.delete(r.name),yield o&&r.status==="PASS"?{...o,status:"PASS",flaky:!0}:r}for(const r of s.values())yield{...r,status:"FAIL"}}function vs(t){const e=[];let s="",
n=!1;return{open(r,o){r==="testng-results"?n=Number(o.failed)>0:r==="class"?s=o.name??"":r==="test-method"&&e.push({attributes:o,parameters:[]})},close(r,o){const u=e.at(-1);if(u){if(r==="value")u.parameters.
push(o);else if(r==="message")u.message=o;else if(r==="full-stacktrace"||r==="short-stacktrace")u.stack=o;else if(r==="class")for(const m of Es(e.splice(0),s))(0,c.N6)(m)&&(n=!1),t(m)}},end(){n&&t((0,X.
UC)("The test run"))}}}const Is={xml:[Gt,dt,Ue,ct,pt,{id:"testng",kind:"tests",recognises:t=>t==="testng-results",start:vs},hs,rs],json:[Tt,es,ys,Fe,ls,a],lines:[qt,gt.P,le,zt,Ts.M]};var Rs=l(78089);const Ce=[
Is,U.F,Se,Oe.F,Z],Ps=Ce.flatMap(t=>t.xml),ks=Ce.flatMap(t=>t.json),Ns=Ce.flatMap(t=>t.lines),Ms=/^<(?:\?xml|testsuite)/m;async function qe(t,e){const{streamXml:s}=await l.e(5198).then(l.bind(l,25198));
return s((n,r)=>{const o=Ps.find(u=>u.recognises(n,r));if(!o)throw new E.s(`is XML of no known format: its root is <${n.slice(0,40)}>`);return e(o),o.start(t)})}function ws(t,e){return(0,ee.cF)(s=>{const n=ks.
find(r=>r.recognises(s));n&&(e(n),n.read(s,t))})}async function Ls(t,e,s){const n=t.replace(/^\uFEFF/,""),r=n.slice(0,W.b1.head),o=(H,re)=>(re.write(n.slice(H)),re);if(!r.trim())throw new E.s("is empt\
y");if(r.trimStart().startsWith("<"))return o(0,await qe(e,s));const u=(0,T.wh)(r).split(`
`),m=Ns.find(H=>H.recognises(u));if(m)return s(m),o(0,(0,ce.u)(m.start(e),W.b1.reportLine));const j=r.search(Ms);if(j>=0)return o(j,await qe(e,s));if(ee.SO.test(r))return o(0,ws(e,s));throw new E.s("i\
s not a report of any known format")}async function Fs(t,e){let s;const n=m=>Ls(m,(0,Rs.$)(e),({id:j,kind:H})=>s??={format:j,kind:H});let r,o="",u=0;for await(const m of t){if(u+=m.length,u>W.b1.report)
throw new E.s(`is larger than ${(0,W.lP)(W.b1.report)}, the limit for a report`);r?r.write(m):(o+=m).length>W.b1.head&&(r=await n(o))}if((r??await n(o)).end(),!s)throw o.trim()==="[]"?new E.w:new E.s(
"is JSON of no known format");return s}var De=l(41228),$s=l(36290),Ks=l(41564);function xs(t,e){const{exclusionMark:s,lines:n=[],branches:r}=t;if(!s)return t;const u=(e()?.split(`
`)??[]).flatMap((j,H)=>s.test(j)?[H+1]:[]),m=j=>u.filter(H=>H<j).length%2===0;return{...t,lines:new Map([...n].filter(([j])=>m(j))),branches:r?.filter(({line:j})=>m(j))}}var et=l(91933);const js=/(^|\/)coverage(\/.*)?$/;
function Cs({file:t,sources:e=[]},s,n){const[r="."]=e.length===1?e:[],o=(0,et.jt)(s.report??""),u=(/[^/]\/coverage(\/|$)/.test(o)?o:s.directory).replace(js,"");return(0,De.p)(n,(0,L.resolve)(n,u,r,t))}
function Ds({lines:t,blocks:e,counts:s}){return!t?.size&&!e?.length&&!s?.total}class Bs{context;project;tally=new Ks.H;undecided=new Set;entries=new Map;constructor(e,s){this.context=e,this.project=s}add(e,s){
const{locator:n,tree:r,root:o}=this.context,{file:u,candidates:m}=n.coveredFile(e,s),j=u??Cs(e,s,o);if(u===null&&/(^|\/)node_modules\//.test(j))return;const H=u===null&&m.length>0;H&&!Ds(e)&&this.undecided.
add(e.file);const re=H&&s.report?(0,et.jt)(s.report):".",be=[...e.groups??(re==="."?[]:[re]),...H?this.repeatOf(e,s):[]].join(", ");this.tally.addFile(this.project,u??(be?`${j} (${be})`:j),xs(e,()=>r.
read(j)),H?m:void 0)}repeatOf({file:e,groups:s},{report:n}){const r=JSON.stringify([n,s,e]),o=(this.entries.get(r)??0)+1;return this.entries.set(r,o),o>1?[`entry ${o}`]:[]}risks(e){const s=[...this.undecided].
sort().join(", "),n=`Tiergate cannot tell which file the coverage report means by ${s}. Each is counted apart. Have the tool write paths from the repository's root.`;return s?[{code:"coverage-files-un\
decided",text:n,...e&&{step:e}}]:[]}}var Us=l(71813),tt=l(30244),_s=l(37214),st=l(30690),Ws=l(210),Gs=l(24307),Hs=l(23803);const Vs=/^(?:Test|Example|Fuzz|Benchmark)/,Re="";function Ne({suite:t,name:e}){
return t.length>0?`${t.join(" > ")} > ${e}`:e}function nt(t){return(t.match(/\btest\w+/g)??[]).flatMap(e=>[e,...[...e.matchAll(/_(?=\d)/g)].map(({index:s})=>e.slice(0,s))])}class Js{tree;reported=new Map;dropped=[];goTests=new Map;selections=[];hasStrays=!1;constructor(e){
this.tree=e}add(e,s){!e.file&&e.container!==void 0&&Vs.test(e.name)?Me(this.goTests,s??Re).add(e.name.split("/",1)[0]??""):s===null&&!e.outsideTest&&(this.hasStrays=!0);const r=Me(this.reported,s??Re);
e.filtered?this.drop(e,s):r.add(Ne(e))}has(e,s){return this.reported.get(s??Re)?.has(Ne(e))??!1}drop(e,s){s!==null&&(Me(this.reported,s),this.dropped.push({file:s,name:Ne(e)}))}select(e){this.selections.
push(e)}loaded(e){Me(this.reported,e)}missedSome(){this.hasStrays=!0}summarise(){const e=this.neverSelected(),s=e>0?{unnamed_dropped_tests:e}:{},n=[...this.reported.keys(),...this.filesOfUnplacedGoTests()].
filter(u=>u!==Re);if(n.length===0)return s;const r=[...this.dropped.filter(({file:u,name:m})=>!this.reported.get(u)?.has(m)),...this.droppedGoTests(),...this.unreportedSiblings()],o=[...(0,Ae.$z)(r,({
file:u})=>u)].map(([u,m])=>[u,[...new Set(m.map(({name:j})=>j))]]);return{test_files:(0,Hs.c1)(new Set(n)),all_files_heard:!this.hasStrays,...o.length>0&&{dropped_tests:Object.fromEntries(o)},...s}}neverSelected(){
return(0,Ae.XN)([...(0,Ae.$z)(this.selections,({scope:e})=>e).values()],e=>{const s=Math.max(...e.map(({selected:n,dropped:r})=>n+r));return Math.max(0,s-(0,Ae.XN)(e,({selected:n})=>n))})}declaredIn(e){
return e.endsWith("_test.go")?(0,st.Z9)(e,this.tree.read(e)??""):[]}filesOfUnplacedGoTests(){const e=this.goTests.get(Re);return e?this.tree.files.filter(s=>this.declaredIn(s).some(n=>e.has(n))):[]}unreportedSiblings(){
const e=new Set(this.dropped.map(({file:n})=>n)),s=(0,Gs.RZ)(()=>new Set([...this.reported.values()].flatMap(n=>[...n].flatMap(nt))));return[...this.reported].flatMap(([n,r])=>{if(e.has(n)||!(0,Ws.eX)(
n)?.namedTest)return[];const o=new Set([...r].flatMap(nt));return(0,st.KC)(n,this.tree.read(n)??"").filter(u=>u.some(m=>o.has(m))).flatMap(u=>u.filter(m=>!o.has(m)&&!s().has(m)).map(m=>({file:n,name:m})))})}droppedGoTests(){
return[...this.goTests].flatMap(([e,s])=>this.declaredIn(e).filter(n=>!s.has(n)&&!this.goTests.get(Re)?.has(n)).map(n=>({file:e,name:n})))}}function Me(t,e){const s=t.get(e)??new Set;return t.set(e,s),
s}const Ys=4e3;function Xs(t){const e=t.error_message??(0,T.TM)(t.stack_trace??"");return{kind:"test",severity:tt.Yk[t.status==="ERROR"?"ERROR":"FAIL"],level:"error",title:t.test_name,message:e.slice(
0,Ys)||"It failed without a message.",file:t.file,line:t.line,step:t.step,tc_id:t.tc_id}}class zs{context;step;repeats;counts=null;failures=[];cutOff=[];watches=()=>!1;watched=[];heldRows=[];files;rows=new tt.
ug;ids=new _s.H;constructor(e,s,n=!1){this.context=e,this.step=s,this.repeats=n,this.files=s===null?null:new Js(e.tree)}measured(){return this.counts??=(0,c.Vl)()}add(e,s,n,r){(0,c.kX)(this.measured(),
e);const o=(0,c.N6)(e),{file:u,line:m,testFile:j}=this.context.locator.placeOf(e,s);if(this.files?.add(e,j),this.repeats&&!o&&!e.rerunWith)return;const H=this.watches(e,j),re=e.durationMs===void 0?null:
Math.round(e.durationMs*1e3)/1e3,{redactor:be}=this.context,de=ot=>ot===void 0?null:be.text(ot),ye=be.text(Ne(e)),Te={tc_id:r??this.ids.derive(this.step,j,ye),test_name:ye,status:e.status,duration_ms:re,
error_message:de(e.message),stack_trace:de(e.stack),expected_result:de(e.expected),actual_result:de(e.actual),file:u,line:m,step:this.step};e.flaky&&(Te.flaky=!0),e.outsideTest&&(Te.outside_test=!0);const Be={
test:e,directory:s,testFile:j,runner:n,row:Te};H&&this.watched.push(Be),o?this.failures.push(Be):e.rerunWith?this.cutOff.push(Be):H?this.heldRows.push(Te):this.rows.add(Te)}burnedIn({row:e},s,n){e.burn_in=
s,!(e.flaky||s.failures===0||s.failures===s.runs)&&(e.flaky=!0,this.measured().flaky+=1,n&&!(0,c.N6)(e)&&Object.assign(e,{...n,tc_id:e.tc_id,status:e.status,duration_ms:e.duration_ms}))}isNew({test:e,
testFile:s}){return this.cutOff.some(n=>n.test.selector===e.selector)?!0:!this.files?.has(e,s)}addFromRetry({test:e,directory:s,runner:n}){const r=this.cutOff.find(o=>o.test.selector===e.selector);r&&
(0,c.kX)(this.measured(),r.row,-1),this.cutOff=this.cutOff.filter(o=>o!==r),this.add(e,s,n,r?.row.tc_id)}addUnnamed({passed:e,failed:s,skipped:n}){e+s+n>0&&this.files?.missedSome(),(0,c.kX)(this.measured(),
{status:"PASS"},e),(0,c.kX)(this.measured(),{status:"FAIL"},s),(0,c.kX)(this.measured(),{status:"SKIP"},n)}passedOnRetry(e){for(const{row:n}of e){const r={...n,status:"PASS",flaky:!0};(0,c.kX)(this.measured(),
n,-1),(0,c.kX)(this.measured(),r),this.repeats||this.rows.add(r)}const s=new Set(e);this.failures=this.failures.filter(n=>!s.has(n))}close(){for(const r of this.heldRows)this.rows.add(r);if(!this.repeats)
for(const{row:r}of this.cutOff)this.rows.add(r);const e=this.failures.map(({row:r})=>(0,Us.p)(r,this.context.redactor)),s=(0,c.Vl)();for(const r of e)this.rows.add(r),(0,c.kX)(s,r);const n=this.repeats?
e.length>0?s:null:this.counts;return{tests:n&&this.rows,counts:n,repeatsTests:this.repeats,findings:e.sort((r,o)=>Number(o.outside_test??0)-Number(r.outside_test??0)).map(Xs)}}}async function it(t,e,s=!1){
try{return await Fs((0,$s.cj)(t),e)}catch(n){if(n instanceof E.w&&s)return{format:"empty-list",kind:"lint"};if(n instanceof E.s)return{error:n.message.replace(/\.$/,"")};if(typeof n.syscall!="string")
throw n;return{error:`cannot be read (${(0,v.messageOf)(n)})`}}}function rt(t,e){return{cause:`The report ${t} ${e}.`,remedy:"Check that the tool finished writing it. Narrow the glob if the file is no\
 report.",category:"VALIDATION_ERROR"}}function Zs(t){return(t.every(({kind:s})=>s==="companion")?t:[]).map(({file:s})=>({...rt(s,"holds no results"),remedy:"Name the reports that lie beside it."}))}class Qs{context;subject;tests;findings=[];runners=[];seen=new Set;notes=[];cached=new Set;coverage;liftedThresholds=!1;covered;failedRun;mutants=new d.
w;versions={};constructor(e,s){this.context=e,this.subject=s,this.tests=new zs(e,s.step,s.repeatsTests),this.covered=new Bs(e,s.project),this.coverage=this.covered.tally}emitter(e=this.subject.directory,s){
let n=e;return r=>{this.seen.add(r.kind),r.kind==="test"?this.tests.add(r,n,this.runners.at(-1)):r.kind==="runner"?n=this.addRunner(r)??e:this.addOther(r,{directory:n,report:s})}}async read(e,s){const n=(0,De.
R)(this.context.root,e)??void 0,r=await it(e,this.emitter(s,n),this.subject.expectsLint);return r.kind==="tests"&&this.tests.measured(),r}addFailedRun(){this.failedRun&&this.tests.failures.length===0&&
this.emitter()(this.failedRun)}close(e){const{findings:s,...n}=this.tests.close();return{...n,findings:[...s,...this.findings],coverage:this.coverage.summarise(()=>e),mutation:this.mutants.summarise(),
risks:this.covered.risks(this.subject.step),notes:this.notes,versions:this.versions}}addRunner(e){const{id:s,version:n,runtime:r,runtimeVersion:o,directory:u}=e,{versions:m}=this;this.runners.push(s),
e.liftedThresholds&&(this.liftedThresholds=!0),this.tests.measured(),n&&(m[s]=n),r&&o&&(m[r]=o);const j=u&&(0,De.p)(this.context.root,u);return j&&!(0,L.isAbsolute)(j)?j:void 0}addOther(e,s){const{locator:n}=this.
context,{step:r,project:o}=this.subject,u=m=>m?n.resolve(m,s.directory):null;switch(e.kind){case"unnamed-tests":return this.tests.addUnnamed(e);case"dropped-test":return this.tests.files?.drop(e,u(e.file));case"\
selection":return this.tests.files?.select(e);case"loaded-files":for(const m of e.files.map(u))m&&(0,A.yd)(m)&&this.tests.files?.loaded(m);return;case"failed-run":this.failedRun??=(0,X.UC)(e.name,{message:e.
message});return;case"cached":return void this.cached.add(e.name);case"diagnostic":return void this.findings.push(G(e,u(e.file),r));case"file-coverage":return this.covered.add(e,s);case"coverage-total":
return this.coverage.addTotal(o,e);case"mutant":{this.mutants.add(e);const m=e.status==="killed"?null:V(e,u(e.file),r);m&&this.findings.push(m)}}}}function qs(t){const e=new Set(t.filter(s=>(0,L.basename)(
s).startsWith("TEST-")).map(L.dirname));return t.filter(s=>(0,L.basename)(s)!=="testng-results.xml"||!e.has((0,L.dirname)(s)))}}),14359:((ae,J,l)=>{l.d(J,{l:()=>i,q:()=>T});var L=l(73024),A=l.n(L),K=l(
76760),G=l.n(K);const V=["node_modules",".git"];function F(I){try{return(0,L.statSync)(I,{throwIfNoEntry:!1})}catch{return}}function N(I,g){const B=(0,K.isAbsolute)(I)?(0,K.parse)(I).root:"",Z=I.slice(
B.length).split(K.sep==="/"?"/":/[\\/]/);let U=(0,K.resolve)(g,B);for(const[ee,W]of Z.entries()){if(!F((0,K.join)(U,W)))return{glob:I,base:U,pattern:Z.slice(ee).join("/")};U=(0,K.join)(U,W)}return{glob:I,
base:U,pattern:F(U)?.isDirectory()?"**":null}}function w(I,g,B){const Z=U=>U.isSymbolicLink()&&F((0,K.join)(I,U.name))?.isFile()?Object.assign(U,{isFile:()=>!0,isSymbolicLink:()=>!1}):U;(0,L.readdir)(
I,g,(U,ee)=>B(U,U?[]:ee.map(Z)))}async function d(I,g,B){const{glob:Z}=await Promise.all([l.e(4006),l.e(3382)]).then(l.bind(l,73382));return Z(g,{cwd:I,dot:!0,expandDirectories:!1,followSymbolicLinks:!1,
ignore:B.map(U=>`**/${U}/**`),fs:{readdir:w}})}async function v({base:I,pattern:g}){if(g===null)return U=>U===I;const{default:B}=await l.e(4006).then(l.t.bind(l,14006,23)),Z=B(g,{dot:!0});return U=>Z(
(0,K.relative)(I,U).replaceAll(K.sep,"/"))}function E(I){const g=U=>V.filter(ee=>!U.split(/[/{,}]/).includes(ee)),B=({base:U,pattern:ee})=>[U,...g(ee??"")].join("\0"),Z=new Map;return async U=>{const{
base:ee,pattern:W}=U;if(W===null)return F(ee)?.isFile()?[ee]:[];if(/^[\w.-]+(?:\/|$)/.test(W))return[];const ce=B(U),he=I.filter(ue=>B(ue)===ce).flatMap(ue=>ue.pattern??[]),pe=Z.get(ce)??d(ee,he,g(W));
return Z.set(ce,pe),(await pe).map(ue=>(0,K.resolve)(ee,ue)).filter(await v(U))}}async function T(I,g){const B=I.filter(W=>/^[^!]/.test(W)).map(W=>N(W,g)),Z=await Promise.all(I.filter(W=>W.startsWith(
"!")).map(W=>v(N(W.slice(1),g)))),U=W=>!Z.some(ce=>ce(W)),ee=E(B);return new Map(await Promise.all(B.map(async W=>[W.glob,(await ee(W)).filter(U)])))}async function i(I,g){const B=await T(I,g);return[
...new Set([...B.values()].flat())].sort()}}),16123:((ae,J,l)=>{l.d(J,{$6:()=>V,Zd:()=>N,af:()=>K,b6:()=>v,bI:()=>L,c3:()=>w,fK:()=>A,gT:()=>G,i1:()=>F,rl:()=>E,tI:()=>d});function L(T){return typeof T==
"object"&&T!==null&&!Array.isArray(T)}function A(T,...i){return i.reduce((I,g)=>typeof I=="object"&&I!==null&&Object.hasOwn(I,g)?I[g]:void 0,T)}function K(T,...i){const I=A(T,...i);return L(I)?I:{}}function G(T,...i){
const I=A(T,...i);return Array.isArray(I)?I:I==null?[]:[I]}function V(T,...i){const I=A(T,...i);return typeof I=="number"||typeof I=="boolean"||typeof I=="bigint"?String(I):typeof I=="string"?I:null}function F(T,...i){
return G(T,...i).flatMap(I=>V(I)??[])}function N(T,...i){return Object.fromEntries(Object.entries(K(T,...i)).flatMap(([I,g])=>{const B=V(g);return B===null?[]:[[I,B]]}))}function w(T){return Array.isArray(
T)?T:[]}function d(T){return w(T).filter(L)}function v(T){return typeof T=="string"?T:void 0}function E(T){return typeof T=="number"?T:void 0}})};
