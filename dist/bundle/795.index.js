"use strict";exports.id=795,exports.ids=[795],exports.modules={93613:((le,z,u)=>{u.d(z,{f:()=>N,k:()=>R});var j=u(30690),I=u(81007),K=u(6644),H=u(24307),X=u(23803);const D=/^(?:Test|Example|Fuzz|Benchmark)/,M="";function N({
suite:v,name:n}){return v.length>0?`${v.join(" > ")} > ${n}`:n}function T(v){return(v.match(/\btest\w+/g)??[]).flatMap(n=>[n,...[...n.matchAll(/_(?=\d)/g)].map(({index:O})=>n.slice(0,O))])}class R{tree;reported=new Map;dropped=[];goTests=new Map;selections=[];hasStrays=!1;constructor(n){
this.tree=n}add(n,O){!n.file&&n.container!==void 0&&D.test(n.name)?m(this.goTests,O??M).add(n.name.split("/",1)[0]??""):O===null&&!n.outsideTest&&(this.hasStrays=!0);const x=m(this.reported,O??M);n.filtered?
this.drop(n,O):x.add(N(n))}has(n,O){return this.reported.get(O??M)?.has(N(n))??!1}drop(n,O){O!==null&&(m(this.reported,O),this.dropped.push({file:O,name:N(n)}))}select(n){this.selections.push(n)}loaded(n){
m(this.reported,n)}missedSome(){this.hasStrays=!0}summarise(){const n=this.neverSelected(),O=n>0?{unnamed_dropped_tests:n}:{},d=[...this.reported.keys(),...this.filesOfUnplacedGoTests()].filter($=>$!==
M);if(d.length===0)return O;const x=[...this.dropped.filter(({file:$,name:G})=>!this.reported.get($)?.has(G)),...this.droppedGoTests(),...this.unreportedSiblings(),...this.unreportedMethods(),...this.
redefinedTests()],Y=[...(0,K.$z)(x,({file:$})=>$)].map(([$,G])=>[$,[...new Set(G.map(({name:W})=>W))]]);return{test_files:(0,X.c1)(new Set(d)),all_files_heard:!this.hasStrays,...Y.length>0&&{dropped_tests:Object.
fromEntries(Y)},...O}}neverSelected(){return(0,K.XN)([...(0,K.$z)(this.selections,({scope:n})=>n).values()],n=>{const O=Math.max(...n.map(({selected:d,dropped:x})=>d+x));return Math.max(0,O-(0,K.XN)(n,
({selected:d})=>d))})}blocksOf=(0,H.y3)(n=>(0,j.KC)(n,this.tree.read(n)??""));declaredIn(n){return n.endsWith("_test.go")?(0,j.Z9)(n,this.tree.read(n)??""):[]}filesOfUnplacedGoTests(){const n=this.goTests.
get(M);return n?this.tree.files.filter(O=>this.declaredIn(O).some(d=>n.has(d))):[]}unreportedSiblings(){const n=new Set(this.dropped.map(({file:d})=>d)),O=(0,H.RZ)(()=>new Set([...this.reported.values()].
flatMap(d=>[...d].flatMap(T))));return[...this.reported].flatMap(([d,x])=>{if(n.has(d)||!(0,I.eX)(d)?.namedTest)return[];const Y=new Set([...x].flatMap(T));return this.blocksOf(d).filter($=>$.some(G=>Y.
has(G))).flatMap($=>$.filter(G=>!Y.has(G)&&!O().has(G)).map(G=>({file:d,name:G})))})}unreportedMethods(){return[...this.reported].flatMap(([n,O])=>{if(!(0,I.eX)(n)?.annotatedTest)return[];const d=[...O].
join(`
`),x=new Set(d.match(/\w+/g)),Y=(0,j.$C)(n,this.tree.read(n)??""),$=Y.filter(G=>!(/^\w+$/.test(G)?x.has(G):d.includes(G)));return $.length<Y.length?$.map(G=>({file:n,name:G})):[]})}redefinedTests(){return[
...this.reported.keys()].filter(n=>(0,I.eX)(n)?.allowsRedefinition).flatMap(n=>this.blocksOf(n).flatMap(O=>O.filter((d,x)=>O.lastIndexOf(d)>x)).map(O=>({file:n,name:`${O} (replaced by a later test of \
that name)`})))}droppedGoTests(){return[...this.goTests].flatMap(([n,O])=>this.declaredIn(n).filter(d=>!O.has(d)&&!this.goTests.get(M)?.has(d)).map(d=>({file:n,name:d})))}}function m(v,n){const O=v.get(
n)??new Set;return v.set(n,O),O}}),20883:((le,z,u)=>{u.d(z,{e:()=>j});const j=["PASS","FAIL","ERROR","SKIP"]}),53159:((le,z,u)=>{u.d(z,{Q:()=>D,T:()=>X});const j=/thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm,
I=/\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/,K=/^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m,H=/^note: test did not panic as expected at (.+):(\d+):\d+$/m;
function X(M){return/thread '([^']*)'(?: \(\d+\))? panicked at /.exec(M)?.[1]}function D(M){const N=M.trim()||void 0,T=[...M.matchAll(j)].at(-1),R=M.lastIndexOf(`
Error: `)+1;if(!T||R>T.index){const[,$,G]=H.exec(M)??[];return{message:M.slice(R).trim()||void 0,stack:N,file:$,failedLine:G?Number(G):void 0}}const[m,v,n,O]=T,d=(v??M.slice(T.index+m.length).split(I,
1)[0]??"").trim(),[,x,Y]=/left == right/.test(d)&&K.exec(d)||[];return{message:d,stack:N,output:M.slice(0,T.index),expected:Y,actual:x,file:n,failedLine:Number(O)}}}),33974:((le,z,u)=>{u.d(z,{A:()=>ke,
F:()=>Ne});var j=u(39600),I=u(6644);const K=[{heading:/^Name +Stmts +Miss /,row:/^(?<name>\S(?:.*?\S)??) +(?<total>\d+) +(?<missed>\d+) +(?:\d+ +)*[\d.]+%/},{heading:/^File +Lines +Exec +Cover/,row:/^(?<name>\S+) +(?<total>\d+) +(?<covered>\d+) +[\d.]+%/},
{heading:/^Filename +Regions .* Lines +Missed Lines/,row:/^(?<name>\S+)(?: +\d+ +\d+ +\S+){2,3}? +(?<total>\d+) +(?<missed>\d+) +\S+(?: +\d+ +\d+ +\S+)?\s*$/}];function H(E,c){let h;const b=new Map;function A(k){
if(h=void 0,k.total!==0&&(E({metric:"lines",...k,percent:k.covered*100/k.total}),(0,I.XN)([...b.values()],({total:U})=>U)===k.total))for(const[U,Q]of b)c({kind:"file-coverage",format:"console",file:U,
counts:Q})}return k=>{const U=K.find(({heading:Pe})=>Pe.test(k));U&&b.clear(),h=U??h;const{name:Q,total:ne,missed:fe,covered:be}=h?.row.exec(k)?.groups??{};if(!Q)return;const re={total:Number(ne),covered:be?
Number(be):Number(ne)-Number(fe)};Q==="TOTAL"?A(re):b.set(Q,re)}}const X=String.raw`(?<percent>\d+(?:\.\d+)?) ?%`,D=String.raw`(?<covered>\d+) ?(?:/|of|out of) ?(?<total>\d+)`,N=[{source:String.raw`^\s*(?:[Ll]ines[ .]*|Line [Cc]overage): +${X} +\( *${D}`},
{source:String.raw`(?:^Line coverage:|\.) ${D} (?:LOC )?\(${X}\)(?: covered|$)`},{source:String.raw`^${X} coverage, ${D} lines covered`},{source:String.raw`^[\s|]*${X} \| Total\b`},{source:String.raw`^(?:\[TOTAL\]|\s+Total:|application line coverage:) +${X}\s*$`},
{source:String.raw`^total:\s+\(statements\)\s+${X}`,metric:"statements"},{source:String.raw`(?:^|\t)coverage: ${X} of statements`,metric:"statements",ofPart:!0}].map(({source:E,...c})=>({pattern:new RegExp(
E),...c}));function T(E){if(!E.includes("%"))return null;for(const{pattern:c,metric:h="lines",ofPart:b}of N){const{percent:A,covered:k,total:U}=c.exec(E)?.groups??{};if(!A)continue;const Q=U?{covered:Number(
k),total:Number(U)}:{};return{metric:h,percent:Number(A),ofPart:b,...Q}}return null}const R=/^(% lines|line %|line)$/i,m=/^(all files|total)$/i;function v(E){let c=null;function h(){c&&c.files>0&&c.percent>=
0&&E({metric:"lines",percent:c.percent}),c=null}return{line(b){if(!b.includes("|"))return/[-+]{3}/.test(b)?void 0:h();const A=b.replace(/^[#ℹ]?\s*\|?/,"").split("|").map(U=>U.trim()),k=A.findIndex(U=>R.
test(U));if(k>0)h(),c={column:k,percent:NaN,files:0};else if(c){const U=parseFloat(A[c.column]??"");m.test(A[0]??"")?c.percent=U:U>=0&&(c.files+=1)}},end:h}}function n(E){return(0,j.P)(()=>{const c=[],
h=k=>{c.push(k)},b=v(h),A=H(h,E);return{line(k){b.line(k),A(k);const U=T(k);U&&h(U)},end(){b.end();for(const{metric:k,percent:U,covered:Q,total:ne}of O(c))E({kind:"coverage-total",metric:k,percent:U,covered:Q,
total:ne})}}})}function O(E){const c=E.filter(({total:k})=>k!==void 0),h=({percent:k})=>c.some(U=>Math.abs(U.percent-k)<.1),b=[...c,...E.filter(k=>!h(k))],A=b.filter(({ofPart:k})=>!k);return A.length>
0?A:b}var d=u(16123);class x{format;file;lines=new Map;functions=[];branches=[];constructor(c,h){this.format=c,this.file=h}line(c,h){$(c)&&!this.lines.get(c)&&this.lines.set(c,h)}function(c){$(c.line)&&
this.functions.push(c)}branch(c){$(c.line)&&this.branches.push(c)}branchCounts(c,h,b){for(let A=0;A<Math.min(h+b,Y);A++)this.branch({line:c,name:String(A),ran:A<h})}build(){const{format:c,file:h,lines:b,
functions:A,branches:k}=this;return{kind:"file-coverage",format:c,file:h,lines:b,functions:A,branches:k}}}const Y=1e3;function $(E){return Number.isInteger(E)&&E>0}const G={id:"coverage-py",kind:"cove\
rage",recognises:E=>(0,d.bI)((0,d.fK)(E,"files"))&&(0,d.fK)(E,"totals","num_statements")!==void 0,read(E,c){for(const[h,b]of Object.entries((0,d.af)((0,d.fK)(E,"files"))))c(W(h,(0,d.af)(b)))}};function W(E,c){
const h=new x("coverage-py",E),b=new Set(ae(c.excluded_lines));for(const Q of ae(c.executed_lines))b.has(Q)||h.line(Q,!0);for(const Q of ae(c.missing_lines))h.line(Q,!1);for(const[Q,ne]of[["executed_b\
ranches",!0],["missing_branches",!1]])for(const[fe=0,be]of(0,d.c3)(c[Q]).map(ae))h.branch({line:fe,name:`${be}`,ran:ne});for(const[Q,ne]of Object.entries((0,d.af)(c.functions))){const[fe]=ae((0,d.fK)(
ne,"missing_lines")),[be]=ae((0,d.fK)(ne,"executed_lines")),re=Math.min(fe??1/0,be??1/0);Q===""||re===1/0||h.function({name:Q,line:(0,d.rl)((0,d.fK)(ne,"start_line"))??re,ran:be!==void 0})}const A=h.build(),
k=(0,d.rl)((0,d.fK)(c.summary,"covered_lines")),U=(0,d.rl)((0,d.fK)(c.summary,"num_statements"));return k===void 0||U===void 0||A.lines?.size===U?A:{...A,lines:void 0,counts:{covered:k,total:U}}}function ae(E){
return(0,d.c3)(E).map(Number)}function Ee(E){let c=null;return{open(h,{path:b="",lineNumber:A,covered:k,branchesToCover:U="0",coveredBranches:Q="0"}){if(h==="file"&&(c=new x("sonar-generic",b)),h!=="l\
ineToCover")return;const[ne,fe]=[Number(A),Number(Q)];c?.line(ne,k==="true"||k==="1"),c?.branchCounts(ne,fe,Number(U)-fe)},close(h){h==="file"&&c&&E(c.build())}}}function ge(E){const c=[];let h=null,b=null;
function A({number:k,hits:U,"condition-coverage":Q=""}){const ne=Number(k),fe=Number(U)>0;if(b){b={name:b.name,line:Math.min(b.line,ne),ran:b.ran||fe};return}h?.line(ne,fe);const[,be,re]=/\((\d+)\/(\d+)\)/.
exec(Q)??[];re&&h?.branchCounts(ne,Number(be),Number(re)-Number(be))}return{open(k,U){k==="line"?A(U):k==="method"?b={name:U.name??"",line:1/0,ran:!1}:k==="class"&&(h=new x("cobertura",U.filename??U.name??
""))},close(k,U){k==="source"&&U.trim()?c.push(U.trim()):k==="method"&&b?(h?.function(b),b=null):k==="class"&&h&&(E({...h.build(),sources:c}),h=null)}}}function de(E){let c=null,h={covered:0,total:0},
b=!1;return{open(A,k){if(A==="testproject")b=!0;else if(A==="file"&&!b)c=new x("clover",k.path??k.name??""),h={covered:0,total:0};else if(A==="metrics"){const U=Number(k.statements);U>=h.total&&(h={covered:Number(
k.coveredstatements)||0,total:U})}else A==="line"&&c&&Te(c,k)},close(A){A==="testproject"&&(b=!1),!(A!=="file"||!c)&&(E({...c.build(),counts:h}),c=null)}}}function Te(E,c){const{num:h,type:b,count:A,name:k,
signature:U}=c,Q=Number(h),ne=Number(A)>0;b==="method"?E.function({line:Q,ran:ne,name:k??U??""}):A!==void 0?E.line(Q,ne):(E.branch({line:Q,name:"true",ran:Number(c.truecount)>0}),E.branch({line:Q,name:"\
false",ran:Number(c.falsecount)>0}))}const Ae={id:"clover",kind:"coverage",recognises:(E,c)=>E==="coverage"&&!("line-rate"in c)&&("generated"in c||"clover"in c),start:de},ye={id:"sonar-generic",kind:"\
coverage",recognises:(E,{version:c,...h})=>E==="coverage"&&c==="1"&&Object.keys(h).every(b=>/^(xmlns|xsi)\b/.test(b)),start:Ee},ve={id:"cobertura",kind:"coverage",recognises:(E,c)=>E==="coverage"&&![Ae,
ye].some(h=>h.recognises(E,c)),start:ge};var Oe=u(76372);const Ie=/^mode: (set|count|atomic)$/,_=/^(.+):(\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/,w={id:"go-cover",kind:"coverage",recognises:E=>Ie.test(E.find(
c=>c.trim()!=="")?.trim()??""),start(E){const c=new Map;return{line(h){const b=h.trim();if(b===""||Ie.test(b))return;const[,A,k,U,Q]=_.exec(b)??[];if(!A||!k)throw new Oe.s("is a Go coverage profile wi\
th a cut or damaged line");const ne=c.get(A)??new Map,fe=Number(Q)>0||ne.get(k)?.covered===!0;c.set(A,ne.set(k,{span:k,statements:Number(U),covered:fe}))},end(){for(const[h,b]of c)E({kind:"file-covera\
ge",format:"go-cover",file:h,blocks:[...b.values()]})}}}},C={id:"istanbul",kind:"coverage",recognises:E=>(0,d.bI)(ee(Object.values((0,d.af)(E))[0]).statementMap),read(E,c){for(const[h,b]of Object.entries(
(0,d.af)(E)))c(S(h,ee(b)))}},V={id:"istanbul-summary",kind:"coverage",recognises:E=>l((0,d.fK)(E,"total"))!==null,read(E,c){for(const[h,b]of Object.entries((0,d.af)(E))){const A=l(b);A?.total&&c(h!=="\
total"?{kind:"file-coverage",format:"istanbul-summary",file:h,counts:A}:{kind:"coverage-total",metric:"lines",...A,percent:A.covered*100/A.total})}}};function ee(E){return(0,d.af)((0,d.fK)(E,"data")??
E)}function S(E,c){const h=new x("istanbul",(0,d.b6)(c.path)??E);for(const[b,A]of Object.entries((0,d.af)(c.statementMap)))h.line(a(A),Number((0,d.fK)(c.s,b))>0);for(const[b,A]of Object.entries((0,d.af)(
c.fnMap))){const k=a((0,d.fK)(A,"decl")??(0,d.fK)(A,"loc"));h.function({line:k,name:(0,d.b6)((0,d.fK)(A,"name"))??b,ran:Number((0,d.fK)(c.f,b))>0})}for(const[b,A]of Object.entries((0,d.af)(c.branchMap))){
const k=a((0,d.fK)(A,"loc"))||Number((0,d.fK)(A,"line"));(0,d.c3)((0,d.fK)(c.b,b)).forEach((U,Q)=>h.branch({line:k,name:`${b},${Q}`,ran:Number(U)>0}))}return h.build()}function a(E){return Number((0,d.
fK)(E,"start","line"))}function l(E){const c=(0,d.rl)((0,d.fK)(E,"lines","covered")),h=(0,d.rl)((0,d.fK)(E,"lines","total"));return c===void 0||h===void 0?null:{covered:c,total:h}}const g={id:"jacoco",
kind:"coverage",recognises:(E,c)=>E==="report"&&"name"in c,start:E=>new y(E)};class y{emit;parents=[];files=new Map;groups=[];packagePath="";file=null;method={name:"",line:0};constructor(c){this.emit=
c}open(c,h){c==="package"?this.packagePath=h.name??"":c==="group"?this.groups.push(h.name??""):c==="class"?this.enterFile(h.sourcefilename):c==="sourcefile"?this.enterFile(h.name):c==="method"?this.method=
{name:h.name??"",line:Number(h.line)}:c==="line"?this.readLine(h):c==="counter"&&this.readCounter(h),this.parents.push(c)}close(c){if(this.parents.pop(),c==="group"&&this.groups.pop(),c!=="package")return;
const h=this.groups.length>0&&{groups:[...this.groups]};for(const b of this.files.values())this.emit({...b.build(),...h});this.files.clear()}enterFile(c){if(this.file=null,!c)return;const h=[this.packagePath,
c.split("/").at(-1)].filter(Boolean).join("/");this.file=this.files.get(c)??new x("jacoco",h),this.files.set(c,this.file)}readLine({nr:c,mi:h,ci:b,mb:A,cb:k}){(Number(b)>0||Number(h)>0)&&this.file?.line(
Number(c),Number(b)>0),this.file?.branchCounts(Number(c),Number(k),Number(A))}readCounter(c){const h=this.parents.at(-1),b=Number(c.covered),A=b+Number(c.missed);h==="method"&&c.type==="METHOD"?this.file?.
function({...this.method,ran:b>0}):h==="report"&&c.type==="LINE"&&A>0&&this.emit({kind:"coverage-total",metric:"lines",covered:b,total:A,percent:b*100/A})}}const L={id:"lcov",kind:"coverage",recognises:E=>/^(TN|SF):/.
test(E.map(c=>c.trim()).find(Z)??""),start(E){let c=null;const h=()=>{c&&E(c.build()),c=null};return{line(b){const A=b.trim();A==="end_of_record"?h():A.startsWith("SF:")?(h(),c=new te(A.slice(3).trim())):
c?.read(A)},end(){if(c)throw new Oe.s("is cut short: its last file has no end_of_record")}}}};function Z(E){return E!==""&&!E.startsWith("#")}class te{file;functions=new Map;called=new Set;counts={covered:0,
total:0};constructor(c){this.file=new x("lcov",c)}read(c){const h=c.indexOf(":"),[b="",...A]=c.slice(h+1).split(",");switch(c.slice(0,h)){case"DA":return this.file.line(Number(b),Number(A[0])>0);case"\
BRDA":return this.file.branch({line:Number(b),name:A.slice(0,-1).join(),ran:Number(A.at(-1))>0});case"FN":return this.declare(A.join().replace(/^\d+,/,""),Number(b));case"FNL":return this.declare(b,Number(
A[0]));case"FNDA":return this.call(A.join(),Number(b));case"FNA":return this.rename(b,A.slice(1).join()),this.call(b,Number(A[0]));case"LF":this.counts.total=Number(b)||0;break;case"LH":this.counts.covered=
Number(b)||0}}build(){for(const[c,h]of this.functions)this.file.function({...h,ran:this.called.has(c)});return{...this.file.build(),counts:this.counts}}declare(c,h){this.functions.set(c,{name:c,line:h})}rename(c,h){
const b=this.functions.get(c);b&&(b.name=h)}call(c,h){h>0&&this.called.add(c)}}const P=16707566,se={id:"opencover",kind:"coverage",recognises:E=>E==="CoverageSession",start(E){const c=new Map;let h="";
return{open(b,{uid:A="",fullPath:k="",fileid:U=h,sl:Q,vc:ne,offset:fe,path:be}){const re={line:Number(Q),ran:Number(ne)>0},Pe=re.line===P?void 0:c.get(U);b==="File"?c.set(A,new x("opencover",k)):b==="\
FileRef"?h=A:b==="SequencePoint"?Pe?.line(re.line,re.ran):b==="BranchPoint"&&Pe?.branch({...re,name:`${fe},${be}`})},close(b){if(b==="Module"){for(const A of c.values())E(A.build());c.clear()}}}}},he=/^\s*#\s*:nocov:/,
oe={id:"simplecov",kind:"coverage",recognises:E=>q((0,d.fK)(Object.values((0,d.af)(E))[0],"coverage")),read(E,c){for(const h of Object.values((0,d.af)(E)))for(const b of J("simplecov",(0,d.fK)(h,"cove\
rage")))c({...b,exclusionMark:he})}},me={id:"simplecov-json",kind:"coverage",recognises:E=>q((0,d.fK)(E,"coverage")),read:(E,c)=>J("simplecov-json",(0,d.fK)(E,"coverage")).forEach(h=>c(h))};function Se(E){
const c=(0,d.fK)(E,"lines")??E;return Array.isArray(c)?c:null}function q(E){return Se(Object.values((0,d.af)(E))[0])!==null}function J(E,c){return Object.entries((0,d.af)(c)).map(([h,b])=>{const A=new x(
E,h);return Se(b)?.forEach((k,U)=>{typeof k=="number"&&A.line(U+1,k>0)}),Ke(A,(0,d.fK)(b,"branches")),A.build()})}function Ke(E,c){for(const{type:h,start_line:b,coverage:A}of(0,d.tI)(c))typeof A=="num\
ber"&&E.branch({line:Number(b),name:(0,d.b6)(h)??"",ran:A>0});for(const h of Object.values((0,d.af)(c)))for(const[b,A]of Object.entries((0,d.af)(h)))E.branch({line:Number(b.split(",")[2]),name:b,ran:Number(
A)>0})}const Ne={xml:[Ae,ve,ye,g,se],json:[C,V,G,oe,me],lines:[L,w]},ke=[{tools:[],start:n}]}),76372:((le,z,u)=>{u.d(z,{s:()=>j,w:()=>I});class j extends Error{}class I extends j{message="is an empty \
list, which is a report only for the lint tier"}}),63398:((le,z,u)=>{u.d(z,{SO:()=>K,cF:()=>M,qF:()=>H});var j=u(76372),I=u(24659);const K=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function H(N){
try{return JSON.parse(N)}catch{return}}function X(N){let T=0,R=!1;for(let m=0;m<N.length;m++){const v=N[m];if(v==='"')R=!R;else if(R)m+=v==="\\"?1:0;else if(v==="{"||v==="[")T++;else if((v==="}"||v===
"]")&&--T===0)return m+1}throw new j.s("is cut short: its JSON is never closed")}function*D(N){let T=N;for(let R=T.search(K);R>=0;R=T.search(K)){T=T.slice(R);const m=X(T),v=H(T.slice(0,m));if(v===void 0)
throw new j.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield v,T=T.slice(m)}}function M(N){let T="";return{write(R){if(T+=R,T.length>I.b1.piece)throw new j.s(`is l\
arger than ${(0,I.lP)(I.b1.piece)}, the limit for a JSON report`)},end(){const R=H(T),m=R===void 0?D(T):[R];T="";for(const v of m)N(v)}}}}),24659:((le,z,u)=>{u.d(z,{YP:()=>D,b1:()=>I,lP:()=>K,pG:()=>M,
uo:()=>X});const j=1024*1024,I={report:2048*j,piece:256*j,head:256*1024,depth:256,reportLine:16*j,consoleLine:64*1024,message:32*1024,name:2048};function K(N){return`${N/j} MB`}const H=`
[\u2026]
`;function X(N){if(N.length<=I.message)return N;const T=Math.floor((I.message-H.length)/2);return N.slice(0,T)+H+N.slice(-T)}function D(N,T){const R=N+T;return R.length<=4*I.message?R:R.slice(0,I.message)+
R.slice(-I.message)}function M(N){return Buffer.from(N).toString()}}),52060:((le,z,u)=>{u.d(z,{u:()=>K});var j=u(4461),I=u(24659);function K(H,X=I.b1.consoleLine){let D="",M=!1;function N(R){D.length<
X&&(D+=R.slice(0,X-D.length))}function T(){const R=(0,j.wh)(D);D="",H.line(R)}return{write(R){if(!R)return;const m=M&&R.startsWith(`
`)?R.slice(1):R;M=R.endsWith("\r"),m.split(m.includes("\r")?/\r\n?|\n/:`
`).forEach((v,n)=>{n>0&&T(),N(v)})},end(){D&&T(),H.end()}}}}),61390:((le,z,u)=>{u.d(z,{I:()=>j});function j(I){return/^(warn|[⚠‼!])/i.test(I)?"warning":/^(info|note|notice|hint|style|[iℹ☞>]$)/i.
test(I)?"notice":"error"}}),85124:((le,z,u)=>{u.d(z,{A:()=>ee,F:()=>V});var j=u(39600),I=u(16123);const K=new Map([["CaughtMutant","killed"],["MissedMutant","survived"],["Timeout","timeout"]]),H={id:"\
cargo-mutants",kind:"mutation",recognises:S=>Array.isArray((0,I.fK)(S,"outcomes"))&&(0,I.fK)(S,"total_mutants")!==void 0,read(S,a){for(const{scenario:l,summary:g}of(0,I.tI)((0,I.fK)(S,"outcomes"))){const y=K.
get(g);if(!y||l==="Baseline")continue;const L=(0,I.af)((0,I.fK)(l,"Mutant"));a({kind:"mutant",status:y,description:X(L),file:(0,I.b6)(L.file),line:(0,I.rl)((0,I.fK)(L.span,"start","line")??L.line),endLine:(0,I.
rl)((0,I.fK)(L.span,"end","line"))})}}};function X(S){const a=(0,I.b6)(S.name)?.replace(/^.+?:\d+:\d+: /,"");if(a)return a;const l=(0,I.b6)((0,I.fK)(S.function,"function_name")??S.function),g=(0,I.b6)(
S.replacement)||"nothing";return(S.genre??"FnValue")==="FnValue"?`replace ${l??"a function"} with ${g}`:`${(0,I.b6)(S.genre)??"Mutant"}: replaced with ${g}${l?` in ${l}`:""}`}const D=new Map([["KILLED",
"killed"],["SURVIVED","survived"],["NO_COVERAGE","no-coverage"],["TIMED_OUT","timeout"]]),M={id:"pit",kind:"mutation",recognises:S=>S==="mutations",start(S){const a=new Map;let l;return{open(g,y){g===
"mutation"&&(l=D.get(y.status),a.clear())},close(g,y){g!=="mutation"?a.set(g,y.trim()):l&&S(N(l,a))}}}};function N(S,a){const l=a.get("mutatedClass")?.split(".").slice(0,-1)??[],g=a.get("sourceFile"),
y=a.get("description")??a.get("mutator");return{kind:"mutant",status:S,description:[a.get("mutatedMethod"),y].filter(Boolean).join(": "),file:g&&[...l,g].join("/"),line:Number(a.get("lineNumber"))||void 0}}
class T{listed=[];counts=new Map;list(a){this.listed.push({kind:"mutant",...a})}count(a,l){this.counts.set(a,(this.counts.get(a)??0)+(Number(l)||0))}emitAll(a){for(const[l,g]of this.counts){const y=this.
listed.filter(L=>L.status===l);y.forEach(L=>a(L));for(let L=g-y.length;L>0;L--)a({kind:"mutant",status:l,description:""})}}}const R=new Map([["\u{1F389}","killed"],["\u{1F641}","survived"],["\u{1FAE5}",
"no-coverage"],["\u23F0","timeout"]]);function m(S){let a="";return{line(l){a=/\b(\d+)\/\1 +(🎉 [^/]*)$/u.exec(l)?.[2]??a},end(){const l=new T;for(const[,g,y]of a.matchAll(/(\S) (\d+)/gu)){const L=R.
get(g);L&&l.count(L,y)}l.emitAll(S)}}}function v(S){const a=new T;return{line(l){if(/^> [A-Z_]+ \d/.test(l))for(const[,g,y]of l.matchAll(/([A-Z_]+) (\d+)/g)){const L=D.get(g);L&&a.count(L,y)}},end:()=>a.
emitAll(S)}}const n=new Map([["Escaped mutants:","survived"],["Not covered mutants:","no-coverage"]]),O=/^\d+\) (.+):(\d+) +\[M\] (\S+)/,d=[["killed",/^ +(\d+) mutants were (?:killed|caught)/],["no-co\
verage",/^ +(\d+) mutants were not covered by tests/],["survived",/^ +(\d+) covered mutants were not detected/],["timeout",/^ +(\d+) time outs were encountered/]];function x(S){const a=new T;let l;return{
line(g){g.endsWith(" mutants:")&&(l=n.get(g));const[,y,L,Z=""]=O.exec(g)??[];l&&y&&a.list({status:l,description:Z,file:y,line:Number(L)});for(const[te,P]of d){const se=P.exec(g)?.[1];se&&a.count(te,se)}},
end:()=>a.emitAll(S)}}const Y=new Map([["killed","killed"],["lived","survived"],["not covered","no-coverage"],["timed out","timeout"]]),$=/^ *([A-Z ]+) ([A-Z_]+) at (.+):(\d+):\d+$/,G=/(?:^|, )([A-Z][a-z ]+): (\d+)(?=,|$)/g;
function W(S){const a=new T;return{line(l){const[,g,y="",L,Z]=$.exec(l)??[],te=Y.get(g?.toLowerCase());te&&a.list({status:te,description:y,file:L,line:Number(Z)});for(const[,P,se]of l.matchAll(G)){const he=Y.
get(P?.toLowerCase());he&&a.count(he,se)}},end:()=>a.emitAll(S)}}const ae=120;function Ee(S,a,l){const[g,y]=[a,l].map(ge);return`${S}: ${g?`${g} \u2192 `:"replaced with "}${y||"(nothing)"}`}function ge(S){
const a=S.replace(/\s+/g," ").trim();return a.length>ae?`${a.slice(0,ae)}\u2026`:a}const de=/^(?:#\d+\. )?\[(?:\S+ )?(Survived|NoCoverage)\] (.+)/,Te=/^(.+):(\d+):\d+$/,Ae=/^All files *\|.*\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *\d+ *\|$/,
ye=["killed","timeout","survived","no-coverage"];function ve(S){const a=new T;let l=[],g=!1;return{line(y){l.length>0&&y===""?(Oe(l,a),l=[]):(l.length>0||de.test(y))&&l.push(y),g||=y.includes("# kille\
d");const L=g?Ae.exec(y.trimEnd()):null;L&&ye.forEach((Z,te)=>a.count(Z,L[te+1]))},end:()=>a.emitAll(S)}}function Oe([S="",a="",...l],g){const[,y,L=""]=de.exec(S)??[],[,Z,te]=Te.exec(a)??[];if(!Z)return;
const P=se=>l.filter(he=>he.startsWith(se)).map(he=>he.slice(1));g.list({status:y==="Survived"?"survived":"no-coverage",description:Ee(L,P("-").join(`
`),P("+").join(`
`)),file:Z,line:Number(te),endLine:Number(te)+P("-").length-1})}const Ie=new Map([["Killed","killed"],["Survived","survived"],["NoCoverage","no-coverage"],["Timeout","timeout"]]),_={id:"mutation-json",
kind:"mutation",recognises(S){const a=(0,I.fK)(S,"files");return(0,I.bI)(a)?(0,I.fK)(S,"schemaVersion")!==void 0||Array.isArray((0,I.fK)(Object.values(a)[0],"mutants")):!1},read(S,a){for(const[l,g]of Object.
entries((0,I.af)((0,I.fK)(S,"files")))){const y=(0,I.b6)((0,I.fK)(g,"source"))?.split(/\r?\n/)??[];for(const L of(0,I.tI)((0,I.fK)(g,"mutants"))){const Z=Ie.get(L.status);if(!Z)continue;const[te,P]=["\
start","end"].map(se=>(0,I.rl)((0,I.fK)(L.location,se,"line")));a({kind:"mutant",status:Z,description:w(L,y),file:l,line:te,endLine:P})}}}};function w(S,a){const l=(0,I.b6)(S.mutatorName)??"Mutant",g=(0,I.
b6)(S.replacement);return g===void 0?[l,(0,I.b6)(S.description)].filter(Boolean).join(": "):Ee(l,C(S.location,a),g)}function C(S,a){const[l,g]=[(0,I.af)((0,I.fK)(S,"start")),(0,I.af)((0,I.fK)(S,"end"))],
y=a.slice(Number(l.line)-1,Number(g.line)),L=y.pop()?.slice(0,Number(g.column)-1)??"";return[...y,L].join(`
`).slice(Number(l.column)-1)}const V={xml:[M],json:[_,H],lines:[]},ee=[{tools:["stryker"],start:S=>(0,j.P)(()=>ve(S))},{tools:["infection"],start:x},{tools:["gremlins"],start:W},{tools:["mutmut"],start:m},
{tools:["pit"],start:v}]}),39600:((le,z,u)=>{u.d(z,{P:()=>D});const j=/^(\S+) ([\w:.-]+)\$ /,I=/^([^\s:]+:\S+:) cache (?:hit|miss|bypass)/,K=/^(?:\S+ [\w:.-]+:|[^\s:]+:\S+:)(?= |$)/,H=/^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:)(?= |$)/,
X=/^\[(?!(?:warn|warning|error|info|survived|nocoverage|total)\])[\w@./:-]+ *\](?= |$)/i;function D(M){const N=M(null),T=new Map,R=(m,v)=>{T.has(m)||T.set(m,M(v))};return{line(m){const[,v,n]=j.exec(m)??
[];if(v)return R(`${v} ${n}:`,v);const O=I.exec(m)?.[1]??(X.exec(m)??H.exec(m))?.[0];O&&R(O,null);const d=O??K.exec(m)?.[0]??"",x=T.get(d);x?x.line(m.slice(d.length+1)):N.line(m)},end:()=>[N,...T.values()].
forEach(m=>m.end())}}}),45256:((le,z,u)=>{u.d(z,{D:()=>R,l:()=>T});var j=u(31628),I=u(24659),K=u(55067);const H=2e3,X=2e3,D=[/expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,/Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
/(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,/^Expected value to (?:strictly be|be|deeply(?: and strictly)?) equal to:\n +(?<expected>.+)\nReceived:\n +(?<actual>.+)$/m,
/Value of: .*\n *Actual: (?<actual>.*)\nExpected: (?<expected>.*)/,/Failed asserting that (?<actual>.+?) (?:matches expected|is identical to|is equal to) (?<expected>.+)\.$/m,/^(?:AssertionError: )?expected (?<actual>.+?) to (?:(?:deeply |strictly )?equal (?<expected>.+)|be (?<same>.+) \/\/ Object\.is equality)$/m,
/Expected values to be strictly equal:\s+(?<actual>\S.*?) !== (?<expected>.+)/,/^(?:E {1,8})?(?:AssertionError: )?assert (?!not |.* (?:and|or) )(?<actual>(?:(?! == ).)+) == (?<expected>(?:(?! == ).)+)$/m,
/(?:\) =|\bgot:?) (?<actual>\S.{0,200}?)[,;]? want(?:ed)?:? (?<expected>.+)/],M=[{start:/expected: ?</,values:/^(?=(?<expected>[^]*?)> but was: ?<)\k<expected>> but was: ?<(?<actual>[^]*)>(?:\n|$)/},{
start:/`left == right`|`\(left == right\)`|with ===? failed/,values:/^[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/},{start:/Not equal: *\n/,values:/^\s*expected: (?<expected>.*)\n\s*actual {2}: (?<actual>.*)/}];
function N(m){for(const{start:v,values:n}of M){const O=v.exec(m),d=O&&(0,K.bT)(`.${m.slice(O.index+O[0].length)}`).slice(1),{expected:x,actual:Y}=d&&n.exec(d)?.groups||{};if(x!==void 0&&Y!==void 0)return{
expected:x,actual:Y}}}function T(m){const{expected:v,actual:n}=m;if(v===void 0||n===void 0||Math.max(v.length,n.length)<=I.b1.message)return m;const O=(0,j.i)(v,n),[d,x]=[Math.max(0,O.start-X),Math.max(
0,O.end-X)],Y=$=>`${d?"\u2026":""}${$.slice(d,$.length-x)}${x?"\u2026":""}`;return{expected:Y(v),actual:Y(n)}}function R(m){if(!m)return;const v=N(m);if(v)return v;const n=Math.max(m.lastIndexOf(`
`,H),0),O=m.length>H?m.slice(0,n):m;for(const d of D){const{same:x,expected:Y=x,actual:$}=d.exec(O)?.groups??{};if(Y!==void 0&&$!==void 0)return{expected:Y,actual:$}}}}),55067:((le,z,u)=>{u.d(z,{UC:()=>X,
bT:()=>I,lg:()=>K,xv:()=>H});const j=/\n[ \t]{1,16}(?:at|❯) \S/;function I(D){const M=D.search(j);return(M>0?D.slice(0,M):D).trim()}function K(D,M){return{suite:[],...M,kind:"test",name:D,status:"ER\
ROR",outsideTest:!0}}function H(D){return`${D} started and never finished.`}function X(D,M={}){const N=M.message||`${D} is reported as failed, though none of its tests is.`;return K(D,{...M,message:N})}}),
57428:((le,z,u)=>{u.d(z,{CB:()=>I,MT:()=>K,PN:()=>N,SP:()=>X,cA:()=>H,n:()=>M});var j=u(16123);function I(T){return(0,j.c3)(T).filter(R=>typeof R=="string")}function K(T){const R=typeof T=="string"&&T.
trim()!==""?Number(T):T;return typeof R=="number"&&R>=0&&Number.isFinite(R)?R:void 0}function H(T){const R=typeof T=="string"?Number(T):T;return typeof R=="number"&&Number.isInteger(R)&&R>0?R:void 0}function X(T){
try{return typeof T=="string"?T:JSON.stringify(T)}catch{return}}function D(T){const R=T.replace(/[\s'’]|s$/g,""),m=R.lastIndexOf(","),v=m>R.lastIndexOf(".")&&m===R.indexOf(",");return Number(v?R.replaceAll(
".","").replace(",","."):R.replaceAll(",",""))}function M(T){if(T===void 0||T==="")return;const R=Number(T),m=Number.isNaN(R)?D(String(T)):R,v=Math.round(m*1e6)/1e3;return v>=0&&Number.isFinite(v)?v:void 0}
function N(T){const[,R=0,m,v,n]=/^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.exec(T??"")??[],O=M(n);return O===void 0?void 0:((Number(R)*24+Number(m))*60+Number(v))*6e4+O}}),99921:((le,z,u)=>{u.d(z,{P:()=>ee});
var j=u(16123),I=u(24659),K=u(55067),H=u(57428),X=u(64147);const D=/^(?:[ \t]{0,80}(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP|BENCH): )|(?:PASS|FAIL)$|(?:ok {2}|FAIL|\? {3})\t|coverage: )/,M=/^(?:panic: |fatal error: )/m,
N=/^goroutine \d+ /m,T=/^(?:vet: )?(\S[^:\n]*\.go):(\d+):\d+: /m;function R(S){return D.test(S.trimEnd())}function m(S){const a=S.search(M);return a<0?void 0:S.slice(a)}function v(S){const a=S.replace(
/^ {4}/gm,""),l=a.search(N);return l>0?{message:a.slice(0,l),stack:a}:{message:a}}function n(S){const[,a,l]=T.exec(S)??[];return{message:S.replace(/^# .*\n/gm,""),file:a,failedLine:l?Number(l):void 0}}
var O=u(24325),d=u(4461);const x=/^(?:SUCCESS|FAIL)!.* -- (\d+) Passed \| (\d+) Failed \|(?: \d+ \w+ \|)*? (\d+) Pending \| (\d+) Skipped$/m,Y=/^-{30}$/m,$="FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTE\
D",G=new RegExp(`^\u2022 \\[(?:${$})\\](?: \\[([\\d.]+) seconds\\])?.*\\n(.+)\\n([^]*)`,"m"),W=new RegExp(`^\\[(?:${$})\\] (?!in \\[)([^]*?)\\nIn \\[.*\\] at: (.+:\\d+)(?: @ .*)?$([^]*)`,"m"),ae=/^(?:Timeline|Captured StdOut\/StdErr Output) >>\n([^]*?)\n<< /gm,
Ee=new RegExp(`^\\[(?:${$})\\] in \\[.*\\n?`,"gm");function ge(S){return S.includes(" Pending")?x.exec((0,d.wh)(S))?.[0]:void 0}function de(S,a){const[,l,g,y=""]=G.exec(S)??[],L=y.replace(/^ {2}/gm,""),
[,Z,te,P=""]=W.exec(L)??[];if(!g||!Z)return[];const[se="",he=""]=P.split("Full Stack Trace",2),oe=[...L.matchAll(ae)].map(([,Se])=>Se).join(`
`);return[{...a,name:`${a.name}/${g.replace("[It] ","").trim()}`,status:"FAIL",durationMs:l?Number(l)*1e3:void 0,message:[Z,se.trim()].filter(Boolean).join(`
`),stack:`    at ${te}${he}`,output:oe.replace(Ee,"")}]}function Te(S,a){const l=x.exec(ge(a)??"");if(!l)return[S];const[g=0,y=0,L=0,Z=0]=l.slice(1).map(Number),P=((0,O.N6)(S)?(0,d.wh)(a).split(Y):[]).
flatMap(Se=>de(Se,S)).slice(0,y),he=S.status==="PASS"&&g===0?{...S,status:"SKIP",message:"No spec ran."}:S,oe=P.length>0?P:[he],me=(Se,...q)=>Math.max(0,Se-oe.filter(({status:J})=>q.includes(J)).length);
return[...oe,{kind:"unnamed-tests",passed:me(g,"PASS"),failed:(0,O.N6)(S)?me(y,"FAIL","ERROR"):0,skipped:me(L+Z,"SKIP")}]}const Ae={SKIP:0,PASS:1,FAIL:2,ERROR:3},ye="Error Trace:";class ve{name;tests=[];latest=new Map;output="";verdict;constructor(a){
this.name=a}begin(a){const l=this.parentOf(a);l&&(l.hasSubtests=!0);const g={name:a,parent:l,state:"running",output:"",errors:""};return this.tests.push(g),this.latest.set(a,g),g}print(a,l,g){if(l===`\
PASS
`&&!a&&(this.verdict??="pass"),l===`FAIL
`&&!a&&(this.verdict="fail"),R(l))return;const y=a?this.latest.get(a):void 0;y&&y.state!=="pass"?y.output=(0,I.YP)(y.output,l):this.output=(0,I.YP)(this.output,l),y&&g&&(y.errors=(0,I.YP)(y.errors,l))}change(a,l,g){
const y=this.latest.get(a),L=y&&y.state!=="fail"?y:this.begin(a);L.state=l,L.durationMs=g,l==="pass"&&(L.output=ge(L.output)??""),l==="fail"&&L.parent&&(L.parent.lastFailedSubtest=L.lastFailedSubtest??
L)}results(a){const l=this.tests.filter(oe=>!oe.hasSubtests||this.failsByItself(oe)),g=new Map,y=new Map;for(const oe of l){const me=this.observe(oe,a),Se=g.get(me.name);Se&&Ae[me.status]<=Ae[Se.status]||
(g.set(me.name,me),y.set(me.name,oe.output))}const L=this.verdict!==void 0&&!m(this.output),Z=[...g.values()].findIndex(O.N6),te=[...g.values()].map((oe,me)=>L?oe.status==="SKIP"&&Z>=0&&me>Z?{...oe,rerunWith:oe.
selector}:oe:{...oe,selector:void 0}),P=te.flatMap(oe=>Te(oe,y.get(oe.name)??""));if(a==="pass"||te.some(O.N6))return P;const se=this.name||"go test",he=a?this.output||`${se} failed outside its tests.`:
`${(0,K.xv)(se)}
${this.output}`;return[...P,(0,K.lg)(se,{...v(he),container:this.name})]}parentOf(a){for(let l=a.lastIndexOf("/");l>0;l=a.lastIndexOf("/",l-1)){const g=this.latest.get(a.slice(0,l));if(g?.state==="run\
ning")return g}}failsByItself(a){const l=a.lastFailedSubtest;if(a.state==="running")return m(a.output)!==void 0;if(a.state!=="fail")return!1;const g=m(a.output)??"";if(!l||a.errors&&!g||a.output.includes(
ye))return!0;const y=a.output.slice(0,a.output.length-g.length);return l.output+=g,y&&(l.context=`${l.context??""}
${a.name} printed:
${y}`),!1}observe(a,l){const{name:g,state:y,durationMs:L}=a,Z={kind:"test",name:g,suite:this.name?[this.name]:[],status:"PASS",durationMs:L,container:this.name,selector:`${this.name} ${g}`};if(y==="pa\
ss")return Z;if(y==="skip")return{...Z,status:"SKIP",message:a.output};const te=l==="pass"?this.verdict==="pass":g.startsWith("Benchmark")&&a.output.includes("ns/op");return y!=="fail"&&te?Z:y==="paus\
ed"?{...Z,status:"SKIP",message:"The run ended before its turn came."}:{...Z,...this.describeFailure(a)}}describeFailure({name:a,state:l,output:g,errors:y,context:L=""}){const Z=l==="running",te=m(g)?
g:(Z||!g)&&m(this.output)?g+this.output:"";if(te)return{status:"ERROR",...v(te)};if(Z)return{status:"ERROR",...v(`${(0,K.xv)(a)}
${g}${this.output}`)};const{message:P=""}=v(y||g);return{status:"FAIL",message:P+L,stack:P,output:y&&y!==g?v(g).message:void 0}}}const Oe=/"Action": ?"|^\{"(?:Time|Action|ImportPath)"/,Ie=/^# (\S+)/,_=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/,
w=/^ok\s+\S+\s+\(cached\)(?!.*\[no tests to run\])/;function C(S){return(S.split(" ",1)[0]??"").replace(/[_.]test$/,"")}class V{emit;runs=new Map;buildOutput=new Map;reportedBuilds=new Set;unbuilt=new Set;building="";constructor(a){
this.emit=a}event(a){const l=(0,j.b6)(a.Action),g=(0,j.b6)(a.ImportPath)??"";l==="build-output"?this.addBuildOutput(C(g),(0,j.b6)(a.Output)??""):l==="build-fail"?this.failBuild(C(g)):l&&this.packageEvent(
(0,j.b6)(a.Package)??"",l,a)}stray(a){const l=_.exec(a)?.[1];this.building=C(Ie.exec(a)?.[1]??this.building),l?this.failBuild(l):this.addBuildOutput(this.building,`${a}
`)}end(){for(const[a,l]of this.runs)this.finish(a,l.verdict)}packageEvent(a,l,g){l==="start"&&this.finish(a,void 0);const y=this.runs.get(a)??new ve(a);this.runs.set(a,y);const L=(0,j.b6)(g.Test);if(l===
"output"){const Z=(0,j.b6)(g.Output)??"";!L&&_.test(Z)&&this.unbuilt.add(a),!L&&w.test(Z)&&this.emit({kind:"cached",name:a}),y.print(L,Z,(0,j.b6)(g.OutputType)?.startsWith("error")===!0)}else L?l==="r\
un"?y.begin(L):l==="pause"?y.change(L,"paused"):l==="cont"?y.change(L,"running"):(l==="pass"||l==="fail"||l==="skip")&&y.change(L,l,(0,H.n)((0,H.MT)(g.Elapsed))):l==="fail"&&(this.unbuilt.delete(a)||g.
FailedBuild)?(this.runs.delete(a),this.failBuild(C((0,j.b6)(g.FailedBuild)??a))):l==="fail"?this.finish(a,"fail"):(l==="pass"||l==="skip")&&this.finish(a,"pass")}finish(a,l){for(const g of this.runs.get(
a)?.results(l)??[])this.emit(g);this.runs.delete(a)}addBuildOutput(a,l){this.buildOutput.set(a,(0,I.YP)(this.buildOutput.get(a)??"",l))}failBuild(a){if(this.reportedBuilds.has(a))return;this.reportedBuilds.
add(a);const l=this.buildOutput.get(a)??`${a} could not be built.`;this.emit((0,K.lg)(a,{...n(l),container:a}))}}const ee={id:"go-json",kind:"tests",recognises:S=>S.some(a=>a.startsWith('{"')&&/"Action": ?"(?:start|run|output|build-\w+|pass|fail|skip)"/.
test(a)),start:S=>(0,X.w)(Oe,new V(S))}}),64147:((le,z,u)=>{u.d(z,{O:()=>D,w:()=>M});var j=u(24325),I=u(16123),K=u(76372),H=u(63398),X=u(55067);function D(N){return{id:N.id,kind:"tests",recognises:T=>N.
recognises((0,I.af)(T)),read(T,R){const m=(0,I.af)(T);let v=!1;for(const n of N.testsOf(m))v||=(0,j.N6)(n),R(n);!v&&N.saysFailed(m)&&R((0,X.UC)("The test run"))}}}function M(N,T){let R=0,m;return{line(v){
R++;const n=v.startsWith('{ "type"')?0:v.indexOf('{"'),O=n<0?void 0:(0,H.qF)(v.slice(n));O!==void 0?T.event((0,I.af)(O)):N.test(v)?m??=R:T.stray?.(v)},end(){if(T.end(),m===R)throw new K.s("is cut shor\
t: its last line is half an event");if(m)throw new K.s(`has a broken event on line ${m}`)}}}}),63707:((le,z,u)=>{u.d(z,{M:()=>Ie});var j=u(4461),I=u(76372),K=u(24659),H=u(55067),X=u(24325),D=u(57428),
M=u(9574),N=u(63398),T=u(16123);const R=/^( *)([A-Za-z_]\w*) *:(?: +(.*))?$/,m=/^[|>][-+\d]{0,2}$/;function v(_){return _.length-_.trimStart().length}function n(_){const[,w,C=""]=/^(["'])([^]*)\1$/.exec(
_)??[];return w==="'"?C.replaceAll("''","'"):w?C.replace(/\\([n"\\])/g,(V,ee)=>ee==="n"?`
`:ee):_}function O(_){if(_.trimStart().startsWith("{"))return new Map(Object.entries((0,T.af)((0,N.qF)(_))).map(([ee,S])=>[ee,(0,D.SP)(S)??""]));const w=_.split(`
`),C=v(w.find(ee=>ee.trim())??""),V=[];for(const ee of w){const[,S,a,l=""]=R.exec(ee)??[];a&&S?.length===C?V.push({key:a,first:l.trim(),rest:[]}):V.at(-1)?.rest.push(ee)}return new Map(V.map(({key:ee,
first:S,rest:a})=>{const l=v(a.find(y=>y.trim())??""),g=a.map(y=>y.slice(Math.min(l,v(y)))).join(`
`).trimEnd();return[ee,!S||m.test(S)?g:n(`${S}
${g}`.trimEnd())]}))}function d(_){const w=O(_),C=w.get("file")??w.get("fileName");return`at ${C?`${C}:${w.get("line")??w.get("lineNumber")??""}`:_}`}function x(_,w){const[,C,...V]=_?.split(/^@@ .* @@$\n/m)??
[];return V.length>0?void 0:C?.split(`
`).filter(S=>!S.startsWith(w))?.map(S=>S.slice(1)).join(`
`)}function Y(_){const w=_.get("error"),C=_.get("at"),V=_.get("stack")??"",[,ee,S]=/^(.+):(\d+):\d+$/.exec(_.get("location")??"")??[],a=_.get("diff"),l=_.get("operator"),g=_.get("message")??O(w??"").get(
"message")??w??a,y=g&&(0,H.bT)(g),L=y===g?.trim()?void 0:g;return{message:y??(V.split(`
`,1)[0]||l),stack:[L,C&&d(C),V].filter(Boolean).join(`
`),expected:_.get("expected")??_.get("wanted")??_.get("expect")??x(a,"+"),actual:_.get("actual")??_.get("found")??_.get("got")??x(a,"-"),file:ee,declaredLine:(0,D.cA)(S)}}const $=/^(not )?ok(?:\s+(\d+)\b)?(?:\s+-)?(?:\s+|$)/,
G=/(?<!\\)#\s?(?:skip\w*|todo)\b:?/i,W=/# time=([\d.]+)(ms|s)$/;function ae(_,w){const[C,V,ee]=$.exec(_)??[];if(C===void 0)return;const S=_.endsWith(" {"),a=_.slice(C.length,S?-2:void 0),l=W.exec(a),[
g="",...y]=a.slice(0,l?.index).split(G);return{ok:!V,name:g.trim().replace(/\\([#\\])/g,"$1")||`test ${ee??w}`,excuse:y[0]?.trim(),durationMs:l?(0,D.MT)(Number(l[1])*(l[2]==="s"?1e3:1)):void 0,opens:S,
yaml:"",comments:"",subtests:[]}}function Ee(_,w){const C=(0,M.hx)(_.name),V=C?{...w,file:w.file??C}:{...w,suite:[_.name,...w.suite]};return _.excuse!==void 0&&(0,X.N6)(w)?{...V,status:"SKIP"}:V}function ge(_){
const{ok:w,name:C,excuse:V,yaml:ee,comments:S}=_,a=O(ee),l=_.subtests.map(se=>Ee(_,se)),g=_.durationMs??(0,D.MT)(Number(a.get("duration_ms"))),y={kind:"test",name:C,suite:[],durationMs:g},L=l.length>0||
a.get("type")==="suite";if(V!==void 0)return l.length>0?l:[{...y,status:"SKIP",message:V}];if(w)return L?l:[{...y,status:"PASS"}];const Z=ee?Y(a):{message:(0,H.bT)(S),stack:S},te=a.get("failureType");
return L?(te??"subtestsFailed")==="subtestsFailed"&&l.some(X.N6)?l:[...l,(0,H.lg)(C,{...Z,durationMs:g})]:(0,M.w9)(C)?[(0,H.lg)(C,Z)]:[{...y,...Z,status:!te||te==="testCodeFailure"?"FAIL":"ERROR"}]}const de=/^TAP version \d+$/i,
Te=/^1\.\.(\d+)\s*(?:#|$)/,Ae=/^Bail out!/i,ye=/^(?:# (?:Subtest|(?:tests|pass|fail) +\d+$|Looks like you)|\}$)/,ve=4;class Oe{emit;root={indent:0,results:[],points:0};nested=[];point;yamlIndent;subtests=[];sawPlan=!1;lacksPlan=!1;bailedOut=!1;constructor(w){
this.emit=w}get level(){return this.nested.at(-1)??this.root}line(w){const C=w.trim(),V=w.slice(0,w.indexOf(C)).replaceAll("	","    ").length;this.readsYaml(w,C,V)||!C||V%ve===0&&this.readsStatement(C,
V)||this.point&&!this.point.ok&&!ye.test(C)&&(this.point.comments=(0,K.YP)(this.point.comments,`${w.replace(/^\s*# ?/,"")}
`))}end(){if(this.endDocument(),this.lacksPlan||!(this.sawPlan||this.bailedOut))throw new I.s("is cut short: its TAP has no plan, such as 1..5")}readsYaml(w,C,V){if(!this.point)return!1;if(this.yamlIndent===
void 0)return C==="---"&&!this.point.yaml&&(this.yamlIndent=V),this.yamlIndent!==void 0;const ee=C==="..."&&V<=this.yamlIndent,S=V<=this.level.indent&&/^(?:(?:not )?ok\b|1\.\.\d|Bail out!)/.test(C);return ee||
S?this.yamlIndent=void 0:this.point.yaml=(0,K.YP)(this.point.yaml,`${w}
`),!S}readsStatement(w,C){const V=ae(w,this.level.points+1),ee=Te.exec(w)?.[1];if(V)this.moveTo(C),this.level.points++,V.subtests=this.subtests,this.subtests=[],this.point=V;else if(ee!==void 0)this.readPlan(
Number(ee),C);else if(Ae.test(w))this.bailedOut||this.emit((0,H.lg)("Bail out!",{message:w})),this.bailedOut=!0;else if(C===0&&de.test(w))this.endDocument();else return!1;return!0}readPlan(w,C){this.moveTo(
C),this.sawPlan=!0,this.level.planned!==void 0&&this.checkPlan(),this.level.planned=w,this.level.points>0&&this.checkPlan()}checkPlan(){const{planned:w,points:C}=this.level;if(w!==void 0&&w!==C&&!this.
bailedOut){const V=`The TAP plan announces ${(0,j.hS)(w,"test")}, but ${C} ran.`;this.add([(0,H.lg)("The plan",{message:V})])}this.level.planned=void 0,this.level.points=0}moveTo(w){const C=this.point?.
opens&&w>this.level.indent?this.point:void 0;for(this.point&&!C&&this.add(ge(this.point)),this.point=void 0;w<this.level.indent;)this.closeLevel();if(w!==this.level.indent&&this.nested.push({indent:w,
opener:C,results:[],points:0})>K.b1.depth)throw new I.s(`nests its subtests more than ${K.b1.depth} deep`)}closeLevel(){this.checkPlan();const{opener:w,results:C}=this.level;this.nested.pop();const V=C.
concat(this.subtests);this.subtests=w?[]:V,w&&this.add(ge({...w,subtests:V}))}endDocument(){this.moveTo(0);const w=this.root.points>0||this.subtests.length>0;this.lacksPlan||=w&&this.root.planned===void 0&&
!this.bailedOut,this.add(this.subtests),this.subtests=[],this.checkPlan()}add(w){const{level:C}=this;for(const V of w)C===this.root?this.emit(V):C.results.push(V)}}const Ie={id:"tap",kind:"tests",recognises:_=>_.
some(w=>de.test(w.trimEnd())||Te.test(w)||/^(?:not )?ok \d/.test(w)),start:_=>new Oe(_)}}),78089:((le,z,u)=>{u.d(z,{$:()=>R});var j=u(24325),I=u(4461),K=u(24659),H=u(45256);const X=100;function D(m){const v=(0,I.
wh)(m);return v.length>K.b1.name?`${v.slice(0,K.b1.name)}\u2026`:v}function M(m){return D(m)===m}function N(m){return m===void 0?void 0:(0,K.pG)((0,K.uo)((0,I.wh)(m)))}function T(m){const v=N(m.message)?.
trim()||void 0,n=N(m.stack)?.trimEnd()||void 0,d=m.status==="FAIL"&&m.expected===void 0&&m.actual===void 0&&((0,H.D)((0,I.wh)(m.message??"").trim())??(0,H.D)(n)),x=m.laterErrors?.slice(0,X).flatMap(G=>N(
G)?.trim()||[]),{expected:Y,actual:$}=(0,H.l)(d||m);return{...m,name:(0,K.pG)(D(m.name)),suite:m.suite.map(G=>(0,K.pG)(D(G))),message:v,stack:n?.trimStart()===v?void 0:n,laterErrors:x?.length?x:void 0,
output:(0,j.N6)(m)&&N(m.output)?.trimEnd()||void 0,expected:N(Y),actual:N($),file:m.file&&(0,K.pG)(m.file),container:m.container&&(0,K.pG)(m.container)}}function R(m){return v=>{if(v.kind!=="test")return m(
v);const{status:n,flaky:O,name:d,suite:x}=v,Y=n==="PASS"&&!O&&M(d)&&x.every(M);m(Y?v:T(v))}}}),9574:((le,z,u)=>{u.d(z,{Mt:()=>H,g0:()=>X,hx:()=>K,w9:()=>D});const j=/\.[cm]?[jt]sx?$/,I=/\.(?:py|rb|phpt?|feature|bats|exs|dart|lua|vue|svelte|sh)$/;
function K(M){if(M?.includes("."))return j.test(M)?/[\\/]|[._-](?:test|spec|cy)\./.test(M)?M:void 0:I.test(M)&&/[\\/]|\.(?:feature|bats)$/.test(M)?M:void 0}function H(M,N){const T=N?.endsWith(M)?N.slice(
0,N.length-M.length).trim():"";return T?[T]:[]}function X(M,N){return N?{name:M.startsWith(`${N}.`)?M.slice(N.length+1):M,suite:[N],container:N}:{name:M,suite:[],container:M}}function D(M){return/"(?:before|after) (?:all|each)" hook/.
test(M)}}),14693:((le,z,u)=>{u.d(z,{gR:()=>qs,cm:()=>Qs,$h:()=>rt,O$:()=>ot,oc:()=>en});var j=u(76760),I=u(68977);const K={type:"Type check",lint:"Lint",format:"Formatting"};function H(t,e,s){const{level:i,
category:r,rule:o,tool:f}=t;return{kind:"diagnostic",severity:D(t),level:i,title:[f??K[r],o].filter(Boolean).join(": "),message:N(t.message,t,e),...M(t,e),step:s,category:r,...o&&{rule:o}}}function X(t,e,s){
if(t.status==="killed"||t.status==="timeout"||!t.file)return null;const i=t.status==="survived";return{kind:"mutant",severity:i?"Medium":"Low",level:i?"warning":"notice",title:i?"A mutant survived":"N\
o test reaches a mutant",message:N(t.description,t,e),...M(t,e),step:s,rule:t.status}}function D({level:t,category:e}){return t!=="error"?"Low":e==="type"?"High":"Medium"}function M({line:t,endLine:e,
column:s},i){return i===null||!t||t<0?{file:i,line:null}:{file:i,line:t,...e&&e>t?{end_line:e}:{},...s?{column:s}:{}}}function N(t,e,s){return s!==null||!e.file?t:`${t} (${e.file}${e.line?`:${e.line}`:
""})`}var T=u(65425),R=u(28734),m=u(76372),v=u(4461),n=u(16123);const Y={xml:[{id:"failsafe-summary",kind:"companion",recognises:t=>t==="failsafe-summary",start(t){let e=!1,s="";return{open:(i,{timeout:r})=>{
e||=r==="true"},close(i,r){i==="failureMessage"?s=r:(i==="failures"||i==="errors")&&(e||=Number(r)>0)},end(){(e||s)&&t({kind:"failed-run",name:"The Failsafe run",message:s})}}}},{id:"testng-suite",kind:"\
companion",recognises:(t,{name:e})=>t==="suite"&&e?.startsWith("Failed suite")===!0,start:()=>({open(){},close(){}})}],json:[{id:"playwright-last-run",kind:"companion",recognises(t){const{status:e,failedTests:s}=(0,n.
af)(t);return typeof e=="string"&&Array.isArray(s)},read(t,e){(0,n.af)(t).status!=="passed"&&e({kind:"failed-run",name:"The Playwright run"})}}],lines:[]};var $=u(33974),G=u(63398),W=u(24659),ae=u(52060),
Ee=u(61390);const ge={id:"checkstyle",kind:"lint",recognises:t=>t==="checkstyle",start(t){let e;return{open(s,i){s==="file"&&(e=i.name);const{severity:r="error",message:o="The report gives no message.",
source:f,line:p,column:F}=i;s!=="error"||r==="ignore"||t({kind:"diagnostic",category:"lint",level:(0,Ee.I)(r),message:o,rule:f?.replace(/^(com\.puppycrawl\..*|eslint\.rules)\./,""),file:e,line:Number(
p)||void 0,column:Number(F)||void 0})},close(s,i){s==="exception"&&t({kind:"diagnostic",category:"lint",level:"error",message:i.trim(),file:e})}}}},de={info:"notice",minor:"warning"};function Te({description:t,
location:e}){return typeof t=="string"&&typeof(0,n.fK)(e,"path")=="string"}const Ae={id:"code-climate",kind:"lint",recognises:t=>(0,n.tI)(t).some(Te),read(t,e){for(const s of(0,n.tI)(t).filter(Te)){const{
location:i}=s,r=o=>(0,n.rl)((0,n.fK)(i,"lines",o)??(0,n.fK)(i,"positions",o,"line"));e({kind:"diagnostic",category:"lint",tool:(0,n.b6)(s.engine_name),level:de[(0,n.b6)(s.severity)??""]??"error",message:(0,n.
b6)(s.description)??"",rule:(0,n.b6)(s.check_name),file:(0,n.b6)((0,n.fK)(i,"path")),line:r("begin"),endLine:r("end"),column:(0,n.rl)((0,n.fK)(i,"positions","begin","column"))})}}},ye={id:"eslint-json",
kind:"lint",recognises(t){const[e]=ve(t);return typeof e?.filePath=="string"&&Array.isArray(e.messages)},read(t,e){for(const{filePath:s,messages:i}of ve(t))for(const{severity:r,fatal:o,message:f,ruleId:p,
line:F,endLine:B,column:ie}of(0,n.tI)(i))e({kind:"diagnostic",category:p==="prettier/prettier"?"format":"lint",tool:"eslint",level:r===2||o===!0?"error":"warning",message:(0,n.b6)(f)??"",rule:(0,n.b6)(
p),file:(0,n.b6)(s),line:(0,n.rl)(F),endLine:(0,n.rl)(B),column:(0,n.rl)(ie)})}};function ve(t){return(0,n.tI)((0,n.fK)(t,"results")??t)}function Oe(t){return typeof(0,n.fK)(t,"message")=="string"&&typeof(0,n.
fK)(t,"location","path")=="string"}const Ie={id:"rdjson",kind:"lint",recognises(t){const{diagnostics:e,source:s,...i}=(0,n.af)(t);return Array.isArray(e)?e.length>0?e.some(Oe):s!==void 0||Object.keys(
i).length===0:Oe(t)},read(t,e){const s=(0,n.af)(t);for(const{message:i,location:r,code:o,...f}of(0,n.tI)(s.diagnostics??[s])){const{severity:p,source:F}={...s,...f};e({kind:"diagnostic",category:"lint",
tool:(0,n.b6)((0,n.fK)(F,"name")),level:(0,Ee.I)((0,n.b6)(p)??"error"),message:(0,n.b6)(i)??"",rule:(0,n.b6)((0,n.fK)(o,"value")),file:(0,n.b6)((0,n.fK)(r,"path")),line:(0,n.rl)((0,n.fK)(r,"range","st\
art","line")),endLine:(0,n.rl)((0,n.fK)(r,"range","end","line")),column:(0,n.rl)((0,n.fK)(r,"range","start","column"))})}}},_=/^([a-z][\w+.-]*:|\/)/i;function w(t,e){const[s]=(0,n.c3)(t.locations),i=(0,n.
af)((0,n.fK)(s,"physicalLocation")??(0,n.fK)(s,"resultFile")),r=(0,n.af)(i.artifactLocation??i),o=(0,n.fK)((0,n.c3)(e.artifacts)[(0,n.rl)(r.index)??-1],"location"),f=C(r.uri===void 0?(0,n.af)(o):r,(0,n.
af)(e.originalUriBaseIds)),{startLine:p,endLine:F,startColumn:B}=(0,n.af)(i.region);return{file:f===""?void 0:V(f),line:(0,n.rl)(p),endLine:(0,n.rl)(F),column:(0,n.rl)(B)}}function C(t,e){const s=(0,n.
b6)(t.uri)??"",i=(0,n.b6)(t.uriBaseId);if(i===void 0||_.test(s))return s;const{[i]:r,...o}=e;return C((0,n.af)(r),o).replace(/[^/]$/,"$&/")+s}function V(t){const e=t.replace(/^file:(\/\/(localhost)?)?/,
"").replace(/^\/(?=[a-z](:|%3A))/i,"");try{return decodeURIComponent(e)}catch{return e}}const ee={id:"sarif",kind:"lint",recognises:t=>Array.isArray((0,n.fK)(t,"runs"))&&(/^[12]\.\d/.test((0,n.b6)((0,n.
fK)(t,"version"))??"")||/sarif/i.test((0,n.b6)((0,n.fK)(t,"$schema"))??"")),read(t,e){const s=(0,n.tI)((0,n.fK)(t,"runs"));for(const i of s)for(const r of(0,n.tI)(i.results))S(r)&&e(a(r,i));s.forEach(
L)}};function S(t){return!(0,n.tI)(t.suppressions).some(({status:s="accepted"})=>s==="accepted")&&t.baselineState!=="absent"&&t.kind!=="pass"&&t.kind!=="notApplicable"}function a(t,e){const s=l(t,e);return{
kind:"diagnostic",category:"lint",level:g(t,s),message:y(t,s,e),rule:(0,n.b6)(t.ruleId??(0,n.fK)(t.rule,"id")??s.id),tool:(0,n.b6)((0,n.fK)(e.tool,"driver","name")??(0,n.fK)(e.tool,"name")),...w(t,e)}}
function l(t,e){const s=(0,n.rl)((0,n.fK)(t.rule,"toolComponent","index")),i=s===void 0?(0,n.fK)(e.tool,"driver"):(0,n.c3)((0,n.fK)(e.tool,"extensions"))[s],r=(0,n.tI)((0,n.fK)(i,"rules")),o=t.ruleId??
(0,n.fK)(t.rule,"id"),f=(0,n.rl)(t.ruleIndex??(0,n.fK)(t.rule,"index"))??-1;return r[f]??r.find(p=>p.id===o)??{}}function g(t,e){const s=(t.kind??"fail")==="fail",i=t.level??(s?(0,n.fK)(e.defaultConfiguration,
"level")??"warning":"none");return i==="error"||i==="warning"?i:"notice"}function y({message:t},e,s){const{text:i,markdown:r,id:o,arguments:f}=(0,n.af)(t),p=(0,n.b6)(o)??"";return(0,n.b6)((0,n.b6)(t)??
i??(0,n.fK)(e.messageStrings,p,"text")??(0,n.fK)(s.tool,"driver","globalMessageStrings",p,"text")??r??(0,n.fK)(e.shortDescription,"text"))?.replace(/\{(\d+)\}/g,(ie,ce)=>(0,n.b6)((0,n.c3)(f)[Number(ce)])??
ie)??"The report gives no message."}function L(t){for(const e of(0,n.tI)(t.invocations)){if(e.executionSuccessful!==!1)continue;const i=[e.toolExecutionNotifications,e.toolConfigurationNotifications].
flatMap(n.tI).find(({level:o})=>o==="error");if(!i&&(0,n.c3)(t.results).length>0)continue;const r=(0,n.b6)((0,n.fK)(i,"message","text"));throw new m.s(`says that its tool did not finish${r?` (${r})`:""}`)}}
const Z={xml:[ge],json:[ee,ye,Ae,Ie],lines:[]};var te=u(85124),P=u(57428),se=u(64147);const he=new Map([["passed","PASS"],["failed","FAIL"],["skipped","SKIP"],["pending","SKIP"],["other","SKIP"]]);function oe(t){
const e=he.get(t.status)??"ERROR",s=(0,n.b6)(t.suite)?.split(" > ")??(0,P.CB)(t.suite);return{kind:"test",name:(0,n.b6)(t.name)??"",suite:s.filter(Boolean),status:e,flaky:e==="PASS"&&t.flaky===!0||void 0,
durationMs:(0,P.MT)(t.duration),message:(0,n.b6)(t.message),stack:(0,n.b6)(t.trace),output:[...(0,P.CB)(t.stdout),...(0,P.CB)(t.stderr)].join(`
`)||void 0,file:(0,n.b6)(t.filePath),declaredLine:(0,P.cA)(t.line),container:s.at(-1)}}const me=(0,se.O)({id:"ctrf",recognises({results:t,reportFormat:e}){const{tests:s,summary:i}=(0,n.af)(t);return Array.
isArray(s)&&(e==="CTRF"||i!==void 0)},testsOf:({results:t})=>(0,n.c3)((0,n.af)(t).tests).map(e=>oe((0,n.af)(e))),saysFailed:({results:t})=>!!(0,P.MT)((0,n.af)((0,n.af)(t).summary).failed)});var Se=u(6644),
q=u(24325),J=u(55067);const Ke=new Set(["failed","undefined","pending","ambiguous"]);function Ne(t){const e=t.step_type===void 0?"without a result":"skipped";return(0,n.b6)((0,n.fK)(t,"result","status"))?.
toLowerCase()??e}function ke({uri:t,line:e,location:s}){const[,i,r]=/^(.*):(\d+)$/.exec((0,n.b6)(s)??"")??[];return{file:(0,n.b6)(t)??i,line:(0,P.cA)(e??r)}}function E({before:t,steps:e,after:s}){const i=(0,n.
tI)(e).flatMap(r=>[r.before,[r],r.after]);return[t,...i,s].flatMap(n.tI)}function c(t){const e=t.find(r=>!["passed","skipped"].includes(Ne(r)));if(!e)return{status:t.length>0&&t.every(o=>Ne(o)==="pass\
ed")?"PASS":"SKIP"};const s=(0,P.CB)([(0,n.fK)(e,"result","error_message")].flat()).join(`
`)||void 0,i=`${(0,n.b6)(e.keyword)??""}${(0,n.b6)(e.name)??""}`;return{status:Ke.has(Ne(e))?"FAIL":"ERROR",message:s?(0,J.bT)(s):`The step "${i}" is ${Ne(e)}.`,stack:s,failedLine:ke(e).line}}function*h(t){
const{name:e,uri:s,elements:i}=t,r=s===void 0;let o=[];for(const f of(0,n.tI)(i)){const p=[...o,...E(f)];if(o=f.type==="background"&&!r?p:[],f.type==="background")continue;const F=c(p);yield{kind:"tes\
t",name:(0,n.b6)(f.name)||"(unnamed)",suite:[(0,n.b6)(e)??""].filter(Boolean),file:ke(t).file?.replace(/^(?:classpath:|file:(?!\/))/,""),declaredLine:ke(f).line,durationMs:(0,Se.XN)(p,B=>(0,P.MT)((0,n.
fK)(B,"result","duration"))??0)/(r?.001:1e6),...F,.../fail|error/.test((0,n.b6)(f.status)??"")&&!(0,q.N6)(F)&&{status:"ERROR",message:"A hook of the scenario failed."}}}}const b={id:"cucumber-json",kind:"\
tests",recognises:t=>(0,n.tI)(t).some(e=>ke(e).file!==void 0&&Array.isArray(e.elements)),read(t,e){for(const s of(0,n.tI)(t))for(const i of h(s))e(i)}},A=/"(?:testID|suiteID|protocolVersion)": ?/,k=/^loading .*\.dart$|\((?:setUp|tearDown)All\)$/,
U="See exception logs above";function Q({declared:t,status:e,durationMs:s,errors:i,stack:r,printed:o}){const f={kind:"test",suite:[],...t,durationMs:s};if(e===void 0)return{...f,status:"ERROR",message:i||
(0,J.xv)(f.name),stack:r};if(e==="SKIP")return{...f,status:e,message:o};if(!i&&e==="PASS")return{...f,status:e};const p=i.includes(U)?{message:o+i,stack:o+r}:{message:i,stack:r,output:o};return e==="P\
ASS"?{...f,...p,status:e,flaky:!0}:k.test(f.name)?(0,J.lg)(f.name,{...f,...p}):{...f,...p,status:e}}class ne{emit;files=new Map;tests=new Map;running=!1;constructor(e){this.emit=e}event(e){const s=this.
tests.get(e.testID);e.type==="start"?(this.end(),this.running=!0):e.type==="suite"?this.files.set((0,n.af)(e.suite).id,(0,n.b6)((0,n.af)(e.suite).path)):e.type==="testStart"?this.begin((0,n.af)(e.test),
(0,P.MT)(e.time)??0):e.type==="done"?this.finish(e.success===!0?void 0:(0,J.UC)("The test run")):s&&fe(s,e)}end(){this.running&&this.finish((0,J.lg)("The test run",{message:(0,J.xv)("The test run")}))}begin(e,s){
const i=(0,P.cA)(e.root_line??e.line),r={name:(0,n.b6)(e.name)??"",file:this.files.get(e.suiteID),declaredLine:i};this.running=!0,this.tests.set(e.id,{declared:r,startedAt:s,errors:"",stack:"",printed:""})}finish(e){
const s=[...this.tests.values()].filter(i=>!i.hidden||i.status!=="PASS").map(Q);s.forEach(i=>this.emit(i)),e&&!s.some(q.N6)&&this.emit(e),this.tests.clear(),this.running=!1}}function fe(t,e){e.type===
"print"?t.printed=(0,W.YP)(t.printed,`${(0,n.b6)(e.message)??""}
`):e.type==="error"?(t.errors=(0,W.YP)(t.errors,`${(0,n.b6)(e.error)??""}
`),t.stack=(0,W.YP)(t.stack,(0,n.b6)(e.stackTrace)??""),t.status&&(t.status="ERROR")):e.type==="testDone"&&(e.result==="success"?t.status=e.skipped===!0?"SKIP":"PASS":t.status=e.result==="failure"?"FA\
IL":"ERROR",t.hidden=e.hidden===!0,t.durationMs=(0,P.MT)(((0,P.MT)(e.time)??NaN)-t.startedAt))}const be={id:"dart-json",kind:"tests",recognises:t=>t.some(e=>e.startsWith("{")&&A.test(e)&&/"type": ?"(?:start|testStart)"/.
test(e)),start:t=>(0,se.w)(A,new ne(t))};var re=u(9574);function Pe(t,e){const s=[];let i=0,r;function o(p){(0,q.N6)(p)&&i++,e(p)}function f(p,{attributes:F,failuresBefore:B,message:ie,stack:ce}){const ue=t.
groupFailure(p,F),pe=F.classname??F.name??F.type??"The test run",Re={message:ie,stack:ce,container:pe};ue==="itself"?o((0,J.lg)(pe,Re)):ue==="in-totals"?r??=(0,J.UC)(pe,Re):ue==="somewhere"&&i===B&&o(
(0,J.UC)(pe,Re))}return{open(p,F){(t.tests.includes(p)||t.groups.includes(p))&&s.push({attributes:F,failuresBefore:i})},close(p,F){const B=s.at(-1);if(B)if(p==="message"||p==="reason")B.message||=F;else if(p===
"stack-trace")B.stack||=F;else if(p==="output")B.output||=F;else if(t.tests.includes(p)){s.pop();const ie=t.testOf(B.attributes),{message:ce,stack:ue,output:pe}=B;o(ie.status==="PASS"?ie:{...ie,message:ce,
stack:ue,output:pe})}else t.groups.includes(p)&&(s.pop(),f(p,B))},end(){r&&i===0&&e(r)}}}function _e({result:t,label:e,executed:s,success:i}){return t===void 0?s?.toLowerCase()==="false"?"SKIP":i?.toLowerCase()===
"true"?"PASS":"FAIL":/^(?:Passed|Success|Warning)/.test(t)?"PASS":/^(?:Skipped|Ignored|Inconclusive|Explicit)/.test(t)?"SKIP":/^Fail(?:ed|ure)$/.test(t)&&!e?"FAIL":"ERROR"}const ct={tests:["test-case"],
groups:["test-suite","test-run","test-results"],testOf:t=>({kind:"test",...(0,re.g0)(t.name??"",t.classname),status:_e(t),durationMs:(0,P.n)(t.duration??t.time)}),groupFailure(t,e){const{result:s,success:i,
site:r,failures:o,errors:f}=e;return s===void 0&&i===void 0?Number(o)>0||Number(f)>0?"in-totals":"none":(0,q.N6)({status:_e(e)})?r==="TearDown"?"itself":"somewhere":"none"}},Ue={id:"nunit2",kind:"test\
s",recognises:t=>t==="test-results",start:t=>Pe(ct,t)},lt={...Ue,id:"nunit3",recognises:t=>t==="test-run"||t==="test-suite"},We=/^(?:(?:Unit|Web|Generic|Manual|Load)?TestResult|TestResultAggregation)$/,
ut=/\b(?:aborted|aborting|crashed|catastrophic)\b/i,Ge=/^(?:Failed|Error|Aborted|Timeout)$/;function dt(t=""){return/^(?:Passed|PassedButRunAborted|Completed|Warning)$/.test(t)?"PASS":/^(?:NotExecuted|Inconclusive|Pending)$/.
test(t)?"SKIP":t==="Failed"?"FAIL":"ERROR"}class ft{emit;results=[];opened=[];classes=new Map;definedTest="";runFailed=!1;inRunError=!1;runErrors="";constructor(e){this.emit=e}open(e,s){We.test(e)?this.
openResult(s):e==="UnitTest"?this.definedTest=s.id??"":e==="ResultSummary"?this.runFailed=Ge.test(s.outcome??""):e==="RunInfo"?this.inRunError=Ge.test(s.outcome??""):e==="TestMethod"&&s.className&&this.
classes.set((0,W.pG)(this.definedTest),(0,W.pG)(s.className.replace(/, [^]*/,"")))}close(e,s){const i=this.opened.at(-1)?.result;We.test(e)?this.closeResult():i&&i.status!=="PASS"?e==="Message"?i.message=
(0,W.pG)(s):e==="StackTrace"?i.stack=(0,W.pG)(s):(e==="StdOut"||e==="StdErr")&&(i.output=(0,W.pG)((0,W.YP)(i.output??"",`${s}
`))):e==="Text"&&this.inRunError&&!s.endsWith("[FAIL]")&&(this.runErrors=(0,W.YP)(this.runErrors,`${s}
`))}end(){for(const{testId:s,name:i,...r}of this.results)this.emit({kind:"test",...(0,re.g0)(i,this.classes.get(s)),...r});const e={message:this.runErrors};this.runFailed&&!this.results.some(q.N6)?this.
emit((0,J.UC)("The test run",e)):ut.test(this.runErrors)&&this.emit((0,J.lg)("The test run",e))}openResult({testId:e="",testName:s="",outcome:i,duration:r}){const o={testId:(0,W.pG)(e),name:(0,W.pG)(s),
status:dt(i),durationMs:(0,P.PN)(r)};this.opened.push({result:o,rows:"none"})}closeResult(){const e=this.opened.pop();if(!e)return;const{result:s,rows:i}=e;(i==="none"||i==="passed"&&(0,q.N6)(s))&&this.
results.push(s);const r=this.opened.at(-1);r&&r.rows!=="failed"&&(r.rows=(0,q.N6)(s)||i==="failed"?"failed":"passed")}}const ht={id:"trx",kind:"tests",recognises:t=>t==="TestRun",start:t=>new ft(t)},mt=new Map(
[["Pass","PASS"],["Fail","FAIL"],["Skip","SKIP"],["NotRun","SKIP"]]),pt={tests:["test"],groups:["assembly","collection","class","error"],testOf:t=>({kind:"test",...(0,re.g0)(t.name??"",t.type),status:mt.
get(t.result)??"ERROR",durationMs:(0,P.n)(t.time),file:t["source-file"],declaredLine:(0,P.cA)(t["source-line"])}),groupFailure(t,{failed:e,errors:s}){return t==="error"?"itself":Number(e)>0||Number(s)>
0?"in-totals":"none"}},gt={id:"xunit",kind:"tests",recognises:(t,{total:e})=>t==="assemblies"||t==="assembly"&&e!==void 0,start:t=>Pe(pt,t)};var St=u(99921);const xe="Test suite failed to run";function bt(t){
return t==="passed"?"PASS":t==="failed"?"FAIL":/^(?:pending|skipped|todo|disabled)$/.test((0,n.b6)(t)??"")?"SKIP":"ERROR"}function Et(t,e){const s=bt(t.status),i=[...(0,P.CB)(t.failureMessages),...(0,P.
CB)(t.retryReasons)],{expected:r,actual:o}=(0,n.af)((0,n.af)((0,n.c3)(t.failureDetails)[0]).matcherResult);return{kind:"test",name:(0,n.b6)(t.title)??(0,n.b6)(t.fullName)??"",suite:(0,P.CB)(t.ancestorTitles).
filter(Boolean),status:s,flaky:s==="PASS"&&(i.length>0||((0,P.MT)(t.invocations)??1)>1)||void 0,durationMs:(0,P.MT)(t.duration),message:[...new Set(i.map(J.bT))].join(`

`)||void 0,stack:[...new Set(i)].join(`

`)||void 0,laterErrors:(0,P.CB)(t.failureMessages).slice(1).map(J.bT),expected:(0,P.SP)(r),actual:(0,P.SP)(o),file:e,declaredLine:(0,P.cA)((0,n.af)(t.location).line)}}function Tt(t){const e=(0,n.b6)(t.
name??t.testFilePath),s=(0,n.c3)(t.assertionResults??t.testResults).map(p=>Et((0,n.af)(p),e)),i=(0,n.b6)(t.message??t.failureMessage)??"",r=i.indexOf(xe);if(!(t.status==="failed"||t.testExecError!==void 0)||
r<0&&s.some(q.N6))return s;const f=r<0?i:i.slice(r+xe.length);return[...s,(0,J.lg)(xe,{file:e,message:(0,J.bT)(f),stack:f})]}const At=(0,se.O)({id:"jest-json",recognises:({testResults:t,numTotalTests:e})=>Array.
isArray(t)&&(e!==void 0||"assertionResults"in(0,n.af)(t[0])),testsOf:({testResults:t})=>(0,n.c3)(t).flatMap(e=>Tt((0,n.af)(e))),saysFailed:({success:t,wasInterrupted:e,testResults:s})=>e===!0||t===!1&&
(0,n.c3)(s).length>0});function we({container:t,name:e}){return`${t} ${e}`}const Ot=t=>{const e=new Map;for(const s of t){const i=we(s),r=e.get(i);r&&(0,q.N6)(r)&&s.status==="PASS"?e.set(i,{...r,status:"\
PASS",flaky:!0}):(!r||(0,q.N6)(s)||r.status==="SKIP")&&e.set(i,s)}return[...e.values()]};function $e(t){return e=>{const s=[],i=new Map;for(const r of e){const o=we(r),f=i.get(o)??s.length,p=s[f];s[f]=
p&&r.status==="PASS"?{...p,status:"PASS",flaky:!0}:r,t(r)?i.set(o,f):i.delete(o)}return s}}const yt=$e(({status:t})=>t==="PASS"),vt=t=>{const e=new Set(t.filter(({status:s})=>s!=="SKIP").map(we));return $e(
s=>s.status==="SKIP"&&e.has(we(s)))(t)},It=$e(q.N6),Rt=$e(t=>(0,q.N6)(t)&&!t.outsideTest&&/^[^[].*\(\)$|^[a-z][a-z\d]*[A-Z_]\w*$/.test(t.name)),Pt="name,tests,skipped,failures,errors,timestamp,hostnam\
e,time";function He(t,e=1/0){return t.name==="pytest"?e>Number(t.tests)?yt:void 0:Object.keys(t).join()===Pt?Number(t.failures)>0?Rt:void 0:t["xsi:noNamespaceSchemaLocation"]?.includes("maven")&&Number(
t.skipped)>0?vt:void 0}const Ye=new Set(["","undefined","Root Suite","(empty)","pytest","rspec","minitest","Mocha Tests","testsuite","test"]),Mt=/^(?:\/[^/ ]+\/|[A-Za-z]:\\)/;function Nt(t,e,s){const i=e.
name?.trim()??"",r=(0,re.hx)(i),o=r?s:i;return{names:o&&!Ye.has(o)&&!Mt.test(o)?[...t.names,o]:t.names,file:e.file??e.filepath??r??t.file}}function kt(t,e){const s=t.includes("\\")?t.replaceAll("\\","\
."):t;return e.includes(s)||s.startsWith(e)&&/^(?:::|-\d)/.test(s.slice(e.length))}function Ve(t,e){const s=e[t.length];return(s===void 0||s===" "||s===".")&&e.startsWith(t)}function wt(t,e,s){const i=s===
e||s.endsWith(e)||Ve(e,s),r=t.length>1&&e.replaceAll("&gt;",">")===t.toReversed().join(" > "),o=!i&&!r&&!Ye.has(e)&&!(0,re.hx)(e),f=t.filter(p=>!Ve(p,s)&&!(o&&kt(p,e)));return o&&f.push(e),f}const Lt=/^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i,
$t=/^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm,Ft=/^E {3}.*/gm;function Xe({attributes:t,text:e}){const s=t.message?.trim()??"";return Lt.test(s)?e.match(Ft)?.map(r=>r.slice(4))?.join(`
`)??((0,J.bT)(e.replace($t,""))||s||(t.type??"")):s}function Kt({file:t,line:e}){const s=(0,P.cA)(e);return typeof t=="string"?{file:t,failedLine:s}:{failedLine:s}}function Le(t,e){const s=r=>[...new Set(
r)].filter(Boolean).join(`

`),i=s(t.map(({text:r})=>r));return{message:s(t.map(Xe))||(0,J.bT)(e),stack:i||e,laterErrors:[...new Set(t.map(Xe))].slice(1),output:i?e:void 0,...Kt(t[0]?.attributes??{})}}const xt=/^(?:fail(?:ed|ure)?|timedout)$/i,
jt=/^(?:error(?:ed)?|broken|panicked|aborted|interrupted)$/i,Ct=/^(?:notrun|skip(?:ped)?|disabled|ignored|pending|untested|suppressed)$/i,Dt=/^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/,
Bt=/^(?:Test suite failed to run|collection failure|initializationError|TestMain)$/;function _t({attributes:t,remarks:e,output:s}){const i=p=>p.test(t.status??"")||p.test(t.result??""),r=e.find(({element:p})=>p===
"skipped"),o=e.filter(({element:p})=>p==="failure"||p==="error"),f=r&&(r.attributes.message||r.text);if(r?.attributes.type==="todo"||f==="TEST_CASE tagged with !mayfail")return{status:"SKIP",message:f};
if(o.length>0){const p=Le(o,s),F=[t.classname,t.name,o[0]?.attributes.message];return t.name===""||F.some((B="")=>Bt.test(B)||(0,re.w9)(B))?{...p,status:"ERROR",outsideTest:!0}:{...p,status:o.some(({element:B})=>B===
"failure")?"FAIL":"ERROR"}}return f&&Dt.test(f)?{status:"ERROR",message:f}:r||i(Ct)?{status:"SKIP",message:f}:i(xt)?{...Le([],s),status:"FAIL"}:i(jt)?{...Le([],s),status:"ERROR"}:e.length>0?{...Le(e,""),
flaky:!0}:{}}function Ut(t,e,s){const{attributes:i,remarks:r}=t,o=i.classname?.trim()??i.class??"",f=i.name?.trim()||o||e.names.at(-1)||"(unnamed)",p=i.file??i.filename,F=p?.includes(":")?/^(.*):(\d+)$/.
exec(p):null,B=i.line??i.lineno??F?.[2],ie={kind:"test",name:f,suite:wt(e.names,o,f),status:"PASS",durationMs:(0,P.n)(i.time),file:F?.[1]??p??(0,re.hx)(o)??e.file,declaredLine:B?(0,P.cA)(Number(B)+1-s):
void 0,container:i.class??(o||f)};if(r.length===0&&i.status===void 0&&i.result===void 0)return ie;const ue=_t(t),pe=ue.file!==void 0&&ue.file!==ie.file;return{...ie,...ue,declaredLine:pe?void 0:ie.declaredLine}}
const Wt=new Set(["failure","error","skipped","flakyFailure","flakyError","rerunFailure","rerunError"]),Gt=/^\[(?:(?:Synchronized|Report)?(?:Before|After)Suite|DeferCleanup \(Suite\))\]/,Ht=100,Yt=5e3,
Je={names:[],file:void 0};class Vt{emit;suites=[];cases=[];remark;casesSeen=0;failures=0;anyFailed=!1;onlyInTotals;constructor(e){this.emit=e}open(e,s){if(e==="testcase")this.cases.push({attributes:s,
remarks:[],output:""});else if(e==="testsuite"||e==="testsuites")this.openSuite(e,s);else if(Wt.has(e))this.remark??={element:e,attributes:s,text:""};else if(e==="property"&&s.name==="go.version"){const i=this.
suites.at(-1);i&&i.attributes.id===void 0&&(i.merge=Ot)}}close(e,s){if(e==="testcase")this.closeCase();else if(e==="testsuite"||e==="testsuites")this.closeSuite();else if(this.remark)this.closeWithinRemark(
this.remark,e,s);else if(s&&(e==="system-out"||e==="system-err")){const i=this.cases.at(-1)??this.suites.at(-1);i&&(i.output=(0,W.YP)(i.output,`${s}
`))}}end(){this.onlyInTotals&&!this.anyFailed&&this.emit(this.onlyInTotals)}cutShort(){for(const e of this.suites)this.release(e,e.merge)}report(e){this.anyFailed||=(0,q.N6)(e),this.emit(e)}openSuite(e,s){
const i=this.suites.at(-1),r=this.suites[0]?.attributes.id!==void 0,o=Nt(i??Je,s,r?s.hostname:void 0);i&&s.name==="Root Suite"&&(i.file=s.file),this.suites.push({...e==="testsuites"?i??Je:o,attributes:s,
casesBefore:this.casesSeen,failuresBefore:this.failures,remarks:[],output:"",merge:He(s),held:[]})}closeWithinRemark(e,s,i){if(i&&!s.startsWith("system-")&&(e.text=(0,W.YP)(e.text,e.text?`
${i}`:i)),s!==e.element)return;this.remark=void 0,s!=="skipped"&&this.failures++;const r=(this.cases.at(-1)??this.suites.at(-1))?.remarks??[];(r.length<Ht||r.every(o=>o.element!==s))&&r.push(e)}closeCase(){
const e=this.cases.pop(),s=this.suites.at(-1);if(!e||!s)return;const i=s.attributes.name==="pytest",r=Ut(e,s,i?0:1);if(this.casesSeen++,(0,q.N6)(r))this.failures++;else if(Gt.test(r.name))return;if(!s.
merge)return this.report(r);i&&s.held.length>=Yt&&we(r)!==we(s.held.at(-1)??r)&&this.release(s,s.merge),s.held.push(r)}release({held:e},s){const i=e.splice(0);for(const r of s?.(i)??i)this.report(r)}closeSuite(){
const e=this.suites.pop();if(!e)return;const{attributes:s,file:i,output:r}=e,o=this.casesSeen-e.casesBefore;this.release(e,s.name==="pytest"?He(s,o):e.merge);const f=s.name||"The test suite",p=e.remarks.
filter(({element:B})=>B==="failure"||B==="error"),F=(Number(s.failures)||0)+(Number(s.errors)||0);if(p.length>0)this.report((0,J.lg)(f,{file:i,container:f,...Le(p,r)}));else if(F>0&&this.failures===e.
failuresBefore){this.failures++;const B=(0,J.UC)(f,{file:i,container:f,stack:r});o===0?this.report(B):this.onlyInTotals??=B}}}const Xt={id:"junit",kind:"tests",recognises:t=>t==="testsuites"||t==="tes\
tsuite",start:t=>new Vt(t)};var Jt=u(53159);const ze=/^\{ ?"type": ?"(?:suite|test|bench)", ?"(?:event|name)"/,zt={ok:"PASS",failed:"FAIL",ignored:"SKIP"},Zt=/^([^$ ]+)\$(.+?)(#\d+)?$/;function Qt(t,e){
const[,s,i=e,r]=Zt.exec(e)??[],o=t.type==="bench"?"PASS":zt[(0,n.b6)(t.event)??""]??"ERROR",f=o==="FAIL"?(0,Jt.Q)((0,n.b6)(t.stdout)??""):void 0;return{kind:"test",name:i,suite:s?[s]:[],status:o,flaky:o===
"PASS"&&r!==void 0||void 0,durationMs:(0,P.n)((0,n.rl)(t.exec_time)),...f,message:(0,n.b6)(t.message)??(0,n.b6)(t.reason)??f?.message}}function qt(t){const e=new Set;let s=0,i=!1,r=!1;return{event(o){
const f=(0,n.b6)(o.name);if(o.type==="suite"&&(s+=o.event==="started"?1:-1,i||=o.event==="failed"),!(!f||o.type!=="test"&&o.type!=="bench"||o.event==="timeout")){if(o.event==="started")return void e.add(
f);e.delete(f.replace(/#\d+$/,"")),r||=o.event==="failed",t(Qt(o,f))}},end(){if(s>0){const o=[...e].at(-1)??"A test binary";t((0,J.lg)(o,{message:(0,J.xv)(o)}))}else i&&!r&&t((0,J.UC)("The test run"))}}}
const es={id:"libtest-json",kind:"tests",recognises:t=>t.some(e=>ze.test(e)),start:t=>(0,se.w)(ze,qt(t))};var ts=u(20883);const Ze=/"tiergate": ?"(?:start|test|dropped|loaded|end)"/;function Qe(t,e){return{
kind:"test",name:(0,n.b6)(t.name)??"",suite:(0,P.CB)(t.suite),status:ts.e.find(s=>s===t.status)??"ERROR",flaky:t.flaky===!0||void 0,outsideTest:t.outsideTest===!0||void 0,durationMs:(0,P.MT)(t.durationMs),
message:(0,n.b6)(t.message),stack:(0,n.b6)(t.stack),laterErrors:t.laterErrors?(0,P.CB)(t.laterErrors):void 0,output:(0,n.b6)(t.output),expected:(0,n.b6)(t.expected),actual:(0,n.b6)(t.actual),file:(0,n.
b6)(t.file),declaredLine:(0,P.cA)(t.declaredLine),failedLine:(0,P.cA)(t.failedLine),container:(0,n.b6)(t.container),selector:(0,n.b6)(t.selector),filtered:t.filtered===!0||void 0,rerunWith:(0,n.b6)(t.
rerunWith),runnerPid:e}}function ss(t){let e,s;function i(){e!==void 0&&t((0,J.lg)(e,{message:(0,J.xv)(e)}))}return(0,se.w)(Ze,{event(r){if(r.tiergate==="test")t(Qe(r,s));else if(r.tiergate==="dropped"){
const{name:o,suite:f,file:p}=Qe(r);t({kind:"dropped-test",name:o,suite:f,file:p})}else r.tiergate==="loaded"?t({kind:"loaded-files",files:(0,P.CB)(r.files)}):r.tiergate==="end"?e=void 0:r.tiergate==="\
start"&&(i(),e=(0,n.b6)(r.runner)??"The runner",s=(0,P.MT)(r.pid),t({kind:"runner",id:e,version:(0,n.b6)(r.version),runtime:(0,n.b6)(r.runtime),runtimeVersion:(0,n.b6)(r.runtimeVersion),directory:(0,n.
b6)(r.directory),liftedThresholds:r.liftedThresholds===!0||void 0}))},end:i})}const ns={id:"listener",kind:"tests",recognises:([t=""])=>t.startsWith("{")&&Ze.test(t),start:ss};function je(t,e){const s=(0,n.
b6)(t.title)??"",i=(0,n.af)(t.err),r=e==="FAIL"&&(0,re.w9)(s);return{kind:"test",name:s,suite:(0,re.Mt)(s,(0,n.b6)(t.fullTitle)),status:r?"ERROR":e,outsideTest:r||void 0,flaky:e==="PASS"&&!!(0,P.MT)(t.
currentRetry)||void 0,durationMs:(0,P.MT)(t.duration),message:(0,n.b6)(i.message),stack:(0,n.b6)(i.stack),expected:(0,P.SP)(i.expected),actual:(0,P.SP)(i.actual),file:(0,n.b6)(t.file)}}const is=(0,se.
O)({id:"mocha-json",recognises:({stats:t,passes:e,failures:s})=>t!==void 0&&Array.isArray(e)&&Array.isArray(s),testsOf:({passes:t,failures:e,pending:s})=>[...(0,n.c3)(t).map(i=>je((0,n.af)(i),"PASS")),
...(0,n.c3)(e).map(i=>je((0,n.af)(i),"FAIL")),...(0,n.c3)(s).map(i=>je((0,n.af)(i),"SKIP"))],saysFailed:({stats:t})=>!!(0,P.MT)((0,n.af)(t).failures)}),rs={SUCCESSFUL:"PASS",FAILED:"FAIL",SKIPPED:"SKI\
P",ABORTED:"SKIP"};function os(t){const e=[];for(let s=t.parent;s?.parent;s=s.parent)e.push(s.name);return e.reverse()}function as(t){const{name:e,stack:s,durationMs:i}=t,r=rs[t.status??""]??"ERROR",o=t.
reason??(s&&(0,J.bT)(s)),f={suite:os(t),container:t.className,message:o,stack:s,durationMs:i};return!t.isContainer||r==="SKIP"?{kind:"test",name:e,status:r,...f}:r==="PASS"?void 0:(0,J.lg)(e,f)}class cs{emit;running=new Map;current;constructor(e){
this.emit=e}open(e,s){const{id:i,parentId:r,time:o="",duration:f}=s;e==="started"?this.running.set(i,this.begin(s,this.running.get(r))):e==="root"||e==="child"?this.begin(s,this.current).durationMs=(0,P.
n)(/^PT([\d.]+)S$/.exec(f??"")?.[1]):(e==="reported"||e==="finished")&&(this.current=this.running.get(i)),this.current&&(e==="finished"?(this.running.delete(i),this.current.durationMs=(0,P.MT)(Date.parse(
o)-this.current.startedAt)):e==="result"?this.current.status=s.status:(e==="methodSource"||e==="classSource")&&(this.current.className=s.className))}close(e,s){const i=this.current;if(i){if(e==="type")
i.isContainer=s==="CONTAINER";else if(e==="reason")i.reason=s;else if(e==="throwable")i.stack=s;else if(e==="finished"||e==="root"||e==="child"){const r=as(i);r&&this.emit(r),this.current=i.parent}}}end(){
const e=[...this.running.values()].at(-1);e&&this.emit((0,J.lg)(e.name,{message:(0,J.xv)(e.name)}))}begin({name:e="(unnamed)",time:s=""},i){return i&&(i.isContainer??=!0),this.current={name:e,parent:i,
startedAt:Date.parse(s)}}}const ls={id:"open-test-reporting",kind:"tests",recognises:(t,e)=>(t==="events"||t==="execution")&&Object.values(e).some(s=>s?.includes("schemas.opentest4j.org")),start:t=>new cs(
t)},us={expected:"PASS",flaky:"PASS",unexpected:"FAIL",skipped:"SKIP"};function qe(t){return{message:(0,n.b6)((0,n.fK)(t,"message")??(0,n.fK)(t,"value")),stack:(0,n.b6)((0,n.fK)(t,"stack"))}}function ds(t){
const e=(0,n.tI)(t.results),s=us[(0,n.b6)(t.status)??""]??"ERROR",i=(0,P.MT)(e.at(-1)?.duration);if(t.status==="expected")return{status:s,durationMs:i};if(s==="SKIP"){if(e.at(-1)?.status==="interrupte\
d")return{status:"ERROR",message:"It was interrupted."};const ce=(0,n.tI)(t.annotations).find(({type:ue})=>ue==="skip"||ue==="fixme");return{status:s,message:(0,n.b6)(ce?.description)}}const{error:r,errors:o,
stdout:f,stderr:p}=e.findLast(ce=>ce.error)??{},F=[...(0,n.tI)(f),...(0,n.tI)(p)].map(({text:ce})=>(0,n.b6)(ce)).join(""),B=(0,n.tI)(o).slice(1).map(({message:ce})=>(0,J.bT)((0,n.b6)(ce)??"")),ie=qe(r??
{message:"It was expected to fail, and passed."});return{status:s,durationMs:i,flaky:t.status==="flaky"||void 0,...ie,laterErrors:B,output:F}}function*fs(t){const e=(0,n.b6)((0,n.fK)(t,"config","rootD\
ir")),s=(0,n.tI)(t.suites).map(i=>({suite:i,titles:[]}));for(const{suite:i,titles:r}of s){for(const o of(0,n.tI)(i.suites))s.push({suite:o,titles:[...r,(0,n.b6)(o.title)??""]});for(const o of(0,n.tI)(
i.specs)){const f=(0,n.b6)(o.file);for(const p of(0,n.tI)(o.tests))yield{kind:"test",name:(0,n.b6)(o.title)||"(unnamed)",suite:[(0,n.b6)(p.projectName)??"",...r].filter(Boolean),file:e&&f?`${e}/${f}`:
f,declaredLine:(0,P.cA)(o.line),...ds(p)}}}for(const i of(0,n.tI)(t.errors))yield(0,J.lg)("The test run",qe(i))}const hs=(0,se.O)({id:"playwright-json",recognises:({config:t,suites:e})=>(0,n.bI)(t)&&Array.
isArray(e),testsOf:fs,saysFailed:({stats:t})=>!!(0,P.MT)((0,n.fK)(t,"unexpected"))}),ms={PASS:"PASS",FAIL:"FAIL",SKIP:"SKIP","NOT RUN":"SKIP"};function ps(t,{status:e="",elapsed:s},i){const[r,o]=[t.at(
-1),t.at(-2)];if(!r||o?.name!=="suite")return;const p={suite:t.flatMap(({name:ue,attributes:pe})=>ue==="suite"&&pe.name||[]),message:i,file:o.attributes.source},{name:F="(unnamed)",line:B,type:ie}=r.attributes;
if(r.name==="test"){const ue={declaredLine:(0,P.cA)(B),durationMs:(0,P.n)(s)};return{kind:"test",name:F,status:ms[e]??"ERROR",...p,...ue}}return ie?.toUpperCase()==="TEARDOWN"&&e==="FAIL"?(0,J.lg)("Su\
ite teardown",p):void 0}function gs(t,e){const s=`Parent suite teardown failed:
${e.message??""}`,i=t.map(r=>r.status==="PASS"?{...r,status:"FAIL",message:s}:r);return t.some(({status:r})=>r==="PASS")?i:[...t,e]}function Ss(t){const e=[];let s=[];const i=()=>s.splice(0).forEach(r=>t(
r));return{open:(r,o)=>{e.push({name:r,attributes:o,testsBefore:s.length})},close(r,o){const f=e.pop()?.attributes??{};if(r!=="status")return;const p=e.length===2&&e[1]?.name==="suite",F=ps(e,f,o);if(p&&
f.status==="FAIL"&&!s.some(q.N6))s.push((0,J.UC)("The test run",{message:o}));else if(F?.outsideTest){const B=s.splice(e.at(-2)?.testsBefore??0);s=s.concat(gs(B,F))}else F&&s.push(F)},end:i,cutShort:i}}
const bs={id:"robot",kind:"tests",recognises:t=>t==="robot",start:Ss},Es=/^\s*(?:An error occurred|While loading)/,Ts=/hile loading (.+?\.rb)\b/;function As(t,e="RSpec::"){return t==="passed"?"PASS":t===
"pending"?"SKIP":t==="failed"&&e.startsWith("RSpec::")?"FAIL":"ERROR"}function Os(t){const e=(0,n.b6)(t.description)??"",s=(0,n.af)(t.exception),i=(0,n.b6)(s.class),r=As(t.status,i),o=(0,n.b6)(r==="SK\
IP"?t.pending_message:s.message);return{kind:"test",name:e,suite:(0,re.Mt)(e,(0,n.b6)(t.full_description)),status:r,durationMs:(0,P.n)((0,P.MT)(t.run_time)),message:r==="ERROR"&&i?`${i}: ${o??""}`:o,stack:(0,P.
CB)(s.backtrace).join(`
`)||void 0,file:(0,n.b6)(t.file_path),declaredLine:(0,P.cA)(t.line_number)}}function ys({summary:t,messages:e}){if(!(0,P.MT)((0,n.af)(t).errors_outside_of_examples_count))return[];const s=(0,P.CB)(e).
filter(i=>Es.test(i)).map(i=>{const r=(0,v.TM)(i);return(0,J.lg)(r.replace(/\.$/,""),{message:i,file:Ts.exec(r.slice(0,1e3))?.[1]})});return s.length>0?s:[(0,J.UC)("RSpec",{message:(0,P.CB)(e).join(`
`)})]}const vs=(0,se.O)({id:"rspec-json",recognises:({examples:t,summary:e})=>Array.isArray(t)&&"example_count"in(0,n.af)(e),testsOf:t=>[...(0,n.c3)(t.examples).map(e=>Os((0,n.af)(e))),...ys(t)],saysFailed:({
summary:t})=>!!(0,P.MT)((0,n.af)(t).failure_count)});var Is=u(63707);const Rs={PASS:"PASS",FAIL:"FAIL",SKIP:"SKIP"};function Ps({attributes:t,parameters:e,message:s,stack:i,output:r},o){const{name:f="\
(unnamed)",status:p=""}=t;return{kind:"test",name:e.length>0?`${f}[${e.join(", ")}]`:f,suite:[o],container:o,status:Rs[p]??"ERROR",durationMs:(0,P.MT)(Number(t["duration-ms"])),...p!=="PASS"&&{message:s,
stack:i,output:r}}}function*Ms(t,e){const s=new Map,i=[];for(const r of t){const o=Ps(r,e);r.attributes.retried==="true"?s.set(o.name,o):r.attributes["is-config"]!=="true"?i.push(o):(0,q.N6)(o)&&(yield(0,J.
lg)(o.name,o))}for(const r of i){const o=s.get(r.name);s.delete(r.name),yield o&&r.status==="PASS"?{...o,status:"PASS",flaky:!0}:r}for(const r of s.values())yield{...r,status:"FAIL"}}function Ns(t){const e=[];
let s="",i=!1;return{open(r,o){r==="testng-results"?i=Number(o.failed)>0:r==="class"?s=o.name??"":r==="test-method"&&e.push({attributes:o,parameters:[]})},close(r,o){const f=e.at(-1);if(f){if(r==="val\
ue")f.parameters.push(o);else if(r==="line")f.output=(0,W.YP)(f.output??"",`${o}
`);else if(r==="message")f.message=o;else if(r==="full-stacktrace"||r==="short-stacktrace")f.stack=o;else if(r==="class")for(const p of Ms(e.splice(0),s))(0,q.N6)(p)&&(i=!1),t(p)}},end(){i&&t((0,J.UC)(
"The test run"))}}}const ks={xml:[Xt,ht,Ue,lt,gt,{id:"testng",kind:"tests",recognises:t=>t==="testng-results",start:Ns},bs,ls],json:[At,is,vs,me,hs,b],lines:[ns,St.P,be,es,Is.M]};var ws=u(78089);const Ce=[
ks,$.F,Z,te.F,Y],Ls=Ce.flatMap(t=>t.xml),$s=Ce.flatMap(t=>t.json),Fs=Ce.flatMap(t=>t.lines),Ks=/^<(?:\?xml|testsuite)/m;async function et(t,e){const{streamXml:s}=await u.e(5198).then(u.bind(u,25198));
return s((i,r)=>{const o=Ls.find(f=>f.recognises(i,r));if(!o)throw new m.s(`is XML of no known format: its root is <${i.slice(0,40)}>`);return e(o),o.start(t)})}function xs(t,e){return(0,G.cF)(s=>{const i=$s.
find(r=>r.recognises(s));i&&(e(i),i.read(s,t))})}async function js(t,e,s){const i=t.replace(/^\uFEFF/,""),r=i.slice(0,W.b1.head),o=(B,ie)=>(ie.write(i.slice(B)),ie);if(!r.trim())throw new m.s("is empt\
y");if(r.trimStart().startsWith("<"))return o(0,await et(e,s));const f=(0,v.wh)(r).split(`
`),p=Fs.find(B=>B.recognises(f));if(p)return s(p),o(0,(0,ae.u)(p.start(e),W.b1.reportLine));const F=r.search(Ks);if(F>=0)return o(F,await et(e,s));if(G.SO.test(r))return o(0,xs(e,s));throw new m.s("is\
 not a report of any known format")}async function Cs(t,e){let s;const i=p=>js(p,(0,ws.$)(e),({id:F,kind:B})=>s??={format:F,kind:B});let r,o="",f=0;for await(const p of t){if(f+=p.length,f>W.b1.report)
throw new m.s(`is larger than ${(0,W.lP)(W.b1.report)}, the limit for a report`);r?r.write(p):(o+=p).length>W.b1.head&&(r=await i(o))}if((r??await i(o)).end(),!s)throw o.trim()==="[]"?new m.w:new m.s(
"is JSON of no known format");return s}var De=u(41228),Ds=u(36290),Bs=u(41564);function _s(t,e){const{exclusionMark:s,lines:i=[],branches:r}=t;if(!s)return t;const f=(e()?.split(`
`)??[]).flatMap((F,B)=>s.test(F)?[B+1]:[]),p=F=>f.filter(B=>B<F).length%2===0;return{...t,lines:new Map([...i].filter(([F])=>p(F))),branches:r?.filter(({line:F})=>p(F))}}var tt=u(91933);const Us=/(^|\/)coverage(\/.*)?$/;
function Ws({file:t,sources:e=[]},s,i){const[r="."]=e.length===1?e:[],o=(0,tt.jt)(s.report??""),f=(/[^/]\/coverage(\/|$)/.test(o)?o:s.directory).replace(Us,"");return(0,De.p)(i,(0,j.resolve)(i,f,r,t))}
function Gs({lines:t,blocks:e,counts:s}){return!t?.size&&!e?.length&&!s?.total}class Hs{context;project;tally=new Bs.H;undecided=new Set;entries=new Map;constructor(e,s){this.context=e,this.project=s}add(e,s){
const{locator:i,tree:r,root:o}=this.context,{file:f,candidates:p}=i.coveredFile(e,s),F=f??Ws(e,s,o);if(f===null&&/(^|\/)node_modules\//.test(F))return;const B=f===null&&p.length>0;B&&!Gs(e)&&this.undecided.
add(e.file);const ie=B&&s.report?(0,tt.jt)(s.report):".",ce=[...e.groups??(ie==="."?[]:[ie]),...B?this.repeatOf(e,s):[]].join(", ");this.tally.addFile(this.project,f??(ce?`${F} (${ce})`:F),_s(e,()=>r.
read(F)),B?p:void 0)}repeatOf({file:e,groups:s},{report:i}){const r=JSON.stringify([i,s,e]),o=(this.entries.get(r)??0)+1;return this.entries.set(r,o),o>1?[`entry ${o}`]:[]}risks(e){const s=[...this.undecided].
sort().join(", "),i=`Tiergate cannot tell which file the coverage report means by ${s}. Each is counted separately. Configure the tool to write paths from the repository's root.`;return s?[{code:"cove\
rage-files-undecided",text:i,...e&&{step:e}}]:[]}}var st=u(93613),Ys=u(71813),nt=u(30244),Vs=u(37214),Xs=u(13629);const it=4e3,Js=8e3;function zs({row:t,raisedAt:e}){const s=t.error_message??(0,v.TM)(
t.stack_trace??"");return{kind:"test",severity:nt.Yk[t.status==="ERROR"?"ERROR":"FAIL"],level:"error",title:t.test_name,message:s.slice(0,it)||"It failed without a message.",file:t.file,line:t.line,step:t.
step,tc_id:t.tc_id,...e&&{raised_at:[...e]}}}class Zs{context;step;repeats;counts=null;failures=[];cutOff=[];watches=()=>!1;watched=[];heldRows=[];files;rows=new nt.ug;ids=new Vs.H;constructor(e,s,i=!1){
this.context=e,this.step=s,this.repeats=i,this.files=s===null?null:new st.k(e.tree)}measured(){return this.counts??=(0,q.Vl)()}add(e,s,i,r){(0,q.kX)(this.measured(),e);const o=(0,q.N6)(e),{file:f,line:p,
testFile:F,raisedAt:B,stack:ie=e.stack}=this.context.locator.placeOf(e,s);if(this.files?.add(e,F),this.repeats&&!o&&!e.rerunWith)return;const ce=this.watches(e,F),ue=e.durationMs===void 0?null:Math.round(
e.durationMs*1e3)/1e3,{redactor:pe}=this.context,Re=Fe=>Fe===void 0?null:pe.text(Fe),at=pe.text((0,st.f)(e)),Me={tc_id:r??this.ids.derive(this.step,F,at),test_name:at,status:e.status,duration_ms:ue,error_message:Re(
e.message),stack_trace:Re(ie),expected_result:Re(e.expected),actual_result:Re(e.actual),file:f,line:p,step:this.step};e.laterErrors&&(Me.later_errors=e.laterErrors.map(Fe=>(0,Xs.$Q)(pe.text(Fe),it))),
e.output&&(Me.output=pe.text(e.output).slice(-Js)),e.flaky&&(Me.flaky=!0),e.outsideTest&&(Me.outside_test=!0);const Be={test:e,directory:s,testFile:F,runner:i,row:Me,raisedAt:B};ce&&this.watched.push(
Be),o?this.failures.push(Be):e.rerunWith?this.cutOff.push(Be):ce?this.heldRows.push(Me):this.rows.add(Me)}burnedIn({row:e},s,i){e.burn_in=s,!(e.flaky||s.failures===0||s.failures===s.runs)&&(e.flaky=!0,
this.measured().flaky+=1,i&&!(0,q.N6)(e)&&Object.assign(e,{...i,tc_id:e.tc_id,status:e.status,duration_ms:e.duration_ms}))}isNew({test:e,testFile:s}){return this.cutOff.some(i=>i.test.selector===e.selector)?
!0:!this.files?.has(e,s)}addFromRetry({test:e,directory:s,runner:i}){const r=this.cutOff.find(o=>o.test.selector===e.selector);r&&(0,q.kX)(this.measured(),r.row,-1),this.cutOff=this.cutOff.filter(o=>o!==
r),this.add(e,s,i,r?.row.tc_id)}addUnnamed({passed:e,failed:s,skipped:i}){e+s+i>0&&this.files?.missedSome(),(0,q.kX)(this.measured(),{status:"PASS"},e),(0,q.kX)(this.measured(),{status:"FAIL"},s),(0,q.
kX)(this.measured(),{status:"SKIP"},i)}passedOnRetry(e){for(const{row:i}of e){const r={...i,status:"PASS",flaky:!0};(0,q.kX)(this.measured(),i,-1),(0,q.kX)(this.measured(),r),this.repeats||this.rows.add(
r)}const s=new Set(e);this.failures=this.failures.filter(i=>!s.has(i))}close(){for(const r of this.heldRows)this.rows.add(r);if(!this.repeats)for(const{row:r}of this.cutOff)this.rows.add(r);const e=this.
failures.map(r=>({...r,row:(0,Ys.p)(r.row,this.context.redactor)})),s=(0,q.Vl)();for(const{row:r}of e)this.rows.add(r),(0,q.kX)(s,r);const i=this.repeats?e.length>0?s:null:this.counts;return{tests:i&&
this.rows,counts:i,repeatsTests:this.repeats,findings:e.sort((r,o)=>Number(o.row.outside_test??0)-Number(r.row.outside_test??0)).map(zs)}}}async function rt(t,e,s=!1){try{return await Cs((0,Ds.cj)(t),
e)}catch(i){if(i instanceof m.w&&s)return{format:"empty-list",kind:"lint"};if(i instanceof m.s)return{error:i.message.replace(/\.$/,"")};if(typeof i.syscall!="string")throw i;return{error:`cannot be r\
ead (${(0,R.messageOf)(i)})`}}}function ot(t,e){return{cause:`The report ${t} ${e}.`,remedy:"Check that the tool finished writing it. If the file is not a report, narrow the glob.",category:"VALIDATIO\
N_ERROR"}}function Qs(t){return(t.every(({kind:s})=>s==="companion")?t:[]).map(({file:s})=>({...ot(s,"contains no results"),remedy:"Also list the reports that are in the same folder."}))}class qs{context;subject;tests;findings=[];runners=[];seen=new Set;notes=[];cached=new Set;coverage;liftedThresholds=!1;covered;failedRun;mutants=new T.
w;versions={};constructor(e,s){this.context=e,this.subject=s,this.tests=new Zs(e,s.step,s.repeatsTests),this.covered=new Hs(e,s.project),this.coverage=this.covered.tally}emitter(e=this.subject.directory,s){
let i=e;return r=>{this.seen.add(r.kind),r.kind==="test"?this.tests.add(r,i,this.runners.at(-1)):r.kind==="runner"?i=this.addRunner(r)??e:this.addOther(r,{directory:i,report:s})}}async read(e,s,i=!1){
const r=(0,De.R)(this.context.root,e)??void 0,o=this.emitter(s,r),f=[],F=await rt(e,i?B=>B.kind==="test"?void f.push(B):o(B):o,this.subject.expectsLint);for(const B of It(f))o(B);return F.kind==="test\
s"&&this.tests.measured(),F}addFailedRun(){this.failedRun&&this.tests.failures.length===0&&this.emitter()(this.failedRun)}close(e){const{findings:s,...i}=this.tests.close(),{step:r}=this.subject,o=this.
seen.has("uncounted")&&this.tests.counts!==null;return{...i,findings:[...s,...this.findings],coverage:this.coverage.summarise(()=>e),mutation:this.mutants.summarise(),risks:[...this.covered.risks(r),...o?
[{code:"counts-unmeasured",step:r??void 0,text:"Some counts unmeasured: a runner did not name the tests that passed."}]:[]],notes:this.notes,versions:this.versions}}addRunner(e){const{id:s,version:i,runtime:r,
runtimeVersion:o,directory:f}=e,{versions:p}=this;this.runners.push(s),e.liftedThresholds&&(this.liftedThresholds=!0),this.tests.measured(),i&&(p[s]=i),r&&o&&(p[r]=o);const F=f&&(0,De.p)(this.context.
root,f);return F&&!(0,j.isAbsolute)(F)?F:void 0}addOther(e,s){const{locator:i}=this.context,{step:r,project:o}=this.subject,f=p=>p?i.resolve(p,s.directory):null;switch(e.kind){case"uncounted":return;case"\
unnamed-tests":return this.tests.addUnnamed(e);case"dropped-test":return this.tests.files?.drop(e,f(e.file));case"selection":return this.tests.files?.select(e);case"loaded-files":for(const p of e.files.
map(f))p&&(0,I.yd)(p)&&this.tests.files?.loaded(p);return;case"failed-run":this.failedRun??=(0,J.UC)(e.name,{message:e.message});return;case"cached":return void this.cached.add(e.name);case"diagnostic":
return void this.findings.push(H(e,f(e.file),r));case"file-coverage":return this.covered.add(e,s);case"coverage-total":return this.coverage.addTotal(o,e);case"mutant":{this.mutants.add(e);const p=e.status===
"killed"?null:X(e,f(e.file),r);p&&this.findings.push(p)}}}}function en(t){const e=new Set(t.filter(s=>(0,j.basename)(s).startsWith("TEST-")).map(j.dirname));return t.filter(s=>(0,j.basename)(s)!=="tes\
tng-results.xml"||!e.has((0,j.dirname)(s)))}}),14359:((le,z,u)=>{u.d(z,{l:()=>n,q:()=>v});var j=u(73024),I=u.n(j),K=u(76760),H=u.n(K);const X=["node_modules",".git"];function D(O){try{return(0,j.statSync)(
O,{throwIfNoEntry:!1})}catch{return}}function M(O,d){const x=(0,K.isAbsolute)(O)?(0,K.parse)(O).root:"",Y=O.slice(x.length).split(K.sep==="/"?"/":/[\\/]/);let $=(0,K.resolve)(d,x);for(const[G,W]of Y.entries()){
if(!D((0,K.join)($,W)))return{glob:O,base:$,pattern:Y.slice(G).join("/")};$=(0,K.join)($,W)}return{glob:O,base:$,pattern:D($)?.isDirectory()?"**":null}}function N(O,d,x){const Y=$=>$.isSymbolicLink()&&
D((0,K.join)(O,$.name))?.isFile()?Object.assign($,{isFile:()=>!0,isSymbolicLink:()=>!1}):$;(0,j.readdir)(O,d,($,G)=>x($,$?[]:G.map(Y)))}async function T(O,d,x){const{glob:Y}=await Promise.all([u.e(4006),
u.e(3382)]).then(u.bind(u,73382));return Y(d,{cwd:O,dot:!0,expandDirectories:!1,followSymbolicLinks:!1,ignore:x.map($=>`**/${$}/**`),fs:{readdir:N}})}async function R({base:O,pattern:d}){if(d===null)return $=>$===
O;const{default:x}=await u.e(4006).then(u.t.bind(u,14006,23)),Y=x(d,{dot:!0});return $=>Y((0,K.relative)(O,$).replaceAll(K.sep,"/"))}function m(O){const d=$=>X.filter(G=>!$.split(/[/{,}]/).includes(G)),
x=({base:$,pattern:G})=>[$,...d(G??"")].join("\0"),Y=new Map;return async $=>{const{base:G,pattern:W}=$;if(W===null)return D(G)?.isFile()?[G]:[];if(/^[\w.-]+(?:\/|$)/.test(W))return[];const ae=x($),Ee=O.
filter(de=>x(de)===ae).flatMap(de=>de.pattern??[]),ge=Y.get(ae)??T(G,Ee,d(W));return Y.set(ae,ge),(await ge).map(de=>(0,K.resolve)(G,de)).filter(await R($))}}async function v(O,d){const x=O.filter(W=>/^[^!]/.
test(W)).map(W=>M(W,d)),Y=await Promise.all(O.filter(W=>W.startsWith("!")).map(W=>R(M(W.slice(1),d)))),$=W=>!Y.some(ae=>ae(W)),G=m(x);return new Map(await Promise.all(x.map(async W=>[W.glob,(await G(W)).
filter($)])))}async function n(O,d){const x=await v(O,d);return[...new Set([...x.values()].flat())].sort()}})};
