"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var _e=Object.defineProperty;var sn=Object.getOwnPropertyDescriptor;var nn=Object.getOwnPropertyNames;var rn=Object.prototype.hasOwnProperty;var on=(se,G)=>{for(var u in G)_e(se,u,{get:G[u],enumerable:!0})},an=(se,G,u,x)=>{if(G&&typeof G=="object"||typeof G=="function")for(let T of nn(G))!rn.call(se,T)&&T!==u&&_e(se,T,{get:()=>G[T],enumerable:!(x=
sn(G,T))||x.enumerable});return se};var cn=se=>an(_e({},"__esModule",{value:!0}),se);var fn={};on(fn,{id:()=>ln,ids:()=>un,modules:()=>dn});module.exports=cn(fn);const ln=795,un=[795],dn={93613:((se,G,u)=>{u.d(G,{f:()=>N,k:()=>R});var x=u(30690),T=u(81007),K=u(6644),Y=u(24307),J=u(23803);
const D=/^(?:Test|Example|Fuzz|Benchmark)/,M="";function N({suite:I,name:n}){return I.length>0?`${I.join(" > ")} > ${n}`:n}function A(I){return(I.match(/\btest\w+/g)??[]).flatMap(n=>[n,...[...n.matchAll(
/_(?=\d)/g)].map(({index:y})=>n.slice(0,y))])}class R{tree;reported=new Map;dropped=[];goTests=new Map;selections=[];hasStrays=!1;constructor(n){this.tree=n}add(n,y){!n.file&&n.container!==void 0&&D.test(
n.name)?m(this.goTests,y??M).add(n.name.split("/",1)[0]??""):y===null&&!n.outsideTest&&(this.hasStrays=!0);const j=m(this.reported,y??M);n.filtered?this.drop(n,y):j.add(N(n))}has(n,y){return this.reported.
get(y??M)?.has(N(n))??!1}drop(n,y){y!==null&&(m(this.reported,y),this.dropped.push({file:y,name:N(n)}))}select(n){this.selections.push(n)}loaded(n){m(this.reported,n)}missedSome(){this.hasStrays=!0}summarise(){
const n=this.neverSelected(),y=n>0?{unnamed_dropped_tests:n}:{},d=[...this.reported.keys(),...this.filesOfUnplacedGoTests()].filter($=>$!==M);if(d.length===0)return y;const j=[...this.dropped.filter(({
file:$,name:H})=>!this.reported.get($)?.has(H)),...this.droppedGoTests(),...this.unreportedSiblings(),...this.unreportedMethods(),...this.redefinedTests()],V=[...(0,K.$z)(j,({file:$})=>$)].map(([$,H])=>[
$,[...new Set(H.map(({name:W})=>W))]]);return{test_files:(0,J.c1)(new Set(d)),all_files_heard:!this.hasStrays,...V.length>0&&{dropped_tests:Object.fromEntries(V)},...y}}neverSelected(){return(0,K.XN)(
[...(0,K.$z)(this.selections,({scope:n})=>n).values()],n=>{const y=Math.max(...n.map(({selected:d,dropped:j})=>d+j));return Math.max(0,y-(0,K.XN)(n,({selected:d})=>d))})}blocksOf=(0,Y.y3)(n=>(0,x.KC)(
n,this.tree.read(n)??""));declaredIn(n){return n.endsWith("_test.go")?(0,x.Z9)(n,this.tree.read(n)??""):[]}filesOfUnplacedGoTests(){const n=this.goTests.get(M);return n?this.tree.files.filter(y=>this.
declaredIn(y).some(d=>n.has(d))):[]}unreportedSiblings(){const n=new Set(this.dropped.map(({file:d})=>d)),y=(0,Y.RZ)(()=>new Set([...this.reported.values()].flatMap(d=>[...d].flatMap(A))));return[...this.
reported].flatMap(([d,j])=>{if(n.has(d)||!(0,T.eX)(d)?.namedTest)return[];const V=new Set([...j].flatMap(A));return this.blocksOf(d).filter($=>$.some(H=>V.has(H))).flatMap($=>$.filter(H=>!V.has(H)&&!y().
has(H)).map(H=>({file:d,name:H})))})}unreportedMethods(){return[...this.reported].flatMap(([n,y])=>{if(!(0,T.eX)(n)?.annotatedTest)return[];const d=[...y].join(`
`),j=new Set(d.match(/\w+/g)),V=(0,x.$C)(n,this.tree.read(n)??""),$=V.filter(H=>!(/^\w+$/.test(H)?j.has(H):d.includes(H)));return $.length<V.length?$.map(H=>({file:n,name:H})):[]})}redefinedTests(){return[
...this.reported.keys()].filter(n=>(0,T.eX)(n)?.allowsRedefinition).flatMap(n=>this.blocksOf(n).flatMap(y=>y.filter((d,j)=>y.lastIndexOf(d)>j)).map(y=>({file:n,name:`${y} (replaced by a later test of \
that name)`})))}droppedGoTests(){return[...this.goTests].flatMap(([n,y])=>this.declaredIn(n).filter(d=>!y.has(d)&&!this.goTests.get(M)?.has(d)).map(d=>({file:n,name:d})))}}function m(I,n){const y=I.get(
n)??new Set;return I.set(n,y),y}}),20883:((se,G,u)=>{u.d(G,{e:()=>x});const x=["PASS","FAIL","ERROR","SKIP"]}),53159:((se,G,u)=>{u.d(G,{Q:()=>D,T:()=>J});const x=/thread '[^'\n]*'(?: \(\d+\))? panicked at (?:'([^]*?)', )?([^\n]+?):(\d+):\d+:?$/gm,
T=/\n\s*(?:note: run with `RUST_BACKTRACE|stack backtrace:|thread '|-{3,} STD)/,K=/^ *left: `?(.*?)(?:`,)?\n *right: `?(.*?)(?:`(?::.*)?)?$/m,Y=/^note: test did not panic as expected at (.+):(\d+):\d+$/m;
function J(M){return/thread '([^']*)'(?: \(\d+\))? panicked at /.exec(M)?.[1]}function D(M){const N=M.trim()||void 0,A=[...M.matchAll(x)].at(-1),R=M.lastIndexOf(`
Error: `)+1;if(!A||R>A.index){const[,$,H]=Y.exec(M)??[];return{message:M.slice(R).trim()||void 0,stack:N,file:$,failedLine:H?Number(H):void 0}}const[m,I,n,y]=A,d=(I??M.slice(A.index+m.length).split(T,
1)[0]??"").trim(),[,j,V]=/left == right/.test(d)&&K.exec(d)||[];return{message:d,stack:N,output:M.slice(0,A.index),expected:V,actual:j,file:n,failedLine:Number(y)}}}),33974:((se,G,u)=>{u.d(G,{A:()=>ke,
F:()=>Ne});var x=u(39600),T=u(6644);const K=[{heading:/^Name +Stmts +Miss /,row:/^(?<name>\S(?:.*?\S)??) +(?<total>\d+) +(?<missed>\d+) +(?:\d+ +)*[\d.]+%/},{heading:/^File +Lines +Exec +Cover/,row:/^(?<name>\S+) +(?<total>\d+) +(?<covered>\d+) +[\d.]+%/},
{heading:/^Filename +Regions .* Lines +Missed Lines/,row:/^(?<name>\S+)(?: +\d+ +\d+ +\S+){2,3}? +(?<total>\d+) +(?<missed>\d+) +\S+(?: +\d+ +\d+ +\S+)?\s*$/}];function Y(E,c){let h;const b=new Map;function O(k){
if(h=void 0,k.total!==0&&(E({metric:"lines",...k,percent:k.covered*100/k.total}),(0,T.XN)([...b.values()],({total:U})=>U)===k.total))for(const[U,Q]of b)c({kind:"file-coverage",format:"console",file:U,
counts:Q})}return k=>{const U=K.find(({heading:Pe})=>Pe.test(k));U&&b.clear(),h=U??h;const{name:Q,total:ie,missed:fe,covered:be}=h?.row.exec(k)?.groups??{};if(!Q)return;const oe={total:Number(ie),covered:be?
Number(be):Number(ie)-Number(fe)};Q==="TOTAL"?O(oe):b.set(Q,oe)}}const J=String.raw`(?<percent>\d+(?:\.\d+)?) ?%`,D=String.raw`(?<covered>\d+) ?(?:/|of|out of) ?(?<total>\d+)`,N=[{source:String.raw`^\s*(?:[Ll]ines[ .]*|Line [Cc]overage): +${J} +\( *${D}`},
{source:String.raw`(?:^Line coverage:|\.) ${D} (?:LOC )?\(${J}\)(?: covered|$)`},{source:String.raw`^${J} coverage, ${D} lines covered`},{source:String.raw`^[\s|]*${J} \| Total\b`},{source:String.raw`^(?:\[TOTAL\]|\s+Total:|application line coverage:) +${J}\s*$`},
{source:String.raw`^total:\s+\(statements\)\s+${J}`,metric:"statements"},{source:String.raw`(?:^|\t)coverage: ${J} of statements`,metric:"statements",ofPart:!0}].map(({source:E,...c})=>({pattern:new RegExp(
E),...c}));function A(E){if(!E.includes("%"))return null;for(const{pattern:c,metric:h="lines",ofPart:b}of N){const{percent:O,covered:k,total:U}=c.exec(E)?.groups??{};if(!O)continue;const Q=U?{covered:Number(
k),total:Number(U)}:{};return{metric:h,percent:Number(O),ofPart:b,...Q}}return null}const R=/^(% lines|line %|line)$/i,m=/^(all files|total)$/i;function I(E){let c=null;function h(){c&&c.files>0&&c.percent>=
0&&E({metric:"lines",percent:c.percent}),c=null}return{line(b){if(!b.includes("|"))return/[-+]{3}/.test(b)?void 0:h();const O=b.replace(/^[#ℹ]?\s*\|?/,"").split("|").map(U=>U.trim()),k=O.findIndex(U=>R.
test(U));if(k>0)h(),c={column:k,percent:NaN,files:0};else if(c){const U=parseFloat(O[c.column]??"");m.test(O[0]??"")?c.percent=U:U>=0&&(c.files+=1)}},end:h}}function n(E){return(0,x.P)(()=>{const c=[],
h=k=>{c.push(k)},b=I(h),O=Y(h,E);return{line(k){b.line(k),O(k);const U=A(k);U&&h(U)},end(){b.end();for(const{metric:k,percent:U,covered:Q,total:ie}of y(c))E({kind:"coverage-total",metric:k,percent:U,covered:Q,
total:ie})}}})}function y(E){const c=E.filter(({total:k})=>k!==void 0),h=({percent:k})=>c.some(U=>Math.abs(U.percent-k)<.1),b=[...c,...E.filter(k=>!h(k))],O=b.filter(({ofPart:k})=>!k);return O.length>
0?O:b}var d=u(16123);class j{format;file;lines=new Map;functions=[];branches=[];constructor(c,h){this.format=c,this.file=h}line(c,h){$(c)&&!this.lines.get(c)&&this.lines.set(c,h)}function(c){$(c.line)&&
this.functions.push(c)}branch(c){$(c.line)&&this.branches.push(c)}branchCounts(c,h,b){for(let O=0;O<Math.min(h+b,V);O++)this.branch({line:c,name:String(O),ran:O<h})}build(){const{format:c,file:h,lines:b,
functions:O,branches:k}=this;return{kind:"file-coverage",format:c,file:h,lines:b,functions:O,branches:k}}}const V=1e3;function $(E){return Number.isInteger(E)&&E>0}const H={id:"coverage-py",kind:"cove\
rage",recognises:E=>(0,d.bI)((0,d.fK)(E,"files"))&&(0,d.fK)(E,"totals","num_statements")!==void 0,read(E,c){for(const[h,b]of Object.entries((0,d.af)((0,d.fK)(E,"files"))))c(W(h,(0,d.af)(b)))}};function W(E,c){
const h=new j("coverage-py",E),b=new Set(ce(c.excluded_lines));for(const Q of ce(c.executed_lines))b.has(Q)||h.line(Q,!0);for(const Q of ce(c.missing_lines))h.line(Q,!1);for(const[Q,ie]of[["executed_b\
ranches",!0],["missing_branches",!1]])for(const[fe=0,be]of(0,d.c3)(c[Q]).map(ce))h.branch({line:fe,name:`${be}`,ran:ie});for(const[Q,ie]of Object.entries((0,d.af)(c.functions))){const[fe]=ce((0,d.fK)(
ie,"missing_lines")),[be]=ce((0,d.fK)(ie,"executed_lines")),oe=Math.min(fe??1/0,be??1/0);Q===""||oe===1/0||h.function({name:Q,line:(0,d.rl)((0,d.fK)(ie,"start_line"))??oe,ran:be!==void 0})}const O=h.build(),
k=(0,d.rl)((0,d.fK)(c.summary,"covered_lines")),U=(0,d.rl)((0,d.fK)(c.summary,"num_statements"));return k===void 0||U===void 0||O.lines?.size===U?O:{...O,lines:void 0,counts:{covered:k,total:U}}}function ce(E){
return(0,d.c3)(E).map(Number)}function Ee(E){let c=null;return{open(h,{path:b="",lineNumber:O,covered:k,branchesToCover:U="0",coveredBranches:Q="0"}){if(h==="file"&&(c=new j("sonar-generic",b)),h!=="l\
ineToCover")return;const[ie,fe]=[Number(O),Number(Q)];c?.line(ie,k==="true"||k==="1"),c?.branchCounts(ie,fe,Number(U)-fe)},close(h){h==="file"&&c&&E(c.build())}}}function ge(E){const c=[];let h=null,b=null;
function O({number:k,hits:U,"condition-coverage":Q=""}){const ie=Number(k),fe=Number(U)>0;if(b){b={name:b.name,line:Math.min(b.line,ie),ran:b.ran||fe};return}h?.line(ie,fe);const[,be,oe]=/\((\d+)\/(\d+)\)/.
exec(Q)??[];oe&&h?.branchCounts(ie,Number(be),Number(oe)-Number(be))}return{open(k,U){k==="line"?O(U):k==="method"?b={name:U.name??"",line:1/0,ran:!1}:k==="class"&&(h=new j("cobertura",U.filename??U.name??
""))},close(k,U){k==="source"&&U.trim()?c.push(U.trim()):k==="method"&&b?(h?.function(b),b=null):k==="class"&&h&&(E({...h.build(),sources:c}),h=null)}}}function de(E){let c=null,h={covered:0,total:0},
b=!1;return{open(O,k){if(O==="testproject")b=!0;else if(O==="file"&&!b)c=new j("clover",k.path??k.name??""),h={covered:0,total:0};else if(O==="metrics"){const U=Number(k.statements);U>=h.total&&(h={covered:Number(
k.coveredstatements)||0,total:U})}else O==="line"&&c&&Te(c,k)},close(O){O==="testproject"&&(b=!1),!(O!=="file"||!c)&&(E({...c.build(),counts:h}),c=null)}}}function Te(E,c){const{num:h,type:b,count:O,name:k,
signature:U}=c,Q=Number(h),ie=Number(O)>0;b==="method"?E.function({line:Q,ran:ie,name:k??U??""}):O!==void 0?E.line(Q,ie):(E.branch({line:Q,name:"true",ran:Number(c.truecount)>0}),E.branch({line:Q,name:"\
false",ran:Number(c.falsecount)>0}))}const Ae={id:"clover",kind:"coverage",recognises:(E,c)=>E==="coverage"&&!("line-rate"in c)&&("generated"in c||"clover"in c),start:de},ye={id:"sonar-generic",kind:"\
coverage",recognises:(E,{version:c,...h})=>E==="coverage"&&c==="1"&&Object.keys(h).every(b=>/^(xmlns|xsi)\b/.test(b)),start:Ee},ve={id:"cobertura",kind:"coverage",recognises:(E,c)=>E==="coverage"&&![Ae,
ye].some(h=>h.recognises(E,c)),start:ge};var Oe=u(76372);const Ie=/^mode: (set|count|atomic)$/,_=/^(.+):(\d+\.\d+,\d+\.\d+) (\d+) (\d+)$/,w={id:"go-cover",kind:"coverage",recognises:E=>Ie.test(E.find(
c=>c.trim()!=="")?.trim()??""),start(E){const c=new Map;return{line(h){const b=h.trim();if(b===""||Ie.test(b))return;const[,O,k,U,Q]=_.exec(b)??[];if(!O||!k)throw new Oe.s("is a Go coverage profile wi\
th a cut or damaged line");const ie=c.get(O)??new Map,fe=Number(Q)>0||ie.get(k)?.covered===!0;c.set(O,ie.set(k,{span:k,statements:Number(U),covered:fe}))},end(){for(const[h,b]of c)E({kind:"file-covera\
ge",format:"go-cover",file:h,blocks:[...b.values()]})}}}},C={id:"istanbul",kind:"coverage",recognises:E=>(0,d.bI)(ee(Object.values((0,d.af)(E))[0]).statementMap),read(E,c){for(const[h,b]of Object.entries(
(0,d.af)(E)))c(S(h,ee(b)))}},X={id:"istanbul-summary",kind:"coverage",recognises:E=>l((0,d.fK)(E,"total"))!==null,read(E,c){for(const[h,b]of Object.entries((0,d.af)(E))){const O=l(b);O?.total&&c(h!=="\
total"?{kind:"file-coverage",format:"istanbul-summary",file:h,counts:O}:{kind:"coverage-total",metric:"lines",...O,percent:O.covered*100/O.total})}}};function ee(E){return(0,d.af)((0,d.fK)(E,"data")??
E)}function S(E,c){const h=new j("istanbul",(0,d.b6)(c.path)??E);for(const[b,O]of Object.entries((0,d.af)(c.statementMap)))h.line(a(O),Number((0,d.fK)(c.s,b))>0);for(const[b,O]of Object.entries((0,d.af)(
c.fnMap))){const k=a((0,d.fK)(O,"decl")??(0,d.fK)(O,"loc"));h.function({line:k,name:(0,d.b6)((0,d.fK)(O,"name"))??b,ran:Number((0,d.fK)(c.f,b))>0})}for(const[b,O]of Object.entries((0,d.af)(c.branchMap))){
const k=a((0,d.fK)(O,"loc"))||Number((0,d.fK)(O,"line"));(0,d.c3)((0,d.fK)(c.b,b)).forEach((U,Q)=>h.branch({line:k,name:`${b},${Q}`,ran:Number(U)>0}))}return h.build()}function a(E){return Number((0,d.
fK)(E,"start","line"))}function l(E){const c=(0,d.rl)((0,d.fK)(E,"lines","covered")),h=(0,d.rl)((0,d.fK)(E,"lines","total"));return c===void 0||h===void 0?null:{covered:c,total:h}}const g={id:"jacoco",
kind:"coverage",recognises:(E,c)=>E==="report"&&"name"in c,start:E=>new v(E)};class v{emit;parents=[];files=new Map;groups=[];packagePath="";file=null;method={name:"",line:0};constructor(c){this.emit=
c}open(c,h){c==="package"?this.packagePath=h.name??"":c==="group"?this.groups.push(h.name??""):c==="class"?this.enterFile(h.sourcefilename):c==="sourcefile"?this.enterFile(h.name):c==="method"?this.method=
{name:h.name??"",line:Number(h.line)}:c==="line"?this.readLine(h):c==="counter"&&this.readCounter(h),this.parents.push(c)}close(c){if(this.parents.pop(),c==="group"&&this.groups.pop(),c!=="package")return;
const h=this.groups.length>0&&{groups:[...this.groups]};for(const b of this.files.values())this.emit({...b.build(),...h});this.files.clear()}enterFile(c){if(this.file=null,!c)return;const h=[this.packagePath,
c.split("/").at(-1)].filter(Boolean).join("/");this.file=this.files.get(c)??new j("jacoco",h),this.files.set(c,this.file)}readLine({nr:c,mi:h,ci:b,mb:O,cb:k}){(Number(b)>0||Number(h)>0)&&this.file?.line(
Number(c),Number(b)>0),this.file?.branchCounts(Number(c),Number(k),Number(O))}readCounter(c){const h=this.parents.at(-1),b=Number(c.covered),O=b+Number(c.missed);h==="method"&&c.type==="METHOD"?this.file?.
function({...this.method,ran:b>0}):h==="report"&&c.type==="LINE"&&O>0&&this.emit({kind:"coverage-total",metric:"lines",covered:b,total:O,percent:b*100/O})}}const L={id:"lcov",kind:"coverage",recognises:E=>/^(TN|SF):/.
test(E.map(c=>c.trim()).find(Z)??""),start(E){let c=null;const h=()=>{c&&E(c.build()),c=null};return{line(b){const O=b.trim();O==="end_of_record"?h():O.startsWith("SF:")?(h(),c=new te(O.slice(3).trim())):
c?.read(O)},end(){if(c)throw new Oe.s("is cut short: its last file has no end_of_record")}}}};function Z(E){return E!==""&&!E.startsWith("#")}class te{file;functions=new Map;called=new Set;counts={covered:0,
total:0};constructor(c){this.file=new j("lcov",c)}read(c){const h=c.indexOf(":"),[b="",...O]=c.slice(h+1).split(",");switch(c.slice(0,h)){case"DA":return this.file.line(Number(b),Number(O[0])>0);case"\
BRDA":return this.file.branch({line:Number(b),name:O.slice(0,-1).join(),ran:Number(O.at(-1))>0});case"FN":return this.declare(O.join().replace(/^\d+,/,""),Number(b));case"FNL":return this.declare(b,Number(
O[0]));case"FNDA":return this.call(O.join(),Number(b));case"FNA":return this.rename(b,O.slice(1).join()),this.call(b,Number(O[0]));case"LF":this.counts.total=Number(b)||0;break;case"LH":this.counts.covered=
Number(b)||0}}build(){for(const[c,h]of this.functions)this.file.function({...h,ran:this.called.has(c)});return{...this.file.build(),counts:this.counts}}declare(c,h){this.functions.set(c,{name:c,line:h})}rename(c,h){
const b=this.functions.get(c);b&&(b.name=h)}call(c,h){h>0&&this.called.add(c)}}const P=16707566,ne={id:"opencover",kind:"coverage",recognises:E=>E==="CoverageSession",start(E){const c=new Map;let h="";
return{open(b,{uid:O="",fullPath:k="",fileid:U=h,sl:Q,vc:ie,offset:fe,path:be}){const oe={line:Number(Q),ran:Number(ie)>0},Pe=oe.line===P?void 0:c.get(U);b==="File"?c.set(O,new j("opencover",k)):b==="\
FileRef"?h=O:b==="SequencePoint"?Pe?.line(oe.line,oe.ran):b==="BranchPoint"&&Pe?.branch({...oe,name:`${fe},${be}`})},close(b){if(b==="Module"){for(const O of c.values())E(O.build());c.clear()}}}}},he=/^\s*#\s*:nocov:/,
ae={id:"simplecov",kind:"coverage",recognises:E=>q((0,d.fK)(Object.values((0,d.af)(E))[0],"coverage")),read(E,c){for(const h of Object.values((0,d.af)(E)))for(const b of z("simplecov",(0,d.fK)(h,"cove\
rage")))c({...b,exclusionMark:he})}},me={id:"simplecov-json",kind:"coverage",recognises:E=>q((0,d.fK)(E,"coverage")),read:(E,c)=>z("simplecov-json",(0,d.fK)(E,"coverage")).forEach(h=>c(h))};function Se(E){
const c=(0,d.fK)(E,"lines")??E;return Array.isArray(c)?c:null}function q(E){return Se(Object.values((0,d.af)(E))[0])!==null}function z(E,c){return Object.entries((0,d.af)(c)).map(([h,b])=>{const O=new j(
E,h);return Se(b)?.forEach((k,U)=>{typeof k=="number"&&O.line(U+1,k>0)}),Ke(O,(0,d.fK)(b,"branches")),O.build()})}function Ke(E,c){for(const{type:h,start_line:b,coverage:O}of(0,d.tI)(c))typeof O=="num\
ber"&&E.branch({line:Number(b),name:(0,d.b6)(h)??"",ran:O>0});for(const h of Object.values((0,d.af)(c)))for(const[b,O]of Object.entries((0,d.af)(h)))E.branch({line:Number(b.split(",")[2]),name:b,ran:Number(
O)>0})}const Ne={xml:[Ae,ve,ye,g,ne],json:[C,X,H,ae,me],lines:[L,w]},ke=[{tools:[],start:n}]}),76372:((se,G,u)=>{u.d(G,{s:()=>x,w:()=>T});class x extends Error{}class T extends x{message="is an empty \
list, which is a report only for the lint tier"}}),63398:((se,G,u)=>{u.d(G,{SO:()=>K,cF:()=>M,qF:()=>Y});var x=u(76372),T=u(24659);const K=/^[ \t]{0,80}(?:(?:\[\s*)?\{\s*["}]|\[\s*\])/m;function Y(N){
try{return JSON.parse(N)}catch{return}}function J(N){let A=0,R=!1;for(let m=0;m<N.length;m++){const I=N[m];if(I==='"')R=!R;else if(R)m+=I==="\\"?1:0;else if(I==="{"||I==="[")A++;else if((I==="}"||I===
"]")&&--A===0)return m+1}throw new x.s("is cut short: its JSON is never closed")}function*D(N){let A=N;for(let R=A.search(K);R>=0;R=A.search(K)){A=A.slice(R);const m=J(A),I=Y(A.slice(0,m));if(I===void 0)
throw new x.s("is not valid JSON: look for a stray comma, a NaN or other output within it");yield I,A=A.slice(m)}}function M(N){let A="";return{write(R){if(A+=R,A.length>T.b1.piece)throw new x.s(`is l\
arger than ${(0,T.lP)(T.b1.piece)}, the limit for a JSON report`)},end(){const R=Y(A),m=R===void 0?D(A):[R];A="";for(const I of m)N(I)}}}}),24659:((se,G,u)=>{u.d(G,{YP:()=>D,b1:()=>T,lP:()=>K,pG:()=>M,
uo:()=>J});const x=1024*1024,T={report:2048*x,piece:256*x,head:256*1024,depth:256,reportLine:16*x,consoleLine:64*1024,message:32*1024,name:2048};function K(N){return`${N/x} MB`}const Y=`
[\u2026]
`;function J(N){if(N.length<=T.message)return N;const A=Math.floor((T.message-Y.length)/2);return N.slice(0,A)+Y+N.slice(-A)}function D(N,A){const R=N+A;return R.length<=4*T.message?R:R.slice(0,T.message)+
R.slice(-T.message)}function M(N){return Buffer.from(N).toString()}}),52060:((se,G,u)=>{u.d(G,{u:()=>K});var x=u(4461),T=u(24659);function K(Y,J=T.b1.consoleLine){let D="",M=!1;function N(R){D.length<
J&&(D+=R.slice(0,J-D.length))}function A(){const R=(0,x.wh)(D);D="",Y.line(R)}return{write(R){if(!R)return;const m=M&&R.startsWith(`
`)?R.slice(1):R;M=R.endsWith("\r"),m.split(m.includes("\r")?/\r\n?|\n/:`
`).forEach((I,n)=>{n>0&&A(),N(I)})},end(){D&&A(),Y.end()}}}}),61390:((se,G,u)=>{u.d(G,{I:()=>x});function x(T){return/^(warn|[⚠‼!])/i.test(T)?"warning":/^(info|note|notice|hint|style|[iℹ☞>]$)/i.
test(T)?"notice":"error"}}),85124:((se,G,u)=>{u.d(G,{A:()=>ee,F:()=>X});var x=u(39600),T=u(16123);const K=new Map([["CaughtMutant","killed"],["MissedMutant","survived"],["Timeout","timeout"]]),Y={id:"\
cargo-mutants",kind:"mutation",recognises:S=>Array.isArray((0,T.fK)(S,"outcomes"))&&(0,T.fK)(S,"total_mutants")!==void 0,read(S,a){for(const{scenario:l,summary:g}of(0,T.tI)((0,T.fK)(S,"outcomes"))){const v=K.
get(g);if(!v||l==="Baseline")continue;const L=(0,T.af)((0,T.fK)(l,"Mutant"));a({kind:"mutant",status:v,description:J(L),file:(0,T.b6)(L.file),line:(0,T.rl)((0,T.fK)(L.span,"start","line")??L.line),endLine:(0,T.
rl)((0,T.fK)(L.span,"end","line"))})}}};function J(S){const a=(0,T.b6)(S.name)?.replace(/^.+?:\d+:\d+: /,"");if(a)return a;const l=(0,T.b6)((0,T.fK)(S.function,"function_name")??S.function),g=(0,T.b6)(
S.replacement)||"nothing";return(S.genre??"FnValue")==="FnValue"?`replace ${l??"a function"} with ${g}`:`${(0,T.b6)(S.genre)??"Mutant"}: replaced with ${g}${l?` in ${l}`:""}`}const D=new Map([["KILLED",
"killed"],["SURVIVED","survived"],["NO_COVERAGE","no-coverage"],["TIMED_OUT","timeout"]]),M={id:"pit",kind:"mutation",recognises:S=>S==="mutations",start(S){const a=new Map;let l;return{open(g,v){g===
"mutation"&&(l=D.get(v.status),a.clear())},close(g,v){g!=="mutation"?a.set(g,v.trim()):l&&S(N(l,a))}}}};function N(S,a){const l=a.get("mutatedClass")?.split(".").slice(0,-1)??[],g=a.get("sourceFile"),
v=a.get("description")??a.get("mutator");return{kind:"mutant",status:S,description:[a.get("mutatedMethod"),v].filter(Boolean).join(": "),file:g&&[...l,g].join("/"),line:Number(a.get("lineNumber"))||void 0}}
class A{listed=[];counts=new Map;list(a){this.listed.push({kind:"mutant",...a})}count(a,l){this.counts.set(a,(this.counts.get(a)??0)+(Number(l)||0))}emitAll(a){for(const[l,g]of this.counts){const v=this.
listed.filter(L=>L.status===l);v.forEach(L=>a(L));for(let L=g-v.length;L>0;L--)a({kind:"mutant",status:l,description:""})}}}const R=new Map([["\u{1F389}","killed"],["\u{1F641}","survived"],["\u{1FAE5}",
"no-coverage"],["\u23F0","timeout"]]);function m(S){let a="";return{line(l){a=/\b(\d+)\/\1 +(🎉 [^/]*)$/u.exec(l)?.[2]??a},end(){const l=new A;for(const[,g,v]of a.matchAll(/(\S) (\d+)/gu)){const L=R.
get(g);L&&l.count(L,v)}l.emitAll(S)}}}function I(S){const a=new A;return{line(l){if(/^> [A-Z_]+ \d/.test(l))for(const[,g,v]of l.matchAll(/([A-Z_]+) (\d+)/g)){const L=D.get(g);L&&a.count(L,v)}},end:()=>a.
emitAll(S)}}const n=new Map([["Escaped mutants:","survived"],["Not covered mutants:","no-coverage"]]),y=/^\d+\) (.+):(\d+) +\[M\] (\S+)/,d=[["killed",/^ +(\d+) mutants were (?:killed|caught)/],["no-co\
verage",/^ +(\d+) mutants were not covered by tests/],["survived",/^ +(\d+) covered mutants were not detected/],["timeout",/^ +(\d+) time outs were encountered/]];function j(S){const a=new A;let l;return{
line(g){g.endsWith(" mutants:")&&(l=n.get(g));const[,v,L,Z=""]=y.exec(g)??[];l&&v&&a.list({status:l,description:Z,file:v,line:Number(L)});for(const[te,P]of d){const ne=P.exec(g)?.[1];ne&&a.count(te,ne)}},
end:()=>a.emitAll(S)}}const V=new Map([["killed","killed"],["lived","survived"],["not covered","no-coverage"],["timed out","timeout"]]),$=/^ *([A-Z ]+) ([A-Z_]+) at (.+):(\d+):\d+$/,H=/(?:^|, )([A-Z][a-z ]+): (\d+)(?=,|$)/g;
function W(S){const a=new A;return{line(l){const[,g,v="",L,Z]=$.exec(l)??[],te=V.get(g?.toLowerCase());te&&a.list({status:te,description:v,file:L,line:Number(Z)});for(const[,P,ne]of l.matchAll(H)){const he=V.
get(P?.toLowerCase());he&&a.count(he,ne)}},end:()=>a.emitAll(S)}}const ce=120;function Ee(S,a,l){const[g,v]=[a,l].map(ge);return`${S}: ${g?`${g} \u2192 `:"replaced with "}${v||"(nothing)"}`}function ge(S){
const a=S.replace(/\s+/g," ").trim();return a.length>ce?`${a.slice(0,ce)}\u2026`:a}const de=/^(?:#\d+\. )?\[(?:\S+ )?(Survived|NoCoverage)\] (.+)/,Te=/^(.+):(\d+):\d+$/,Ae=/^All files *\|.*\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *(\d+) *\| *\d+ *\|$/,
ye=["killed","timeout","survived","no-coverage"];function ve(S){const a=new A;let l=[],g=!1;return{line(v){l.length>0&&v===""?(Oe(l,a),l=[]):(l.length>0||de.test(v))&&l.push(v),g||=v.includes("# kille\
d");const L=g?Ae.exec(v.trimEnd()):null;L&&ye.forEach((Z,te)=>a.count(Z,L[te+1]))},end:()=>a.emitAll(S)}}function Oe([S="",a="",...l],g){const[,v,L=""]=de.exec(S)??[],[,Z,te]=Te.exec(a)??[];if(!Z)return;
const P=ne=>l.filter(he=>he.startsWith(ne)).map(he=>he.slice(1));g.list({status:v==="Survived"?"survived":"no-coverage",description:Ee(L,P("-").join(`
`),P("+").join(`
`)),file:Z,line:Number(te),endLine:Number(te)+P("-").length-1})}const Ie=new Map([["Killed","killed"],["Survived","survived"],["NoCoverage","no-coverage"],["Timeout","timeout"]]),_={id:"mutation-json",
kind:"mutation",recognises(S){const a=(0,T.fK)(S,"files");return(0,T.bI)(a)?(0,T.fK)(S,"schemaVersion")!==void 0||Array.isArray((0,T.fK)(Object.values(a)[0],"mutants")):!1},read(S,a){for(const[l,g]of Object.
entries((0,T.af)((0,T.fK)(S,"files")))){const v=(0,T.b6)((0,T.fK)(g,"source"))?.split(/\r?\n/)??[];for(const L of(0,T.tI)((0,T.fK)(g,"mutants"))){const Z=Ie.get(L.status);if(!Z)continue;const[te,P]=["\
start","end"].map(ne=>(0,T.rl)((0,T.fK)(L.location,ne,"line")));a({kind:"mutant",status:Z,description:w(L,v),file:l,line:te,endLine:P})}}}};function w(S,a){const l=(0,T.b6)(S.mutatorName)??"Mutant",g=(0,T.
b6)(S.replacement);return g===void 0?[l,(0,T.b6)(S.description)].filter(Boolean).join(": "):Ee(l,C(S.location,a),g)}function C(S,a){const[l,g]=[(0,T.af)((0,T.fK)(S,"start")),(0,T.af)((0,T.fK)(S,"end"))],
v=a.slice(Number(l.line)-1,Number(g.line)),L=v.pop()?.slice(0,Number(g.column)-1)??"";return[...v,L].join(`
`).slice(Number(l.column)-1)}const X={xml:[M],json:[_,Y],lines:[]},ee=[{tools:["stryker"],start:S=>(0,x.P)(()=>ve(S))},{tools:["infection"],start:j},{tools:["gremlins"],start:W},{tools:["mutmut"],start:m},
{tools:["pit"],start:I}]}),39600:((se,G,u)=>{u.d(G,{P:()=>D});const x=/^(\S+) ([\w:.-]+)\$ /,T=/^([^\s:]+:\S+:) cache (?:hit|miss|bypass)/,K=/^(?:\S+ [\w:.-]+:|[^\s:]+:\S+:)(?= |$)/,Y=/^(?:[\w@./-]+[: ](?:test|e2e|coverage)[\w:-]*:|\[[\w@./:-]+\]:)(?= |$)/,
J=/^\[(?!(?:warn|warning|error|info|survived|nocoverage|total)\])[\w@./:-]+ *\](?= |$)/i;function D(M){const N=M(null),A=new Map,R=(m,I)=>{A.has(m)||A.set(m,M(I))};return{line(m){const[,I,n]=x.exec(m)??
[];if(I)return R(`${I} ${n}:`,I);const y=T.exec(m)?.[1]??(J.exec(m)??Y.exec(m))?.[0];y&&R(y,null);const d=y??K.exec(m)?.[0]??"",j=A.get(d);j?j.line(m.slice(d.length+1)):N.line(m)},end:()=>[N,...A.values()].
forEach(m=>m.end())}}}),45256:((se,G,u)=>{u.d(G,{D:()=>R,l:()=>A});var x=u(31628),T=u(24659),K=u(55067);const Y=2e3,J=2e3,D=[/expected \[(?<expected>.*?)\] but found \[(?<actual>.*)\]$/m,/Expected:<(?<expected>.*?)>\. Actual:<(?<actual>.*?)>\./,
/(?:^|\s)expected(?: (?:string|substring|pattern|value|length))?: +(?<expected>\S.*)\n\s*(?:received(?: (?:string|value|length))?:|actual {0,2}:|got:|but was ?:|but: was) +(?<actual>\S.*)/i,/^Expected value to (?:strictly be|be|deeply(?: and strictly)?) equal to:\n +(?<expected>.+)\nReceived:\n +(?<actual>.+)$/m,
/Value of: .*\n *Actual: (?<actual>.*)\nExpected: (?<expected>.*)/,/Failed asserting that (?<actual>.+?) (?:matches expected|is identical to|is equal to) (?<expected>.+)\.$/m,/^(?:AssertionError: )?expected (?<actual>.+?) to (?:(?:deeply |strictly )?equal (?<expected>.+)|be (?<same>.+) \/\/ Object\.is equality)$/m,
/Expected values to be strictly equal:\s+(?<actual>\S.*?) !== (?<expected>.+)/,/^(?:E {1,8})?(?:AssertionError: )?assert (?!not |.* (?:and|or) )(?<actual>(?:(?! == ).)+) == (?<expected>(?:(?! == ).)+)$/m,
/(?:\) =|\bgot:?) (?<actual>\S.{0,200}?)[,;]? want(?:ed)?:? (?<expected>.+)/],M=[{start:/expected: ?</,values:/^(?=(?<expected>[^]*?)> but was: ?<)\k<expected>> but was: ?<(?<actual>[^]*)>(?:\n|$)/},{
start:/`left == right`|`\(left == right\)`|with ===? failed/,values:/^[^]{0,400}?\n *left: +(?<actual>\S.*)\n *right: +(?<expected>\S.*)/},{start:/Not equal: *\n/,values:/^\s*expected: (?<expected>.*)\n\s*actual {2}: (?<actual>.*)/}];
function N(m){for(const{start:I,values:n}of M){const y=I.exec(m),d=y&&(0,K.bT)(`.${m.slice(y.index+y[0].length)}`).slice(1),{expected:j,actual:V}=d&&n.exec(d)?.groups||{};if(j!==void 0&&V!==void 0)return{
expected:j,actual:V}}}function A(m){const{expected:I,actual:n}=m;if(I===void 0||n===void 0||Math.max(I.length,n.length)<=T.b1.message)return m;const y=(0,x.i)(I,n),[d,j]=[Math.max(0,y.start-J),Math.max(
0,y.end-J)],V=$=>`${d?"\u2026":""}${$.slice(d,$.length-j)}${j?"\u2026":""}`;return{expected:V(I),actual:V(n)}}function R(m){if(!m)return;const I=N(m);if(I)return I;const n=Math.max(m.lastIndexOf(`
`,Y),0),y=m.length>Y?m.slice(0,n):m;for(const d of D){const{same:j,expected:V=j,actual:$}=d.exec(y)?.groups??{};if(V!==void 0&&$!==void 0)return{expected:V,actual:$}}}}),55067:((se,G,u)=>{u.d(G,{UC:()=>J,
bT:()=>T,lg:()=>K,xv:()=>Y});const x=/\n[ \t]{1,16}(?:at|❯) \S/;function T(D){const M=D.search(x);return(M>0?D.slice(0,M):D).trim()}function K(D,M){return{suite:[],...M,kind:"test",name:D,status:"ER\
ROR",outsideTest:!0}}function Y(D){return`${D} started and never finished.`}function J(D,M={}){const N=M.message||`${D} is reported as failed, though none of its tests is.`;return K(D,{...M,message:N})}}),
57428:((se,G,u)=>{u.d(G,{CB:()=>T,MT:()=>K,PN:()=>N,SP:()=>J,cA:()=>Y,n:()=>M});var x=u(16123);function T(A){return(0,x.c3)(A).filter(R=>typeof R=="string")}function K(A){const R=typeof A=="string"&&A.
trim()!==""?Number(A):A;return typeof R=="number"&&R>=0&&Number.isFinite(R)?R:void 0}function Y(A){const R=typeof A=="string"?Number(A):A;return typeof R=="number"&&Number.isInteger(R)&&R>0?R:void 0}function J(A){
try{return typeof A=="string"?A:JSON.stringify(A)}catch{return}}function D(A){const R=A.replace(/[\s'’]|s$/g,""),m=R.lastIndexOf(","),I=m>R.lastIndexOf(".")&&m===R.indexOf(",");return Number(I?R.replaceAll(
".","").replace(",","."):R.replaceAll(",",""))}function M(A){if(A===void 0||A==="")return;const R=Number(A),m=Number.isNaN(R)?D(String(A)):R,I=Math.round(m*1e6)/1e3;return I>=0&&Number.isFinite(I)?I:void 0}
function N(A){const[,R=0,m,I,n]=/^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.exec(A??"")??[],y=M(n);return y===void 0?void 0:((Number(R)*24+Number(m))*60+Number(I))*6e4+y}}),99921:((se,G,u)=>{u.d(G,{P:()=>ee});
var x=u(16123),T=u(24659),K=u(55067),Y=u(57428),J=u(64147);const D=/^(?:[ \t]{0,80}(?:=== [A-Z]+ |--- (?:PASS|FAIL|SKIP|BENCH): )|(?:PASS|FAIL)$|(?:ok {2}|FAIL|\? {3})\t|coverage: )/,M=/^(?:panic: |fatal error: )/m,
N=/^goroutine \d+ /m,A=/^(?:vet: )?(\S[^:\n]*\.go):(\d+):\d+: /m;function R(S){return D.test(S.trimEnd())}function m(S){const a=S.search(M);return a<0?void 0:S.slice(a)}function I(S){const a=S.replace(
/^ {4}/gm,""),l=a.search(N);return l>0?{message:a.slice(0,l),stack:a}:{message:a}}function n(S){const[,a,l]=A.exec(S)??[];return{message:S.replace(/^# .*\n/gm,""),file:a,failedLine:l?Number(l):void 0}}
var y=u(24325),d=u(4461);const j=/^(?:SUCCESS|FAIL)!.* -- (\d+) Passed \| (\d+) Failed \|(?: \d+ \w+ \|)*? (\d+) Pending \| (\d+) Skipped$/m,V=/^-{30}$/m,$="FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTE\
D",H=new RegExp(`^\u2022 \\[(?:${$})\\](?: \\[([\\d.]+) seconds\\])?.*\\n(.+)\\n([^]*)`,"m"),W=new RegExp(`^\\[(?:${$})\\] (?!in \\[)([^]*?)\\nIn \\[.*\\] at: (.+:\\d+)(?: @ .*)?$([^]*)`,"m"),ce=/^(?:Timeline|Captured StdOut\/StdErr Output) >>\n([^]*?)\n<< /gm,
Ee=new RegExp(`^\\[(?:${$})\\] in \\[.*\\n?`,"gm");function ge(S){return S.includes(" Pending")?j.exec((0,d.wh)(S))?.[0]:void 0}function de(S,a){const[,l,g,v=""]=H.exec(S)??[],L=v.replace(/^ {2}/gm,""),
[,Z,te,P=""]=W.exec(L)??[];if(!g||!Z)return[];const[ne="",he=""]=P.split("Full Stack Trace",2),ae=[...L.matchAll(ce)].map(([,Se])=>Se).join(`
`);return[{...a,name:`${a.name}/${g.replace("[It] ","").trim()}`,status:"FAIL",durationMs:l?Number(l)*1e3:void 0,message:[Z,ne.trim()].filter(Boolean).join(`
`),stack:`    at ${te}${he}`,output:ae.replace(Ee,"")}]}function Te(S,a){const l=j.exec(ge(a)??"");if(!l)return[S];const[g=0,v=0,L=0,Z=0]=l.slice(1).map(Number),P=((0,y.N6)(S)?(0,d.wh)(a).split(V):[]).
flatMap(Se=>de(Se,S)).slice(0,v),he=S.status==="PASS"&&g===0?{...S,status:"SKIP",message:"No spec ran."}:S,ae=P.length>0?P:[he],me=(Se,...q)=>Math.max(0,Se-ae.filter(({status:z})=>q.includes(z)).length);
return[...ae,{kind:"unnamed-tests",passed:me(g,"PASS"),failed:(0,y.N6)(S)?me(v,"FAIL","ERROR"):0,skipped:me(L+Z,"SKIP")}]}const Ae={SKIP:0,PASS:1,FAIL:2,ERROR:3},ye="Error Trace:";class ve{name;tests=[];latest=new Map;output="";verdict;constructor(a){
this.name=a}begin(a){const l=this.parentOf(a);l&&(l.hasSubtests=!0);const g={name:a,parent:l,state:"running",output:"",errors:""};return this.tests.push(g),this.latest.set(a,g),g}print(a,l,g){if(l===`\
PASS
`&&!a&&(this.verdict??="pass"),l===`FAIL
`&&!a&&(this.verdict="fail"),R(l))return;const v=a?this.latest.get(a):void 0;v&&v.state!=="pass"?v.output=(0,T.YP)(v.output,l):this.output=(0,T.YP)(this.output,l),v&&g&&(v.errors=(0,T.YP)(v.errors,l))}change(a,l,g){
const v=this.latest.get(a),L=v&&v.state!=="fail"?v:this.begin(a);L.state=l,L.durationMs=g,l==="pass"&&(L.output=ge(L.output)??""),l==="fail"&&L.parent&&(L.parent.lastFailedSubtest=L.lastFailedSubtest??
L)}results(a){const l=this.tests.filter(ae=>!ae.hasSubtests||this.failsByItself(ae)),g=new Map,v=new Map;for(const ae of l){const me=this.observe(ae,a),Se=g.get(me.name);Se&&Ae[me.status]<=Ae[Se.status]||
(g.set(me.name,me),v.set(me.name,ae.output))}const L=this.verdict!==void 0&&!m(this.output),Z=[...g.values()].findIndex(y.N6),te=[...g.values()].map((ae,me)=>L?ae.status==="SKIP"&&Z>=0&&me>Z?{...ae,rerunWith:ae.
selector}:ae:{...ae,selector:void 0}),P=te.flatMap(ae=>Te(ae,v.get(ae.name)??""));if(a==="pass"||te.some(y.N6))return P;const ne=this.name||"go test",he=a?this.output||`${ne} failed outside its tests.`:
`${(0,K.xv)(ne)}
${this.output}`;return[...P,(0,K.lg)(ne,{...I(he),container:this.name})]}parentOf(a){for(let l=a.lastIndexOf("/");l>0;l=a.lastIndexOf("/",l-1)){const g=this.latest.get(a.slice(0,l));if(g?.state==="run\
ning")return g}}failsByItself(a){const l=a.lastFailedSubtest;if(a.state==="running")return m(a.output)!==void 0;if(a.state!=="fail")return!1;const g=m(a.output)??"";if(!l||a.errors&&!g||a.output.includes(
ye))return!0;const v=a.output.slice(0,a.output.length-g.length);return l.output+=g,v&&(l.context=`${l.context??""}
${a.name} printed:
${v}`),!1}observe(a,l){const{name:g,state:v,durationMs:L}=a,Z={kind:"test",name:g,suite:this.name?[this.name]:[],status:"PASS",durationMs:L,container:this.name,selector:`${this.name} ${g}`};if(v==="pa\
ss")return Z;if(v==="skip")return{...Z,status:"SKIP",message:a.output};const te=l==="pass"?this.verdict==="pass":g.startsWith("Benchmark")&&a.output.includes("ns/op");return v!=="fail"&&te?Z:v==="paus\
ed"?{...Z,status:"SKIP",message:"The run ended before its turn came."}:{...Z,...this.describeFailure(a)}}describeFailure({name:a,state:l,output:g,errors:v,context:L=""}){const Z=l==="running",te=m(g)?
g:(Z||!g)&&m(this.output)?g+this.output:"";if(te)return{status:"ERROR",...I(te)};if(Z)return{status:"ERROR",...I(`${(0,K.xv)(a)}
${g}${this.output}`)};const{message:P=""}=I(v||g);return{status:"FAIL",message:P+L,stack:P,output:v&&v!==g?I(g).message:void 0}}}const Oe=/"Action": ?"|^\{"(?:Time|Action|ImportPath)"/,Ie=/^# (\S+)/,_=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/,
w=/^ok\s+\S+\s+\(cached\)(?!.*\[no tests to run\])/;function C(S){return(S.split(" ",1)[0]??"").replace(/[_.]test$/,"")}class X{emit;runs=new Map;buildOutput=new Map;reportedBuilds=new Set;unbuilt=new Set;building="";constructor(a){
this.emit=a}event(a){const l=(0,x.b6)(a.Action),g=(0,x.b6)(a.ImportPath)??"";l==="build-output"?this.addBuildOutput(C(g),(0,x.b6)(a.Output)??""):l==="build-fail"?this.failBuild(C(g)):l&&this.packageEvent(
(0,x.b6)(a.Package)??"",l,a)}stray(a){const l=_.exec(a)?.[1];this.building=C(Ie.exec(a)?.[1]??this.building),l?this.failBuild(l):this.addBuildOutput(this.building,`${a}
`)}end(){for(const[a,l]of this.runs)this.finish(a,l.verdict)}packageEvent(a,l,g){l==="start"&&this.finish(a,void 0);const v=this.runs.get(a)??new ve(a);this.runs.set(a,v);const L=(0,x.b6)(g.Test);if(l===
"output"){const Z=(0,x.b6)(g.Output)??"";!L&&_.test(Z)&&this.unbuilt.add(a),!L&&w.test(Z)&&this.emit({kind:"cached",name:a}),v.print(L,Z,(0,x.b6)(g.OutputType)?.startsWith("error")===!0)}else L?l==="r\
un"?v.begin(L):l==="pause"?v.change(L,"paused"):l==="cont"?v.change(L,"running"):(l==="pass"||l==="fail"||l==="skip")&&v.change(L,l,(0,Y.n)((0,Y.MT)(g.Elapsed))):l==="fail"&&(this.unbuilt.delete(a)||g.
FailedBuild)?(this.runs.delete(a),this.failBuild(C((0,x.b6)(g.FailedBuild)??a))):l==="fail"?this.finish(a,"fail"):(l==="pass"||l==="skip")&&this.finish(a,"pass")}finish(a,l){for(const g of this.runs.get(
a)?.results(l)??[])this.emit(g);this.runs.delete(a)}addBuildOutput(a,l){this.buildOutput.set(a,(0,T.YP)(this.buildOutput.get(a)??"",l))}failBuild(a){if(this.reportedBuilds.has(a))return;this.reportedBuilds.
add(a);const l=this.buildOutput.get(a)??`${a} could not be built.`;this.emit((0,K.lg)(a,{...n(l),container:a}))}}const ee={id:"go-json",kind:"tests",recognises:S=>S.some(a=>a.startsWith('{"')&&/"Action": ?"(?:start|run|output|build-\w+|pass|fail|skip)"/.
test(a)),start:S=>(0,J.w)(Oe,new X(S))}}),64147:((se,G,u)=>{u.d(G,{O:()=>D,w:()=>M});var x=u(24325),T=u(16123),K=u(76372),Y=u(63398),J=u(55067);function D(N){return{id:N.id,kind:"tests",recognises:A=>N.
recognises((0,T.af)(A)),read(A,R){const m=(0,T.af)(A);let I=!1;for(const n of N.testsOf(m))I||=(0,x.N6)(n),R(n);!I&&N.saysFailed(m)&&R((0,J.UC)("The test run"))}}}function M(N,A){let R=0,m;return{line(I){
R++;const n=I.startsWith('{ "type"')?0:I.indexOf('{"'),y=n<0?void 0:(0,Y.qF)(I.slice(n));y!==void 0?A.event((0,T.af)(y)):N.test(I)?m??=R:A.stray?.(I)},end(){if(A.end(),m===R)throw new K.s("is cut shor\
t: its last line is half an event");if(m)throw new K.s(`has a broken event on line ${m}`)}}}}),63707:((se,G,u)=>{u.d(G,{M:()=>Ie});var x=u(4461),T=u(76372),K=u(24659),Y=u(55067),J=u(24325),D=u(57428),
M=u(9574),N=u(63398),A=u(16123);const R=/^( *)([A-Za-z_]\w*) *:(?: +(.*))?$/,m=/^[|>][-+\d]{0,2}$/;function I(_){return _.length-_.trimStart().length}function n(_){const[,w,C=""]=/^(["'])([^]*)\1$/.exec(
_)??[];return w==="'"?C.replaceAll("''","'"):w?C.replace(/\\([n"\\])/g,(X,ee)=>ee==="n"?`
`:ee):_}function y(_){if(_.trimStart().startsWith("{"))return new Map(Object.entries((0,A.af)((0,N.qF)(_))).map(([ee,S])=>[ee,(0,D.SP)(S)??""]));const w=_.split(`
`),C=I(w.find(ee=>ee.trim())??""),X=[];for(const ee of w){const[,S,a,l=""]=R.exec(ee)??[];a&&S?.length===C?X.push({key:a,first:l.trim(),rest:[]}):X.at(-1)?.rest.push(ee)}return new Map(X.map(({key:ee,
first:S,rest:a})=>{const l=I(a.find(v=>v.trim())??""),g=a.map(v=>v.slice(Math.min(l,I(v)))).join(`
`).trimEnd();return[ee,!S||m.test(S)?g:n(`${S}
${g}`.trimEnd())]}))}function d(_){const w=y(_),C=w.get("file")??w.get("fileName");return`at ${C?`${C}:${w.get("line")??w.get("lineNumber")??""}`:_}`}function j(_,w){const[,C,...X]=_?.split(/^@@ .* @@$\n/m)??
[];return X.length>0?void 0:C?.split(`
`).filter(S=>!S.startsWith(w))?.map(S=>S.slice(1)).join(`
`)}function V(_){const w=_.get("error"),C=_.get("at"),X=_.get("stack")??"",[,ee,S]=/^(.+):(\d+):\d+$/.exec(_.get("location")??"")??[],a=_.get("diff"),l=_.get("operator"),g=_.get("message")??y(w??"").get(
"message")??w??a,v=g&&(0,Y.bT)(g),L=v===g?.trim()?void 0:g;return{message:v??(X.split(`
`,1)[0]||l),stack:[L,C&&d(C),X].filter(Boolean).join(`
`),expected:_.get("expected")??_.get("wanted")??_.get("expect")??j(a,"+"),actual:_.get("actual")??_.get("found")??_.get("got")??j(a,"-"),file:ee,declaredLine:(0,D.cA)(S)}}const $=/^(not )?ok(?:\s+(\d+)\b)?(?:\s+-)?(?:\s+|$)/,
H=/(?<!\\)#\s?(?:skip\w*|todo)\b:?/i,W=/# time=([\d.]+)(ms|s)$/;function ce(_,w){const[C,X,ee]=$.exec(_)??[];if(C===void 0)return;const S=_.endsWith(" {"),a=_.slice(C.length,S?-2:void 0),l=W.exec(a),[
g="",...v]=a.slice(0,l?.index).split(H);return{ok:!X,name:g.trim().replace(/\\([#\\])/g,"$1")||`test ${ee??w}`,excuse:v[0]?.trim(),durationMs:l?(0,D.MT)(Number(l[1])*(l[2]==="s"?1e3:1)):void 0,opens:S,
yaml:"",comments:"",subtests:[]}}function Ee(_,w){const C=(0,M.hx)(_.name),X=C?{...w,file:w.file??C}:{...w,suite:[_.name,...w.suite]};return _.excuse!==void 0&&(0,J.N6)(w)?{...X,status:"SKIP"}:X}function ge(_){
const{ok:w,name:C,excuse:X,yaml:ee,comments:S}=_,a=y(ee),l=_.subtests.map(ne=>Ee(_,ne)),g=_.durationMs??(0,D.MT)(Number(a.get("duration_ms"))),v={kind:"test",name:C,suite:[],durationMs:g},L=l.length>0||
a.get("type")==="suite";if(X!==void 0)return l.length>0?l:[{...v,status:"SKIP",message:X}];if(w)return L?l:[{...v,status:"PASS"}];const Z=ee?V(a):{message:(0,Y.bT)(S),stack:S},te=a.get("failureType");
return L?(te??"subtestsFailed")==="subtestsFailed"&&l.some(J.N6)?l:[...l,(0,Y.lg)(C,{...Z,durationMs:g})]:(0,M.w9)(C)?[(0,Y.lg)(C,Z)]:[{...v,...Z,status:!te||te==="testCodeFailure"?"FAIL":"ERROR"}]}const de=/^TAP version \d+$/i,
Te=/^1\.\.(\d+)\s*(?:#|$)/,Ae=/^Bail out!/i,ye=/^(?:# (?:Subtest|(?:tests|pass|fail) +\d+$|Looks like you)|\}$)/,ve=4;class Oe{emit;root={indent:0,results:[],points:0};nested=[];point;yamlIndent;subtests=[];sawPlan=!1;lacksPlan=!1;bailedOut=!1;constructor(w){
this.emit=w}get level(){return this.nested.at(-1)??this.root}line(w){const C=w.trim(),X=w.slice(0,w.indexOf(C)).replaceAll("	","    ").length;this.readsYaml(w,C,X)||!C||X%ve===0&&this.readsStatement(C,
X)||this.point&&!this.point.ok&&!ye.test(C)&&(this.point.comments=(0,K.YP)(this.point.comments,`${w.replace(/^\s*# ?/,"")}
`))}end(){if(this.endDocument(),this.lacksPlan||!(this.sawPlan||this.bailedOut))throw new T.s("is cut short: its TAP has no plan, such as 1..5")}readsYaml(w,C,X){if(!this.point)return!1;if(this.yamlIndent===
void 0)return C==="---"&&!this.point.yaml&&(this.yamlIndent=X),this.yamlIndent!==void 0;const ee=C==="..."&&X<=this.yamlIndent,S=X<=this.level.indent&&/^(?:(?:not )?ok\b|1\.\.\d|Bail out!)/.test(C);return ee||
S?this.yamlIndent=void 0:this.point.yaml=(0,K.YP)(this.point.yaml,`${w}
`),!S}readsStatement(w,C){const X=ce(w,this.level.points+1),ee=Te.exec(w)?.[1];if(X)this.moveTo(C),this.level.points++,X.subtests=this.subtests,this.subtests=[],this.point=X;else if(ee!==void 0)this.readPlan(
Number(ee),C);else if(Ae.test(w))this.bailedOut||this.emit((0,Y.lg)("Bail out!",{message:w})),this.bailedOut=!0;else if(C===0&&de.test(w))this.endDocument();else return!1;return!0}readPlan(w,C){this.moveTo(
C),this.sawPlan=!0,this.level.planned!==void 0&&this.checkPlan(),this.level.planned=w,this.level.points>0&&this.checkPlan()}checkPlan(){const{planned:w,points:C}=this.level;if(w!==void 0&&w!==C&&!this.
bailedOut){const X=`The TAP plan announces ${(0,x.hS)(w,"test")}, but ${C} ran.`;this.add([(0,Y.lg)("The plan",{message:X})])}this.level.planned=void 0,this.level.points=0}moveTo(w){const C=this.point?.
opens&&w>this.level.indent?this.point:void 0;for(this.point&&!C&&this.add(ge(this.point)),this.point=void 0;w<this.level.indent;)this.closeLevel();if(w!==this.level.indent&&this.nested.push({indent:w,
opener:C,results:[],points:0})>K.b1.depth)throw new T.s(`nests its subtests more than ${K.b1.depth} deep`)}closeLevel(){this.checkPlan();const{opener:w,results:C}=this.level;this.nested.pop();const X=C.
concat(this.subtests);this.subtests=w?[]:X,w&&this.add(ge({...w,subtests:X}))}endDocument(){this.moveTo(0);const w=this.root.points>0||this.subtests.length>0;this.lacksPlan||=w&&this.root.planned===void 0&&
!this.bailedOut,this.add(this.subtests),this.subtests=[],this.checkPlan()}add(w){const{level:C}=this;for(const X of w)C===this.root?this.emit(X):C.results.push(X)}}const Ie={id:"tap",kind:"tests",recognises:_=>_.
some(w=>de.test(w.trimEnd())||Te.test(w)||/^(?:not )?ok \d/.test(w)),start:_=>new Oe(_)}}),78089:((se,G,u)=>{u.d(G,{$:()=>R});var x=u(24325),T=u(4461),K=u(24659),Y=u(45256);const J=100;function D(m){const I=(0,T.
wh)(m);return I.length>K.b1.name?`${I.slice(0,K.b1.name)}\u2026`:I}function M(m){return D(m)===m}function N(m){return m===void 0?void 0:(0,K.pG)((0,K.uo)((0,T.wh)(m)))}function A(m){const I=N(m.message)?.
trim()||void 0,n=N(m.stack)?.trimEnd()||void 0,d=m.status==="FAIL"&&m.expected===void 0&&m.actual===void 0&&((0,Y.D)((0,T.wh)(m.message??"").trim())??(0,Y.D)(n)),j=m.laterErrors?.slice(0,J).flatMap(H=>N(
H)?.trim()||[]),{expected:V,actual:$}=(0,Y.l)(d||m);return{...m,name:(0,K.pG)(D(m.name)),suite:m.suite.map(H=>(0,K.pG)(D(H))),message:I,stack:n?.trimStart()===I?void 0:n,laterErrors:j?.length?j:void 0,
output:(0,x.N6)(m)&&N(m.output)?.trimEnd()||void 0,expected:N(V),actual:N($),file:m.file&&(0,K.pG)(m.file),container:m.container&&(0,K.pG)(m.container)}}function R(m){return I=>{if(I.kind!=="test")return m(
I);const{status:n,flaky:y,name:d,suite:j}=I,V=n==="PASS"&&!y&&M(d)&&j.every(M);m(V?I:A(I))}}}),9574:((se,G,u)=>{u.d(G,{Mt:()=>Y,g0:()=>J,hx:()=>K,w9:()=>D});const x=/\.[cm]?[jt]sx?$/,T=/\.(?:py|rb|phpt?|feature|bats|exs|dart|lua|vue|svelte|sh)$/;
function K(M){if(M?.includes("."))return x.test(M)?/[\\/]|[._-](?:test|spec|cy)\./.test(M)?M:void 0:T.test(M)&&/[\\/]|\.(?:feature|bats)$/.test(M)?M:void 0}function Y(M,N){const A=N?.endsWith(M)?N.slice(
0,N.length-M.length).trim():"";return A?[A]:[]}function J(M,N){return N?{name:M.startsWith(`${N}.`)?M.slice(N.length+1):M,suite:[N],container:N}:{name:M,suite:[],container:M}}function D(M){return/"(?:before|after) (?:all|each)" hook/.
test(M)}}),14693:((se,G,u)=>{u.d(G,{gR:()=>en,cm:()=>qs,$h:()=>ot,O$:()=>at,oc:()=>tn});var x=u(76760),T=u(68977);const K={type:"Type check",lint:"Lint",format:"Formatting"};function Y(t,e,s){const{level:i,
category:r,rule:o,tool:f}=t;return{kind:"diagnostic",severity:D(t),level:i,title:[f??K[r],o].filter(Boolean).join(": "),message:N(t.message,t,e),...M(t,e),step:s,category:r,...o&&{rule:o}}}function J(t,e,s){
if(t.status==="killed"||t.status==="timeout"||!t.file)return null;const i=t.status==="survived";return{kind:"mutant",severity:i?"Medium":"Low",level:i?"warning":"notice",title:i?"A mutant survived":"N\
o test reaches a mutant",message:N(t.description,t,e),...M(t,e),step:s,rule:t.status}}function D({level:t,category:e}){return t!=="error"?"Low":e==="type"?"High":"Medium"}function M({line:t,endLine:e,
column:s},i){return i===null||!t||t<0?{file:i,line:null}:{file:i,line:t,...e&&e>t?{end_line:e}:{},...s?{column:s}:{}}}function N(t,e,s){return s!==null||!e.file?t:`${t} (${e.file}${e.line?`:${e.line}`:
""})`}var A=u(65425),R=u(28734),m=u(76372),I=u(4461),n=u(16123);const V={xml:[{id:"failsafe-summary",kind:"companion",recognises:t=>t==="failsafe-summary",start(t){let e=!1,s="";return{open:(i,{timeout:r})=>{
e||=r==="true"},close(i,r){i==="failureMessage"?s=r:(i==="failures"||i==="errors")&&(e||=Number(r)>0)},end(){(e||s)&&t({kind:"failed-run",name:"The Failsafe run",message:s})}}}},{id:"testng-suite",kind:"\
companion",recognises:(t,{name:e})=>t==="suite"&&e?.startsWith("Failed suite")===!0,start:()=>({open(){},close(){}})}],json:[{id:"playwright-last-run",kind:"companion",recognises(t){const{status:e,failedTests:s}=(0,n.
af)(t);return typeof e=="string"&&Array.isArray(s)},read(t,e){(0,n.af)(t).status!=="passed"&&e({kind:"failed-run",name:"The Playwright run"})}}],lines:[]};var $=u(33974),H=u(63398),W=u(24659),ce=u(52060),
Ee=u(61390);const ge={id:"checkstyle",kind:"lint",recognises:t=>t==="checkstyle",start(t){let e;return{open(s,i){s==="file"&&(e=i.name);const{severity:r="error",message:o="The report gives no message.",
source:f,line:p,column:F}=i;s!=="error"||r==="ignore"||t({kind:"diagnostic",category:"lint",level:(0,Ee.I)(r),message:o,rule:f?.replace(/^(com\.puppycrawl\..*|eslint\.rules)\./,""),file:e,line:Number(
p)||void 0,column:Number(F)||void 0})},close(s,i){s==="exception"&&t({kind:"diagnostic",category:"lint",level:"error",message:i.trim(),file:e})}}}},de={info:"notice",minor:"warning"};function Te({description:t,
location:e}){return typeof t=="string"&&typeof(0,n.fK)(e,"path")=="string"}const Ae={id:"code-climate",kind:"lint",recognises:t=>(0,n.tI)(t).some(Te),read(t,e){for(const s of(0,n.tI)(t).filter(Te)){const{
location:i}=s,r=o=>(0,n.rl)((0,n.fK)(i,"lines",o)??(0,n.fK)(i,"positions",o,"line"));e({kind:"diagnostic",category:"lint",tool:(0,n.b6)(s.engine_name),level:de[(0,n.b6)(s.severity)??""]??"error",message:(0,n.
b6)(s.description)??"",rule:(0,n.b6)(s.check_name),file:(0,n.b6)((0,n.fK)(i,"path")),line:r("begin"),endLine:r("end"),column:(0,n.rl)((0,n.fK)(i,"positions","begin","column"))})}}},ye={id:"eslint-json",
kind:"lint",recognises(t){const[e]=ve(t);return typeof e?.filePath=="string"&&Array.isArray(e.messages)},read(t,e){for(const{filePath:s,messages:i}of ve(t))for(const{severity:r,fatal:o,message:f,ruleId:p,
line:F,endLine:B,column:re}of(0,n.tI)(i))e({kind:"diagnostic",category:p==="prettier/prettier"?"format":"lint",tool:"eslint",level:r===2||o===!0?"error":"warning",message:(0,n.b6)(f)??"",rule:(0,n.b6)(
p),file:(0,n.b6)(s),line:(0,n.rl)(F),endLine:(0,n.rl)(B),column:(0,n.rl)(re)})}};function ve(t){return(0,n.tI)((0,n.fK)(t,"results")??t)}function Oe(t){return typeof(0,n.fK)(t,"message")=="string"&&typeof(0,n.
fK)(t,"location","path")=="string"}const Ie={id:"rdjson",kind:"lint",recognises(t){const{diagnostics:e,source:s,...i}=(0,n.af)(t);return Array.isArray(e)?e.length>0?e.some(Oe):s!==void 0||Object.keys(
i).length===0:Oe(t)},read(t,e){const s=(0,n.af)(t);for(const{message:i,location:r,code:o,...f}of(0,n.tI)(s.diagnostics??[s])){const{severity:p,source:F}={...s,...f};e({kind:"diagnostic",category:"lint",
tool:(0,n.b6)((0,n.fK)(F,"name")),level:(0,Ee.I)((0,n.b6)(p)??"error"),message:(0,n.b6)(i)??"",rule:(0,n.b6)((0,n.fK)(o,"value")),file:(0,n.b6)((0,n.fK)(r,"path")),line:(0,n.rl)((0,n.fK)(r,"range","st\
art","line")),endLine:(0,n.rl)((0,n.fK)(r,"range","end","line")),column:(0,n.rl)((0,n.fK)(r,"range","start","column"))})}}},_=/^([a-z][\w+.-]*:|\/)/i;function w(t,e){const[s]=(0,n.c3)(t.locations),i=(0,n.
af)((0,n.fK)(s,"physicalLocation")??(0,n.fK)(s,"resultFile")),r=(0,n.af)(i.artifactLocation??i),o=(0,n.fK)((0,n.c3)(e.artifacts)[(0,n.rl)(r.index)??-1],"location"),f=C(r.uri===void 0?(0,n.af)(o):r,(0,n.
af)(e.originalUriBaseIds)),{startLine:p,endLine:F,startColumn:B}=(0,n.af)(i.region);return{file:f===""?void 0:X(f),line:(0,n.rl)(p),endLine:(0,n.rl)(F),column:(0,n.rl)(B)}}function C(t,e){const s=(0,n.
b6)(t.uri)??"",i=(0,n.b6)(t.uriBaseId);if(i===void 0||_.test(s))return s;const{[i]:r,...o}=e;return C((0,n.af)(r),o).replace(/[^/]$/,"$&/")+s}function X(t){const e=t.replace(/^file:(\/\/(localhost)?)?/,
"").replace(/^\/(?=[a-z](:|%3A))/i,"");try{return decodeURIComponent(e)}catch{return e}}const ee={id:"sarif",kind:"lint",recognises:t=>Array.isArray((0,n.fK)(t,"runs"))&&(/^[12]\.\d/.test((0,n.b6)((0,n.
fK)(t,"version"))??"")||/sarif/i.test((0,n.b6)((0,n.fK)(t,"$schema"))??"")),read(t,e){const s=(0,n.tI)((0,n.fK)(t,"runs"));for(const i of s)for(const r of(0,n.tI)(i.results))S(r)&&e(a(r,i));s.forEach(
L)}};function S(t){return!(0,n.tI)(t.suppressions).some(({status:s="accepted"})=>s==="accepted")&&t.baselineState!=="absent"&&t.kind!=="pass"&&t.kind!=="notApplicable"}function a(t,e){const s=l(t,e);return{
kind:"diagnostic",category:"lint",level:g(t,s),message:v(t,s,e),rule:(0,n.b6)(t.ruleId??(0,n.fK)(t.rule,"id")??s.id),tool:(0,n.b6)((0,n.fK)(e.tool,"driver","name")??(0,n.fK)(e.tool,"name")),...w(t,e)}}
function l(t,e){const s=(0,n.rl)((0,n.fK)(t.rule,"toolComponent","index")),i=s===void 0?(0,n.fK)(e.tool,"driver"):(0,n.c3)((0,n.fK)(e.tool,"extensions"))[s],r=(0,n.tI)((0,n.fK)(i,"rules")),o=t.ruleId??
(0,n.fK)(t.rule,"id"),f=(0,n.rl)(t.ruleIndex??(0,n.fK)(t.rule,"index"))??-1;return r[f]??r.find(p=>p.id===o)??{}}function g(t,e){const s=(t.kind??"fail")==="fail",i=t.level??(s?(0,n.fK)(e.defaultConfiguration,
"level")??"warning":"none");return i==="error"||i==="warning"?i:"notice"}function v({message:t},e,s){const{text:i,markdown:r,id:o,arguments:f}=(0,n.af)(t),p=(0,n.b6)(o)??"";return(0,n.b6)((0,n.b6)(t)??
i??(0,n.fK)(e.messageStrings,p,"text")??(0,n.fK)(s.tool,"driver","globalMessageStrings",p,"text")??r??(0,n.fK)(e.shortDescription,"text"))?.replace(/\{(\d+)\}/g,(re,le)=>(0,n.b6)((0,n.c3)(f)[Number(le)])??
re)??"The report gives no message."}function L(t){for(const e of(0,n.tI)(t.invocations)){if(e.executionSuccessful!==!1)continue;const i=[e.toolExecutionNotifications,e.toolConfigurationNotifications].
flatMap(n.tI).find(({level:o})=>o==="error");if(!i&&(0,n.c3)(t.results).length>0)continue;const r=(0,n.b6)((0,n.fK)(i,"message","text"));throw new m.s(`says that its tool did not finish${r?` (${r})`:""}`)}}
const Z={xml:[ge],json:[ee,ye,Ae,Ie],lines:[]};var te=u(85124),P=u(57428),ne=u(64147);const he=new Map([["passed","PASS"],["failed","FAIL"],["skipped","SKIP"],["pending","SKIP"],["other","SKIP"]]);function ae(t){
const e=he.get(t.status)??"ERROR",s=(0,n.b6)(t.suite)?.split(" > ")??(0,P.CB)(t.suite);return{kind:"test",name:(0,n.b6)(t.name)??"",suite:s.filter(Boolean),status:e,flaky:e==="PASS"&&t.flaky===!0||void 0,
durationMs:(0,P.MT)(t.duration),message:(0,n.b6)(t.message),stack:(0,n.b6)(t.trace),output:[...(0,P.CB)(t.stdout),...(0,P.CB)(t.stderr)].join(`
`)||void 0,file:(0,n.b6)(t.filePath),declaredLine:(0,P.cA)(t.line),container:s.at(-1)}}const me=(0,ne.O)({id:"ctrf",recognises({results:t,reportFormat:e}){const{tests:s,summary:i}=(0,n.af)(t);return Array.
isArray(s)&&(e==="CTRF"||i!==void 0)},testsOf:({results:t})=>(0,n.c3)((0,n.af)(t).tests).map(e=>ae((0,n.af)(e))),saysFailed:({results:t})=>!!(0,P.MT)((0,n.af)((0,n.af)(t).summary).failed)});var Se=u(6644),
q=u(24325),z=u(55067);const Ke=new Set(["failed","undefined","pending","ambiguous"]);function Ne(t){const e=t.step_type===void 0?"without a result":"skipped";return(0,n.b6)((0,n.fK)(t,"result","status"))?.
toLowerCase()??e}function ke({uri:t,line:e,location:s}){const[,i,r]=/^(.*):(\d+)$/.exec((0,n.b6)(s)??"")??[];return{file:(0,n.b6)(t)??i,line:(0,P.cA)(e??r)}}function E({before:t,steps:e,after:s}){const i=(0,n.
tI)(e).flatMap(r=>[r.before,[r],r.after]);return[t,...i,s].flatMap(n.tI)}function c(t){const e=t.find(r=>!["passed","skipped"].includes(Ne(r)));if(!e)return{status:t.length>0&&t.every(o=>Ne(o)==="pass\
ed")?"PASS":"SKIP"};const s=(0,P.CB)([(0,n.fK)(e,"result","error_message")].flat()).join(`
`)||void 0,i=`${(0,n.b6)(e.keyword)??""}${(0,n.b6)(e.name)??""}`;return{status:Ke.has(Ne(e))?"FAIL":"ERROR",message:s?(0,z.bT)(s):`The step "${i}" is ${Ne(e)}.`,stack:s,failedLine:ke(e).line}}function*h(t){
const{name:e,uri:s,elements:i}=t,r=s===void 0;let o=[];for(const f of(0,n.tI)(i)){const p=[...o,...E(f)];if(o=f.type==="background"&&!r?p:[],f.type==="background")continue;const F=c(p);yield{kind:"tes\
t",name:(0,n.b6)(f.name)||"(unnamed)",suite:[(0,n.b6)(e)??""].filter(Boolean),file:ke(t).file?.replace(/^(?:classpath:|file:(?!\/))/,""),declaredLine:ke(f).line,durationMs:(0,Se.XN)(p,B=>(0,P.MT)((0,n.
fK)(B,"result","duration"))??0)/(r?.001:1e6),...F,.../fail|error/.test((0,n.b6)(f.status)??"")&&!(0,q.N6)(F)&&{status:"ERROR",message:"A hook of the scenario failed."}}}}const b={id:"cucumber-json",kind:"\
tests",recognises:t=>(0,n.tI)(t).some(e=>ke(e).file!==void 0&&Array.isArray(e.elements)),read(t,e){for(const s of(0,n.tI)(t))for(const i of h(s))e(i)}},O=/"(?:testID|suiteID|protocolVersion)": ?/,k=/^loading .*\.dart$|\((?:setUp|tearDown)All\)$/,
U="See exception logs above";function Q({declared:t,status:e,durationMs:s,errors:i,stack:r,printed:o}){const f={kind:"test",suite:[],...t,durationMs:s};if(e===void 0)return{...f,status:"ERROR",message:i||
(0,z.xv)(f.name),stack:r};if(e==="SKIP")return{...f,status:e,message:o};if(!i&&e==="PASS")return{...f,status:e};const p=i.includes(U)?{message:o+i,stack:o+r}:{message:i,stack:r,output:o};return e==="P\
ASS"?{...f,...p,status:e,flaky:!0}:k.test(f.name)?(0,z.lg)(f.name,{...f,...p}):{...f,...p,status:e}}class ie{emit;files=new Map;tests=new Map;running=!1;constructor(e){this.emit=e}event(e){const s=this.
tests.get(e.testID);e.type==="start"?(this.end(),this.running=!0):e.type==="suite"?this.files.set((0,n.af)(e.suite).id,(0,n.b6)((0,n.af)(e.suite).path)):e.type==="testStart"?this.begin((0,n.af)(e.test),
(0,P.MT)(e.time)??0):e.type==="done"?this.finish(e.success===!0?void 0:(0,z.UC)("The test run")):s&&fe(s,e)}end(){this.running&&this.finish((0,z.lg)("The test run",{message:(0,z.xv)("The test run")}))}begin(e,s){
const i=(0,P.cA)(e.root_line??e.line),r={name:(0,n.b6)(e.name)??"",file:this.files.get(e.suiteID),declaredLine:i};this.running=!0,this.tests.set(e.id,{declared:r,startedAt:s,errors:"",stack:"",printed:""})}finish(e){
const s=[...this.tests.values()].filter(i=>!i.hidden||i.status!=="PASS").map(Q);s.forEach(i=>this.emit(i)),e&&!s.some(q.N6)&&this.emit(e),this.tests.clear(),this.running=!1}}function fe(t,e){e.type===
"print"?t.printed=(0,W.YP)(t.printed,`${(0,n.b6)(e.message)??""}
`):e.type==="error"?(t.errors=(0,W.YP)(t.errors,`${(0,n.b6)(e.error)??""}
`),t.stack=(0,W.YP)(t.stack,(0,n.b6)(e.stackTrace)??""),t.status&&(t.status="ERROR")):e.type==="testDone"&&(e.result==="success"?t.status=e.skipped===!0?"SKIP":"PASS":t.status=e.result==="failure"?"FA\
IL":"ERROR",t.hidden=e.hidden===!0,t.durationMs=(0,P.MT)(((0,P.MT)(e.time)??NaN)-t.startedAt))}const be={id:"dart-json",kind:"tests",recognises:t=>t.some(e=>e.startsWith("{")&&O.test(e)&&/"type": ?"(?:start|testStart)"/.
test(e)),start:t=>(0,ne.w)(O,new ie(t))};var oe=u(9574);function Pe(t,e){const s=[];let i=0,r;function o(p){(0,q.N6)(p)&&i++,e(p)}function f(p,{attributes:F,failuresBefore:B,message:re,stack:le}){const ue=t.
groupFailure(p,F),pe=F.classname??F.name??F.type??"The test run",Re={message:re,stack:le,container:pe};ue==="itself"?o((0,z.lg)(pe,Re)):ue==="in-totals"?r??=(0,z.UC)(pe,Re):ue==="somewhere"&&i===B&&o(
(0,z.UC)(pe,Re))}return{open(p,F){(t.tests.includes(p)||t.groups.includes(p))&&s.push({attributes:F,failuresBefore:i})},close(p,F){const B=s.at(-1);if(B)if(p==="message"||p==="reason")B.message||=F;else if(p===
"stack-trace")B.stack||=F;else if(p==="output")B.output||=F;else if(t.tests.includes(p)){s.pop();const re=t.testOf(B.attributes),{message:le,stack:ue,output:pe}=B;o(re.status==="PASS"?re:{...re,message:le,
stack:ue,output:pe})}else t.groups.includes(p)&&(s.pop(),f(p,B))},end(){r&&i===0&&e(r)}}}function Ue({result:t,label:e,executed:s,success:i}){return t===void 0?s?.toLowerCase()==="false"?"SKIP":i?.toLowerCase()===
"true"?"PASS":"FAIL":/^(?:Passed|Success|Warning)/.test(t)?"PASS":/^(?:Skipped|Ignored|Inconclusive|Explicit)/.test(t)?"SKIP":/^Fail(?:ed|ure)$/.test(t)&&!e?"FAIL":"ERROR"}const lt={tests:["test-case"],
groups:["test-suite","test-run","test-results"],testOf:t=>({kind:"test",...(0,oe.g0)(t.name??"",t.classname),status:Ue(t),durationMs:(0,P.n)(t.duration??t.time)}),groupFailure(t,e){const{result:s,success:i,
site:r,failures:o,errors:f}=e;return s===void 0&&i===void 0?Number(o)>0||Number(f)>0?"in-totals":"none":(0,q.N6)({status:Ue(e)})?r==="TearDown"?"itself":"somewhere":"none"}},We={id:"nunit2",kind:"test\
s",recognises:t=>t==="test-results",start:t=>Pe(lt,t)},ut={...We,id:"nunit3",recognises:t=>t==="test-run"||t==="test-suite"},Ge=/^(?:(?:Unit|Web|Generic|Manual|Load)?TestResult|TestResultAggregation)$/,
dt=/\b(?:aborted|aborting|crashed|catastrophic)\b/i,He=/^(?:Failed|Error|Aborted|Timeout)$/;function ft(t=""){return/^(?:Passed|PassedButRunAborted|Completed|Warning)$/.test(t)?"PASS":/^(?:NotExecuted|Inconclusive|Pending)$/.
test(t)?"SKIP":t==="Failed"?"FAIL":"ERROR"}class ht{emit;results=[];opened=[];classes=new Map;definedTest="";runFailed=!1;inRunError=!1;runErrors="";constructor(e){this.emit=e}open(e,s){Ge.test(e)?this.
openResult(s):e==="UnitTest"?this.definedTest=s.id??"":e==="ResultSummary"?this.runFailed=He.test(s.outcome??""):e==="RunInfo"?this.inRunError=He.test(s.outcome??""):e==="TestMethod"&&s.className&&this.
classes.set((0,W.pG)(this.definedTest),(0,W.pG)(s.className.replace(/, [^]*/,"")))}close(e,s){const i=this.opened.at(-1)?.result;Ge.test(e)?this.closeResult():i&&i.status!=="PASS"?e==="Message"?i.message=
(0,W.pG)(s):e==="StackTrace"?i.stack=(0,W.pG)(s):(e==="StdOut"||e==="StdErr")&&(i.output=(0,W.pG)((0,W.YP)(i.output??"",`${s}
`))):e==="Text"&&this.inRunError&&!s.endsWith("[FAIL]")&&(this.runErrors=(0,W.YP)(this.runErrors,`${s}
`))}end(){for(const{testId:s,name:i,...r}of this.results)this.emit({kind:"test",...(0,oe.g0)(i,this.classes.get(s)),...r});const e={message:this.runErrors};this.runFailed&&!this.results.some(q.N6)?this.
emit((0,z.UC)("The test run",e)):dt.test(this.runErrors)&&this.emit((0,z.lg)("The test run",e))}openResult({testId:e="",testName:s="",outcome:i,duration:r}){const o={testId:(0,W.pG)(e),name:(0,W.pG)(s),
status:ft(i),durationMs:(0,P.PN)(r)};this.opened.push({result:o,rows:"none"})}closeResult(){const e=this.opened.pop();if(!e)return;const{result:s,rows:i}=e;(i==="none"||i==="passed"&&(0,q.N6)(s))&&this.
results.push(s);const r=this.opened.at(-1);r&&r.rows!=="failed"&&(r.rows=(0,q.N6)(s)||i==="failed"?"failed":"passed")}}const mt={id:"trx",kind:"tests",recognises:t=>t==="TestRun",start:t=>new ht(t)},pt=new Map(
[["Pass","PASS"],["Fail","FAIL"],["Skip","SKIP"],["NotRun","SKIP"]]),gt={tests:["test"],groups:["assembly","collection","class","error"],testOf:t=>({kind:"test",...(0,oe.g0)(t.name??"",t.type),status:pt.
get(t.result)??"ERROR",durationMs:(0,P.n)(t.time),file:t["source-file"],declaredLine:(0,P.cA)(t["source-line"])}),groupFailure(t,{failed:e,errors:s}){return t==="error"?"itself":Number(e)>0||Number(s)>
0?"in-totals":"none"}},St={id:"xunit",kind:"tests",recognises:(t,{total:e})=>t==="assemblies"||t==="assembly"&&e!==void 0,start:t=>Pe(gt,t)};var bt=u(99921);const xe="Test suite failed to run";function Et(t){
return t==="passed"?"PASS":t==="failed"?"FAIL":/^(?:pending|skipped|todo|disabled)$/.test((0,n.b6)(t)??"")?"SKIP":"ERROR"}function Tt(t,e){const s=Et(t.status),i=[...(0,P.CB)(t.failureMessages),...(0,P.
CB)(t.retryReasons)],{expected:r,actual:o}=(0,n.af)((0,n.af)((0,n.c3)(t.failureDetails)[0]).matcherResult);return{kind:"test",name:(0,n.b6)(t.title)??(0,n.b6)(t.fullName)??"",suite:(0,P.CB)(t.ancestorTitles).
filter(Boolean),status:s,flaky:s==="PASS"&&(i.length>0||((0,P.MT)(t.invocations)??1)>1)||void 0,durationMs:(0,P.MT)(t.duration),message:[...new Set(i.map(z.bT))].join(`

`)||void 0,stack:[...new Set(i)].join(`

`)||void 0,laterErrors:(0,P.CB)(t.failureMessages).slice(1).map(z.bT),expected:(0,P.SP)(r),actual:(0,P.SP)(o),file:e,declaredLine:(0,P.cA)((0,n.af)(t.location).line)}}function At(t){const e=(0,n.b6)(t.
name??t.testFilePath),s=(0,n.c3)(t.assertionResults??t.testResults).map(p=>Tt((0,n.af)(p),e)),i=(0,n.b6)(t.message??t.failureMessage)??"",r=i.indexOf(xe);if(!(t.status==="failed"||t.testExecError!==void 0)||
r<0&&s.some(q.N6))return s;const f=r<0?i:i.slice(r+xe.length);return[...s,(0,z.lg)(xe,{file:e,message:(0,z.bT)(f),stack:f})]}const Ot=(0,ne.O)({id:"jest-json",recognises:({testResults:t,numTotalTests:e})=>Array.
isArray(t)&&(e!==void 0||"assertionResults"in(0,n.af)(t[0])),testsOf:({testResults:t})=>(0,n.c3)(t).flatMap(e=>At((0,n.af)(e))),saysFailed:({success:t,wasInterrupted:e,testResults:s})=>e===!0||t===!1&&
(0,n.c3)(s).length>0});function we({container:t,name:e}){return`${t} ${e}`}const yt=t=>{const e=new Map;for(const s of t){const i=we(s),r=e.get(i);r&&(0,q.N6)(r)&&s.status==="PASS"?e.set(i,{...r,status:"\
PASS",flaky:!0}):(!r||(0,q.N6)(s)||r.status==="SKIP")&&e.set(i,s)}return[...e.values()]};function $e(t){return e=>{const s=[],i=new Map;for(const r of e){const o=we(r),f=i.get(o)??s.length,p=s[f];s[f]=
p&&r.status==="PASS"?{...p,status:"PASS",flaky:!0}:r,t(r)?i.set(o,f):i.delete(o)}return s}}const vt=$e(({status:t})=>t==="PASS"),It=t=>{const e=new Set(t.filter(({status:s})=>s!=="SKIP").map(we));return $e(
s=>s.status==="SKIP"&&e.has(we(s)))(t)},Rt=$e(q.N6),Pt=$e(t=>(0,q.N6)(t)&&!t.outsideTest&&/^[^[].*\(\)$|^[a-z][a-z\d]*[A-Z_]\w*$/.test(t.name)),Mt="name,tests,skipped,failures,errors,timestamp,hostnam\
e,time";function Ye(t,e=1/0){return t.name==="pytest"?e>Number(t.tests)?vt:void 0:Object.keys(t).join()===Mt?Number(t.failures)>0?Pt:void 0:t["xsi:noNamespaceSchemaLocation"]?.includes("maven")&&Number(
t.skipped)>0?It:void 0}const Ve=new Set(["","undefined","Root Suite","(empty)","pytest","rspec","minitest","Mocha Tests","testsuite","test"]),Nt=/^(?:\/[^/ ]+\/|[A-Za-z]:\\)/;function kt(t,e,s){const i=e.
name?.trim()??"",r=(0,oe.hx)(i),o=r?s:i;return{names:o&&!Ve.has(o)&&!Nt.test(o)?[...t.names,o]:t.names,file:e.file??e.filepath??r??t.file}}function wt(t,e){const s=t.includes("\\")?t.replaceAll("\\","\
."):t;return e.includes(s)||s.startsWith(e)&&/^(?:::|-\d)/.test(s.slice(e.length))}function Xe(t,e){const s=e[t.length];return(s===void 0||s===" "||s===".")&&e.startsWith(t)}function Lt(t,e,s){const i=s===
e||s.endsWith(e)||Xe(e,s),r=t.length>1&&e.replaceAll("&gt;",">")===t.toReversed().join(" > "),o=!i&&!r&&!Ve.has(e)&&!(0,oe.hx)(e),f=t.filter(p=>!Xe(p,s)&&!(o&&wt(p,e)));return o&&f.push(e),f}const $t=/^(?:failed|failure|error|(?:test|collection) fail(?:ed|ure))?\.?$/i,
Ft=/^[ \t]{0,40}(?:=== [A-Z]+ |--- FAIL: ).*\n?/gm,Kt=/^E {3}.*/gm;function Je({attributes:t,text:e}){const s=t.message?.trim()??"";return $t.test(s)?e.match(Kt)?.map(r=>r.slice(4))?.join(`
`)??((0,z.bT)(e.replace(Ft,""))||s||(t.type??"")):s}function xt({file:t,line:e}){const s=(0,P.cA)(e);return typeof t=="string"?{file:t,failedLine:s}:{failedLine:s}}function Le(t,e){const s=r=>[...new Set(
r)].filter(Boolean).join(`

`),i=s(t.map(({text:r})=>r));return{message:s(t.map(Je))||(0,z.bT)(e),stack:i||e,laterErrors:[...new Set(t.map(Je))].slice(1),output:i?e:void 0,...xt(t[0]?.attributes??{})}}const jt=/^(?:fail(?:ed|ure)?|timedout)$/i,
Ct=/^(?:error(?:ed)?|broken|panicked|aborted|interrupted)$/i,Dt=/^(?:notrun|skip(?:ped)?|disabled|ignored|pending|untested|suppressed)$/i,Bt=/^(?:Unable to find executable|Required Files Missing|Fixture dependency failed)/,
_t=/^(?:Test suite failed to run|collection failure|initializationError|TestMain)$/;function Ut({attributes:t,remarks:e,output:s}){const i=p=>p.test(t.status??"")||p.test(t.result??""),r=e.find(({element:p})=>p===
"skipped"),o=e.filter(({element:p})=>p==="failure"||p==="error"),f=r&&(r.attributes.message||r.text);if(r?.attributes.type==="todo"||f==="TEST_CASE tagged with !mayfail")return{status:"SKIP",message:f};
if(o.length>0){const p=Le(o,s),F=[t.classname,t.name,o[0]?.attributes.message];return t.name===""||F.some((B="")=>_t.test(B)||(0,oe.w9)(B))?{...p,status:"ERROR",outsideTest:!0}:{...p,status:o.some(({element:B})=>B===
"failure")?"FAIL":"ERROR"}}return f&&Bt.test(f)?{status:"ERROR",message:f}:r||i(Dt)?{status:"SKIP",message:f}:i(jt)?{...Le([],s),status:"FAIL"}:i(Ct)?{...Le([],s),status:"ERROR"}:e.length>0?{...Le(e,""),
flaky:!0}:{}}function Wt(t,e,s){const{attributes:i,remarks:r}=t,o=i.classname?.trim()??i.class??"",f=i.name?.trim()||o||e.names.at(-1)||"(unnamed)",p=i.file??i.filename,F=p?.includes(":")?/^(.*):(\d+)$/.
exec(p):null,B=i.line??i.lineno??F?.[2],re={kind:"test",name:f,suite:Lt(e.names,o,f),status:"PASS",durationMs:(0,P.n)(i.time),file:F?.[1]??p??(0,oe.hx)(o)??e.file,declaredLine:B?(0,P.cA)(Number(B)+1-s):
void 0,container:i.class??(o||f)};if(r.length===0&&i.status===void 0&&i.result===void 0)return re;const ue=Ut(t),pe=ue.file!==void 0&&ue.file!==re.file;return{...re,...ue,declaredLine:pe?void 0:re.declaredLine}}
const Gt=new Set(["failure","error","skipped","flakyFailure","flakyError","rerunFailure","rerunError"]),Ht=/^\[(?:(?:Synchronized|Report)?(?:Before|After)Suite|DeferCleanup \(Suite\))\]/,Yt=100,Vt=5e3,
ze={names:[],file:void 0};class Xt{emit;suites=[];cases=[];remark;casesSeen=0;failures=0;anyFailed=!1;onlyInTotals;constructor(e){this.emit=e}open(e,s){if(e==="testcase")this.cases.push({attributes:s,
remarks:[],output:""});else if(e==="testsuite"||e==="testsuites")this.openSuite(e,s);else if(Gt.has(e))this.remark??={element:e,attributes:s,text:""};else if(e==="property"&&s.name==="go.version"){const i=this.
suites.at(-1);i&&i.attributes.id===void 0&&(i.merge=yt)}}close(e,s){if(e==="testcase")this.closeCase();else if(e==="testsuite"||e==="testsuites")this.closeSuite();else if(this.remark)this.closeWithinRemark(
this.remark,e,s);else if(s&&(e==="system-out"||e==="system-err")){const i=this.cases.at(-1)??this.suites.at(-1);i&&(i.output=(0,W.YP)(i.output,`${s}
`))}}end(){this.onlyInTotals&&!this.anyFailed&&this.emit(this.onlyInTotals)}cutShort(){for(const e of this.suites)this.release(e,e.merge)}report(e){this.anyFailed||=(0,q.N6)(e),this.emit(e)}openSuite(e,s){
const i=this.suites.at(-1),r=this.suites[0]?.attributes.id!==void 0,o=kt(i??ze,s,r?s.hostname:void 0);i&&s.name==="Root Suite"&&(i.file=s.file),this.suites.push({...e==="testsuites"?i??ze:o,attributes:s,
casesBefore:this.casesSeen,failuresBefore:this.failures,remarks:[],output:"",merge:Ye(s),held:[]})}closeWithinRemark(e,s,i){if(i&&!s.startsWith("system-")&&(e.text=(0,W.YP)(e.text,e.text?`
${i}`:i)),s!==e.element)return;this.remark=void 0,s!=="skipped"&&this.failures++;const r=(this.cases.at(-1)??this.suites.at(-1))?.remarks??[];(r.length<Yt||r.every(o=>o.element!==s))&&r.push(e)}closeCase(){
const e=this.cases.pop(),s=this.suites.at(-1);if(!e||!s)return;const i=s.attributes.name==="pytest",r=Wt(e,s,i?0:1);if(this.casesSeen++,(0,q.N6)(r))this.failures++;else if(Ht.test(r.name))return;if(!s.
merge)return this.report(r);i&&s.held.length>=Vt&&we(r)!==we(s.held.at(-1)??r)&&this.release(s,s.merge),s.held.push(r)}release({held:e},s){const i=e.splice(0);for(const r of s?.(i)??i)this.report(r)}closeSuite(){
const e=this.suites.pop();if(!e)return;const{attributes:s,file:i,output:r}=e,o=this.casesSeen-e.casesBefore;this.release(e,s.name==="pytest"?Ye(s,o):e.merge);const f=s.name||"The test suite",p=e.remarks.
filter(({element:B})=>B==="failure"||B==="error"),F=(Number(s.failures)||0)+(Number(s.errors)||0);if(p.length>0)this.report((0,z.lg)(f,{file:i,container:f,...Le(p,r)}));else if(F>0&&this.failures===e.
failuresBefore){this.failures++;const B=(0,z.UC)(f,{file:i,container:f,stack:r});o===0?this.report(B):this.onlyInTotals??=B}}}const Jt={id:"junit",kind:"tests",recognises:t=>t==="testsuites"||t==="tes\
tsuite",start:t=>new Xt(t)};var zt=u(53159);const Ze=/^\{ ?"type": ?"(?:suite|test|bench)", ?"(?:event|name)"/,Zt={ok:"PASS",failed:"FAIL",ignored:"SKIP"},Qt=/^([^$ ]+)\$(.+?)(#\d+)?$/;function qt(t,e){
const[,s,i=e,r]=Qt.exec(e)??[],o=t.type==="bench"?"PASS":Zt[(0,n.b6)(t.event)??""]??"ERROR",f=o==="FAIL"?(0,zt.Q)((0,n.b6)(t.stdout)??""):void 0;return{kind:"test",name:i,suite:s?[s]:[],status:o,flaky:o===
"PASS"&&r!==void 0||void 0,durationMs:(0,P.n)((0,n.rl)(t.exec_time)),...f,message:(0,n.b6)(t.message)??(0,n.b6)(t.reason)??f?.message}}function es(t){const e=new Set;let s=0,i=!1,r=!1;return{event(o){
const f=(0,n.b6)(o.name);if(o.type==="suite"&&(s+=o.event==="started"?1:-1,i||=o.event==="failed"),!(!f||o.type!=="test"&&o.type!=="bench"||o.event==="timeout")){if(o.event==="started")return void e.add(
f);e.delete(f.replace(/#\d+$/,"")),r||=o.event==="failed",t(qt(o,f))}},end(){if(s>0){const o=[...e].at(-1)??"A test binary";t((0,z.lg)(o,{message:(0,z.xv)(o)}))}else i&&!r&&t((0,z.UC)("The test run"))}}}
const ts={id:"libtest-json",kind:"tests",recognises:t=>t.some(e=>Ze.test(e)),start:t=>(0,ne.w)(Ze,es(t))};var ss=u(20883);const Qe=/"tiergate": ?"(?:start|test|dropped|loaded|end)"/;function qe(t,e){return{
kind:"test",name:(0,n.b6)(t.name)??"",suite:(0,P.CB)(t.suite),status:ss.e.find(s=>s===t.status)??"ERROR",flaky:t.flaky===!0||void 0,outsideTest:t.outsideTest===!0||void 0,durationMs:(0,P.MT)(t.durationMs),
message:(0,n.b6)(t.message),stack:(0,n.b6)(t.stack),laterErrors:t.laterErrors?(0,P.CB)(t.laterErrors):void 0,output:(0,n.b6)(t.output),expected:(0,n.b6)(t.expected),actual:(0,n.b6)(t.actual),file:(0,n.
b6)(t.file),declaredLine:(0,P.cA)(t.declaredLine),failedLine:(0,P.cA)(t.failedLine),container:(0,n.b6)(t.container),selector:(0,n.b6)(t.selector),filtered:t.filtered===!0||void 0,rerunWith:(0,n.b6)(t.
rerunWith),runnerPid:e}}function ns(t){let e,s;function i(){e!==void 0&&t((0,z.lg)(e,{message:(0,z.xv)(e)}))}return(0,ne.w)(Qe,{event(r){if(r.tiergate==="test")t(qe(r,s));else if(r.tiergate==="dropped"){
const{name:o,suite:f,file:p}=qe(r);t({kind:"dropped-test",name:o,suite:f,file:p})}else r.tiergate==="loaded"?t({kind:"loaded-files",files:(0,P.CB)(r.files)}):r.tiergate==="end"?e=void 0:r.tiergate==="\
start"&&(i(),e=(0,n.b6)(r.runner)??"The runner",s=(0,P.MT)(r.pid),t({kind:"runner",id:e,version:(0,n.b6)(r.version),runtime:(0,n.b6)(r.runtime),runtimeVersion:(0,n.b6)(r.runtimeVersion),directory:(0,n.
b6)(r.directory),liftedThresholds:r.liftedThresholds===!0||void 0}))},end:i})}const is={id:"listener",kind:"tests",recognises:([t=""])=>t.startsWith("{")&&Qe.test(t),start:ns};function je(t,e){const s=(0,n.
b6)(t.title)??"",i=(0,n.af)(t.err),r=e==="FAIL"&&(0,oe.w9)(s);return{kind:"test",name:s,suite:(0,oe.Mt)(s,(0,n.b6)(t.fullTitle)),status:r?"ERROR":e,outsideTest:r||void 0,flaky:e==="PASS"&&!!(0,P.MT)(t.
currentRetry)||void 0,durationMs:(0,P.MT)(t.duration),message:(0,n.b6)(i.message),stack:(0,n.b6)(i.stack),expected:(0,P.SP)(i.expected),actual:(0,P.SP)(i.actual),file:(0,n.b6)(t.file)}}const rs=(0,ne.
O)({id:"mocha-json",recognises:({stats:t,passes:e,failures:s})=>t!==void 0&&Array.isArray(e)&&Array.isArray(s),testsOf:({passes:t,failures:e,pending:s})=>[...(0,n.c3)(t).map(i=>je((0,n.af)(i),"PASS")),
...(0,n.c3)(e).map(i=>je((0,n.af)(i),"FAIL")),...(0,n.c3)(s).map(i=>je((0,n.af)(i),"SKIP"))],saysFailed:({stats:t})=>!!(0,P.MT)((0,n.af)(t).failures)}),os={SUCCESSFUL:"PASS",FAILED:"FAIL",SKIPPED:"SKI\
P",ABORTED:"SKIP"};function as(t){const e=[];for(let s=t.parent;s?.parent;s=s.parent)e.push(s.name);return e.reverse()}function cs(t){const{name:e,stack:s,durationMs:i}=t,r=os[t.status??""]??"ERROR",o=t.
reason??(s&&(0,z.bT)(s)),f={suite:as(t),container:t.className,message:o,stack:s,durationMs:i};return!t.isContainer||r==="SKIP"?{kind:"test",name:e,status:r,...f}:r==="PASS"?void 0:(0,z.lg)(e,f)}class ls{emit;running=new Map;current;constructor(e){
this.emit=e}open(e,s){const{id:i,parentId:r,time:o="",duration:f}=s;e==="started"?this.running.set(i,this.begin(s,this.running.get(r))):e==="root"||e==="child"?this.begin(s,this.current).durationMs=(0,P.
n)(/^PT([\d.]+)S$/.exec(f??"")?.[1]):(e==="reported"||e==="finished")&&(this.current=this.running.get(i)),this.current&&(e==="finished"?(this.running.delete(i),this.current.durationMs=(0,P.MT)(Date.parse(
o)-this.current.startedAt)):e==="result"?this.current.status=s.status:(e==="methodSource"||e==="classSource")&&(this.current.className=s.className))}close(e,s){const i=this.current;if(i){if(e==="type")
i.isContainer=s==="CONTAINER";else if(e==="reason")i.reason=s;else if(e==="throwable")i.stack=s;else if(e==="finished"||e==="root"||e==="child"){const r=cs(i);r&&this.emit(r),this.current=i.parent}}}end(){
const e=[...this.running.values()].at(-1);e&&this.emit((0,z.lg)(e.name,{message:(0,z.xv)(e.name)}))}begin({name:e="(unnamed)",time:s=""},i){return i&&(i.isContainer??=!0),this.current={name:e,parent:i,
startedAt:Date.parse(s)}}}const us={id:"open-test-reporting",kind:"tests",recognises:(t,e)=>(t==="events"||t==="execution")&&Object.values(e).some(s=>s?.includes("schemas.opentest4j.org")),start:t=>new ls(
t)},ds={expected:"PASS",flaky:"PASS",unexpected:"FAIL",skipped:"SKIP"};function et(t){return{message:(0,n.b6)((0,n.fK)(t,"message")??(0,n.fK)(t,"value")),stack:(0,n.b6)((0,n.fK)(t,"stack"))}}function fs(t){
const e=(0,n.tI)(t.results),s=ds[(0,n.b6)(t.status)??""]??"ERROR",i=(0,P.MT)(e.at(-1)?.duration);if(t.status==="expected")return{status:s,durationMs:i};if(s==="SKIP"){if(e.at(-1)?.status==="interrupte\
d")return{status:"ERROR",message:"It was interrupted."};const le=(0,n.tI)(t.annotations).find(({type:ue})=>ue==="skip"||ue==="fixme");return{status:s,message:(0,n.b6)(le?.description)}}const{error:r,errors:o,
stdout:f,stderr:p}=e.findLast(le=>le.error)??{},F=[...(0,n.tI)(f),...(0,n.tI)(p)].map(({text:le})=>(0,n.b6)(le)).join(""),B=(0,n.tI)(o).slice(1).map(({message:le})=>(0,z.bT)((0,n.b6)(le)??"")),re=et(r??
{message:"It was expected to fail, and passed."});return{status:s,durationMs:i,flaky:t.status==="flaky"||void 0,...re,laterErrors:B,output:F}}function*hs(t){const e=(0,n.b6)((0,n.fK)(t,"config","rootD\
ir")),s=(0,n.tI)(t.suites).map(i=>({suite:i,titles:[]}));for(const{suite:i,titles:r}of s){for(const o of(0,n.tI)(i.suites))s.push({suite:o,titles:[...r,(0,n.b6)(o.title)??""]});for(const o of(0,n.tI)(
i.specs)){const f=(0,n.b6)(o.file);for(const p of(0,n.tI)(o.tests))yield{kind:"test",name:(0,n.b6)(o.title)||"(unnamed)",suite:[(0,n.b6)(p.projectName)??"",...r].filter(Boolean),file:e&&f?`${e}/${f}`:
f,declaredLine:(0,P.cA)(o.line),...fs(p)}}}for(const i of(0,n.tI)(t.errors))yield(0,z.lg)("The test run",et(i))}const ms=(0,ne.O)({id:"playwright-json",recognises:({config:t,suites:e})=>(0,n.bI)(t)&&Array.
isArray(e),testsOf:hs,saysFailed:({stats:t})=>!!(0,P.MT)((0,n.fK)(t,"unexpected"))}),ps={PASS:"PASS",FAIL:"FAIL",SKIP:"SKIP","NOT RUN":"SKIP"};function gs(t,{status:e="",elapsed:s},i){const[r,o]=[t.at(
-1),t.at(-2)];if(!r||o?.name!=="suite")return;const p={suite:t.flatMap(({name:ue,attributes:pe})=>ue==="suite"&&pe.name||[]),message:i,file:o.attributes.source},{name:F="(unnamed)",line:B,type:re}=r.attributes;
if(r.name==="test"){const ue={declaredLine:(0,P.cA)(B),durationMs:(0,P.n)(s)};return{kind:"test",name:F,status:ps[e]??"ERROR",...p,...ue}}return re?.toUpperCase()==="TEARDOWN"&&e==="FAIL"?(0,z.lg)("Su\
ite teardown",p):void 0}function Ss(t,e){const s=`Parent suite teardown failed:
${e.message??""}`,i=t.map(r=>r.status==="PASS"?{...r,status:"FAIL",message:s}:r);return t.some(({status:r})=>r==="PASS")?i:[...t,e]}function bs(t){const e=[];let s=[];const i=()=>s.splice(0).forEach(r=>t(
r));return{open:(r,o)=>{e.push({name:r,attributes:o,testsBefore:s.length})},close(r,o){const f=e.pop()?.attributes??{};if(r!=="status")return;const p=e.length===2&&e[1]?.name==="suite",F=gs(e,f,o);if(p&&
f.status==="FAIL"&&!s.some(q.N6))s.push((0,z.UC)("The test run",{message:o}));else if(F?.outsideTest){const B=s.splice(e.at(-2)?.testsBefore??0);s=s.concat(Ss(B,F))}else F&&s.push(F)},end:i,cutShort:i}}
const Es={id:"robot",kind:"tests",recognises:t=>t==="robot",start:bs},Ts=/^\s*(?:An error occurred|While loading)/,As=/hile loading (.+?\.rb)\b/;function Os(t,e="RSpec::"){return t==="passed"?"PASS":t===
"pending"?"SKIP":t==="failed"&&e.startsWith("RSpec::")?"FAIL":"ERROR"}function ys(t){const e=(0,n.b6)(t.description)??"",s=(0,n.af)(t.exception),i=(0,n.b6)(s.class),r=Os(t.status,i),o=(0,n.b6)(r==="SK\
IP"?t.pending_message:s.message);return{kind:"test",name:e,suite:(0,oe.Mt)(e,(0,n.b6)(t.full_description)),status:r,durationMs:(0,P.n)((0,P.MT)(t.run_time)),message:r==="ERROR"&&i?`${i}: ${o??""}`:o,stack:(0,P.
CB)(s.backtrace).join(`
`)||void 0,file:(0,n.b6)(t.file_path),declaredLine:(0,P.cA)(t.line_number)}}function vs({summary:t,messages:e}){if(!(0,P.MT)((0,n.af)(t).errors_outside_of_examples_count))return[];const s=(0,P.CB)(e).
filter(i=>Ts.test(i)).map(i=>{const r=(0,I.TM)(i);return(0,z.lg)(r.replace(/\.$/,""),{message:i,file:As.exec(r.slice(0,1e3))?.[1]})});return s.length>0?s:[(0,z.UC)("RSpec",{message:(0,P.CB)(e).join(`
`)})]}const Is=(0,ne.O)({id:"rspec-json",recognises:({examples:t,summary:e})=>Array.isArray(t)&&"example_count"in(0,n.af)(e),testsOf:t=>[...(0,n.c3)(t.examples).map(e=>ys((0,n.af)(e))),...vs(t)],saysFailed:({
summary:t})=>!!(0,P.MT)((0,n.af)(t).failure_count)});var Rs=u(63707);const Ps={PASS:"PASS",FAIL:"FAIL",SKIP:"SKIP"};function Ms({attributes:t,parameters:e,message:s,stack:i,output:r},o){const{name:f="\
(unnamed)",status:p=""}=t;return{kind:"test",name:e.length>0?`${f}[${e.join(", ")}]`:f,suite:[o],container:o,status:Ps[p]??"ERROR",durationMs:(0,P.MT)(Number(t["duration-ms"])),...p!=="PASS"&&{message:s,
stack:i,output:r}}}function*Ns(t,e){const s=new Map,i=[];for(const r of t){const o=Ms(r,e);r.attributes.retried==="true"?s.set(o.name,o):r.attributes["is-config"]!=="true"?i.push(o):(0,q.N6)(o)&&(yield(0,z.
lg)(o.name,o))}for(const r of i){const o=s.get(r.name);s.delete(r.name),yield o&&r.status==="PASS"?{...o,status:"PASS",flaky:!0}:r}for(const r of s.values())yield{...r,status:"FAIL"}}function ks(t){const e=[];
let s="",i=!1;return{open(r,o){r==="testng-results"?i=Number(o.failed)>0:r==="class"?s=o.name??"":r==="test-method"&&e.push({attributes:o,parameters:[]})},close(r,o){const f=e.at(-1);if(f){if(r==="val\
ue")f.parameters.push(o);else if(r==="line")f.output=(0,W.YP)(f.output??"",`${o}
`);else if(r==="message")f.message=o;else if(r==="full-stacktrace"||r==="short-stacktrace")f.stack=o;else if(r==="class")for(const p of Ns(e.splice(0),s))(0,q.N6)(p)&&(i=!1),t(p)}},end(){i&&t((0,z.UC)(
"The test run"))}}}const ws={xml:[Jt,mt,We,ut,St,{id:"testng",kind:"tests",recognises:t=>t==="testng-results",start:ks},Es,us],json:[Ot,rs,Is,me,ms,b],lines:[is,bt.P,be,ts,Rs.M]};var Ls=u(78089);const Ce=[
ws,$.F,Z,te.F,V],$s=Ce.flatMap(t=>t.xml),Fs=Ce.flatMap(t=>t.json),Ks=Ce.flatMap(t=>t.lines),xs=/^<(?:\?xml|testsuite)/m;async function tt(t,e){const{streamXml:s}=await u.e(5198).then(u.bind(u,25198));
return s((i,r)=>{const o=$s.find(f=>f.recognises(i,r));if(!o)throw new m.s(`is XML of no known format: its root is <${i.slice(0,40)}>`);return e(o),o.start(t)})}function js(t,e){return(0,H.cF)(s=>{const i=Fs.
find(r=>r.recognises(s));i&&(e(i),i.read(s,t))})}async function Cs(t,e,s){const i=t.replace(/^\uFEFF/,""),r=i.slice(0,W.b1.head),o=(B,re)=>(re.write(i.slice(B)),re);if(!r.trim())throw new m.s("is empt\
y");if(r.trimStart().startsWith("<"))return o(0,await tt(e,s));const f=(0,I.wh)(r).split(`
`),p=Ks.find(B=>B.recognises(f));if(p)return s(p),o(0,(0,ce.u)(p.start(e),W.b1.reportLine));const F=r.search(xs);if(F>=0)return o(F,await tt(e,s));if(H.SO.test(r))return o(0,js(e,s));throw new m.s("is\
 not a report of any known format")}async function Ds(t,e){let s;const i=p=>Cs(p,(0,Ls.$)(e),({id:F,kind:B})=>s??={format:F,kind:B});let r,o="",f=0;for await(const p of t){if(f+=p.length,f>W.b1.report)
throw new m.s(`is larger than ${(0,W.lP)(W.b1.report)}, the limit for a report`);r?r.write(p):(o+=p).length>W.b1.head&&(r=await i(o))}if((r??await i(o)).end(),!s)throw o.trim()==="[]"?new m.w:new m.s(
"is JSON of no known format");return s}var De=u(41228),Bs=u(36290),_s=u(41564);function Us(t,e){const{exclusionMark:s,lines:i=[],branches:r}=t;if(!s)return t;const f=(e()?.split(`
`)??[]).flatMap((F,B)=>s.test(F)?[B+1]:[]),p=F=>f.filter(B=>B<F).length%2===0;return{...t,lines:new Map([...i].filter(([F])=>p(F))),branches:r?.filter(({line:F})=>p(F))}}var st=u(91933);const Ws=/(^|\/)coverage(\/.*)?$/;
function Gs({file:t,sources:e=[]},s,i){const[r="."]=e.length===1?e:[],o=(0,st.jt)(s.report??""),f=(/[^/]\/coverage(\/|$)/.test(o)?o:s.directory).replace(Ws,"");return(0,De.p)(i,(0,x.resolve)(i,f,r,t))}
function Hs({lines:t,blocks:e,counts:s}){return!t?.size&&!e?.length&&!s?.total}class Ys{context;project;tally=new _s.H;undecided=new Set;entries=new Map;constructor(e,s){this.context=e,this.project=s}add(e,s){
const{locator:i,tree:r,root:o}=this.context,{file:f,candidates:p}=i.coveredFile(e,s),F=f??Gs(e,s,o);if(f===null&&/(^|\/)node_modules\//.test(F))return;const B=f===null&&p.length>0;B&&!Hs(e)&&this.undecided.
add(e.file);const re=B&&s.report?(0,st.jt)(s.report):".",le=[...e.groups??(re==="."?[]:[re]),...B?this.repeatOf(e,s):[]].join(", ");this.tally.addFile(this.project,f??(le?`${F} (${le})`:F),Us(e,()=>r.
read(F)),B?p:void 0)}repeatOf({file:e,groups:s},{report:i}){const r=JSON.stringify([i,s,e]),o=(this.entries.get(r)??0)+1;return this.entries.set(r,o),o>1?[`entry ${o}`]:[]}risks(e){const s=[...this.undecided].
sort().join(", "),i=`Tiergate cannot tell which file the coverage report means by ${s}. Each is counted separately. Configure the tool to write paths from the repository's root.`;return s?[{code:"cove\
rage-files-undecided",text:i,...e&&{step:e}}]:[]}}var nt=u(93613),Vs=u(71813),it=u(30244),Xs=u(37214),Js=u(13629);const rt=4e3,zs=8e3;function Zs({row:t,raisedAt:e}){const s=t.error_message??(0,I.TM)(
t.stack_trace??"");return{kind:"test",severity:it.Yk[t.status==="ERROR"?"ERROR":"FAIL"],level:"error",title:t.test_name,message:s.slice(0,rt)||"It failed without a message.",file:t.file,line:t.line,step:t.
step,tc_id:t.tc_id,...e&&{raised_at:[...e]}}}class Qs{context;step;repeats;counts=null;failures=[];cutOff=[];watches=()=>!1;watched=[];heldRows=[];files;rows=new it.ug;ids=new Xs.H;constructor(e,s,i=!1){
this.context=e,this.step=s,this.repeats=i,this.files=s===null?null:new nt.k(e.tree)}measured(){return this.counts??=(0,q.Vl)()}add(e,s,i,r){(0,q.kX)(this.measured(),e);const o=(0,q.N6)(e),{file:f,line:p,
testFile:F,raisedAt:B,stack:re=e.stack}=this.context.locator.placeOf(e,s);if(this.files?.add(e,F),this.repeats&&!o&&!e.rerunWith)return;const le=this.watches(e,F),ue=e.durationMs===void 0?null:Math.round(
e.durationMs*1e3)/1e3,{redactor:pe}=this.context,Re=Fe=>Fe===void 0?null:pe.text(Fe),ct=pe.text((0,nt.f)(e)),Me={tc_id:r??this.ids.derive(this.step,F,ct),test_name:ct,status:e.status,duration_ms:ue,error_message:Re(
e.message),stack_trace:Re(re),expected_result:Re(e.expected),actual_result:Re(e.actual),file:f,line:p,step:this.step};e.laterErrors&&(Me.later_errors=e.laterErrors.map(Fe=>(0,Js.$Q)(pe.text(Fe),rt))),
e.output&&(Me.output=pe.text(e.output).slice(-zs)),e.flaky&&(Me.flaky=!0),e.outsideTest&&(Me.outside_test=!0);const Be={test:e,directory:s,testFile:F,runner:i,row:Me,raisedAt:B};le&&this.watched.push(
Be),o?this.failures.push(Be):e.rerunWith?this.cutOff.push(Be):le?this.heldRows.push(Me):this.rows.add(Me)}burnedIn({row:e},s,i){e.burn_in=s,!(e.flaky||s.failures===0||s.failures===s.runs)&&(e.flaky=!0,
this.measured().flaky+=1,i&&!(0,q.N6)(e)&&Object.assign(e,{...i,tc_id:e.tc_id,status:e.status,duration_ms:e.duration_ms}))}isNew({test:e,testFile:s}){return this.cutOff.some(i=>i.test.selector===e.selector)?
!0:!this.files?.has(e,s)}addFromRetry({test:e,directory:s,runner:i}){const r=this.cutOff.find(o=>o.test.selector===e.selector);r&&(0,q.kX)(this.measured(),r.row,-1),this.cutOff=this.cutOff.filter(o=>o!==
r),this.add(e,s,i,r?.row.tc_id)}addUnnamed({passed:e,failed:s,skipped:i}){e+s+i>0&&this.files?.missedSome(),(0,q.kX)(this.measured(),{status:"PASS"},e),(0,q.kX)(this.measured(),{status:"FAIL"},s),(0,q.
kX)(this.measured(),{status:"SKIP"},i)}passedOnRetry(e){for(const{row:i}of e){const r={...i,status:"PASS",flaky:!0};(0,q.kX)(this.measured(),i,-1),(0,q.kX)(this.measured(),r),this.repeats||this.rows.add(
r)}const s=new Set(e);this.failures=this.failures.filter(i=>!s.has(i))}close(){for(const r of this.heldRows)this.rows.add(r);if(!this.repeats)for(const{row:r}of this.cutOff)this.rows.add(r);const e=this.
failures.map(r=>({...r,row:(0,Vs.p)(r.row,this.context.redactor)})),s=(0,q.Vl)();for(const{row:r}of e)this.rows.add(r),(0,q.kX)(s,r);const i=this.repeats?e.length>0?s:null:this.counts;return{tests:i&&
this.rows,counts:i,repeatsTests:this.repeats,findings:e.sort((r,o)=>Number(o.row.outside_test??0)-Number(r.row.outside_test??0)).map(Zs)}}}async function ot(t,e,s=!1){try{return await Ds((0,Bs.cj)(t),
e)}catch(i){if(i instanceof m.w&&s)return{format:"empty-list",kind:"lint"};if(i instanceof m.s)return{error:i.message.replace(/\.$/,"")};if(typeof i.syscall!="string")throw i;return{error:`cannot be r\
ead (${(0,R.messageOf)(i)})`}}}function at(t,e){return{cause:`The report ${t} ${e}.`,remedy:"Check that the tool finished writing it. If the file is not a report, narrow the glob.",category:"VALIDATIO\
N_ERROR"}}function qs(t){return(t.every(({kind:s})=>s==="companion")?t:[]).map(({file:s})=>({...at(s,"contains no results"),remedy:"Also list the reports that are in the same folder."}))}class en{context;subject;tests;findings=[];runners=[];seen=new Set;notes=[];cached=new Set;coverage;liftedThresholds=!1;covered;failedRun;mutants=new A.
w;versions={};constructor(e,s){this.context=e,this.subject=s,this.tests=new Qs(e,s.step,s.repeatsTests),this.covered=new Ys(e,s.project),this.coverage=this.covered.tally}emitter(e=this.subject.directory,s){
let i=e;return r=>{this.seen.add(r.kind),r.kind==="test"?this.tests.add(r,i,this.runners.at(-1)):r.kind==="runner"?i=this.addRunner(r)??e:this.addOther(r,{directory:i,report:s})}}async read(e,s,i=!1){
const r=(0,De.R)(this.context.root,e)??void 0,o=this.emitter(s,r),f=[],F=await ot(e,i?B=>B.kind==="test"?void f.push(B):o(B):o,this.subject.expectsLint);for(const B of Rt(f))o(B);return F.kind==="test\
s"&&this.tests.measured(),F}addFailedRun(){this.failedRun&&this.tests.failures.length===0&&this.emitter()(this.failedRun)}close(e){const{findings:s,...i}=this.tests.close(),{step:r}=this.subject,o=this.
seen.has("uncounted")&&this.tests.counts!==null;return{...i,findings:[...s,...this.findings],coverage:this.coverage.summarise(()=>e),mutation:this.mutants.summarise(),risks:[...this.covered.risks(r),...o?
[{code:"counts-unmeasured",step:r??void 0,text:"Some counts unmeasured: a runner did not name the tests that passed."}]:[]],notes:this.notes,versions:this.versions}}addRunner(e){const{id:s,version:i,runtime:r,
runtimeVersion:o,directory:f}=e,{versions:p}=this;this.runners.push(s),e.liftedThresholds&&(this.liftedThresholds=!0),this.tests.measured(),i&&(p[s]=i),r&&o&&(p[r]=o);const F=f&&(0,De.p)(this.context.
root,f);return F&&!(0,x.isAbsolute)(F)?F:void 0}addOther(e,s){const{locator:i}=this.context,{step:r,project:o}=this.subject,f=p=>p?i.resolve(p,s.directory):null;switch(e.kind){case"uncounted":return;case"\
unnamed-tests":return this.tests.addUnnamed(e);case"dropped-test":return this.tests.files?.drop(e,f(e.file));case"selection":return this.tests.files?.select(e);case"loaded-files":for(const p of e.files.
map(f))p&&(0,T.yd)(p)&&this.tests.files?.loaded(p);return;case"failed-run":this.failedRun??=(0,z.UC)(e.name,{message:e.message});return;case"cached":return void this.cached.add(e.name);case"diagnostic":
return void this.findings.push(Y(e,f(e.file),r));case"file-coverage":return this.covered.add(e,s);case"coverage-total":return this.coverage.addTotal(o,e);case"mutant":{this.mutants.add(e);const p=e.status===
"killed"?null:J(e,f(e.file),r);p&&this.findings.push(p)}}}}function tn(t){const e=new Set(t.filter(s=>(0,x.basename)(s).startsWith("TEST-")).map(x.dirname));return t.filter(s=>(0,x.basename)(s)!=="tes\
tng-results.xml"||!e.has((0,x.dirname)(s)))}}),14359:((se,G,u)=>{u.d(G,{l:()=>n,q:()=>I});var x=u(73024),T=u.n(x),K=u(76760),Y=u.n(K);const J=["node_modules",".git"];function D(y){try{return(0,x.statSync)(
y,{throwIfNoEntry:!1})}catch{return}}function M(y,d){const j=(0,K.isAbsolute)(y)?(0,K.parse)(y).root:"",V=y.slice(j.length).split(K.sep==="/"?"/":/[\\/]/);let $=(0,K.resolve)(d,j);for(const[H,W]of V.entries()){
if(!D((0,K.join)($,W)))return{glob:y,base:$,pattern:V.slice(H).join("/")};$=(0,K.join)($,W)}return{glob:y,base:$,pattern:D($)?.isDirectory()?"**":null}}function N(y,d,j){const V=$=>$.isSymbolicLink()&&
D((0,K.join)(y,$.name))?.isFile()?Object.assign($,{isFile:()=>!0,isSymbolicLink:()=>!1}):$;(0,x.readdir)(y,d,($,H)=>j($,$?[]:H.map(V)))}async function A(y,d,j){const{glob:V}=await Promise.all([u.e(4006),
u.e(3382)]).then(u.bind(u,73382));return V(d,{cwd:y,dot:!0,expandDirectories:!1,followSymbolicLinks:!1,ignore:j.map($=>`**/${$}/**`),fs:{readdir:N}})}async function R({base:y,pattern:d}){if(d===null)return $=>$===
y;const{default:j}=await u.e(4006).then(u.t.bind(u,14006,23)),V=j(d,{dot:!0});return $=>V((0,K.relative)(y,$).replaceAll(K.sep,"/"))}function m(y){const d=$=>J.filter(H=>!$.split(/[/{,}]/).includes(H)),
j=({base:$,pattern:H})=>[$,...d(H??"")].join("\0"),V=new Map;return async $=>{const{base:H,pattern:W}=$;if(W===null)return D(H)?.isFile()?[H]:[];if(/^[\w.-]+(?:\/|$)/.test(W))return[];const ce=j($),Ee=y.
filter(de=>j(de)===ce).flatMap(de=>de.pattern??[]),ge=V.get(ce)??A(H,Ee,d(W));return V.set(ce,ge),(await ge).map(de=>(0,K.resolve)(H,de)).filter(await R($))}}async function I(y,d){const j=y.filter(W=>/^[^!]/.
test(W)).map(W=>M(W,d)),V=await Promise.all(y.filter(W=>W.startsWith("!")).map(W=>R(M(W.slice(1),d)))),$=W=>!V.some(ce=>ce(W)),H=m(j);return new Map(await Promise.all(j.map(async W=>[W.glob,(await H(W)).
filter($)])))}async function n(y,d){const j=await I(y,d);return[...new Set([...j.values()].flat())].sort()}})};
