"use strict";exports.id=4381,exports.ids=[4381],exports.modules={31340:((ct,K,g)=>{g.d(K,{VA:()=>J,Yh:()=>X,ZB:()=>w,bY:()=>nt,ep:()=>ot,i5:()=>Y,tG:()=>et,wZ:()=>A});var $=g(3292),N=g(91933),T=g(16123),W=g(30278);
const Y=/\.[cm]?[jt]sx?$/,w=/\.pyi?$/,F=/\.(md|markdown|rst|adoc|snap)$|(^|\/)(LICEN[CS]E|CHANGELOG|README|AUTHORS)(\.txt)?$/,z=/(^|\/)(\.[^/]*rc(\.\w+)?|\.env[^/]*|[tj]sconfig[^/]*\.json|[^/]*\.config\.(json|ya?ml)|(setup|noxfile|sitecustomize)\.py|(pytest|tox|setup)\.(ini|cfg|toml))$|(^|\/)(migrations|seeds)\//,
U=/(^|\/)(conftest\.py|[^/]*\.(config|workspace|projects)\.\w+)$|(^|\/)__mocks__\//,Q=/(^|\/)requirements([^/]*|\/[^/]+)\.(txt|in)$/,J=j=>F.test(j),A=j=>z.test(j),et=j=>U.test(j);function nt(j){const L=(0,N.
bV)(j).replace(/(\.(ios|android|native|web|d))?\.\w+$/,"");return/^(index|__init__)$/.test(L)?(0,N.bV)((0,N.jt)(j)):L}function X(j){return/(^|\/)(package\.json|pyproject\.toml)$/.test(j)||Q.test(j)||!!(0,W.
P)(j)}const _=j=>j.replace(/\s*[<>=~!]=?\s*\d[\w.*+-]*,?/g,"");function ot(j,L){if(Q.test(j))return _(L).replace(/--hash=\S+|#.*|[\s\\]+/g,"");if((0,W.P)(j))return(L.match(/^.*(\bgit\b|codeload|github:|patch_?hash).*/gim)??
[]).join();if(j.endsWith(".json")){const G={...(0,T.af)(JSON.parse(L)),version:void 0};return JSON.stringify(G,(Z,q)=>/^(\w+D|d)ependencies$/.test(Z)?Object.keys((0,T.af)(q)):q)}const{project:H,"depen\
dency-groups":it,...rt}=(0,$.qg)(L);return _(JSON.stringify([{...(0,T.af)(H),version:void 0},it]))+JSON.stringify(rt)}}),63708:((ct,K,g)=>{g.d(K,{B:()=>W,e:()=>T});var $=g(77598),N=g.n($);function T(Y){
return(0,$.createHash)("sha1").update(Y).digest("hex")}function W(Y){return T(Y).slice(0,12)}}),44815:((ct,K,g)=>{g.d(K,{l:()=>G,F:()=>ft});var $=g(73024),N=g(76760),T=g(24307),W=g(91933),Y=g(66618),w=g(
31340),F=g(63708),z=g(5429);function U(E,f,p=0,O=0){const P={key:f?`${f.key}.${f.children++}`:"",parent:f,start:p,end:O,words:[],children:0};return E.push(P),P}const Q=/^(Function(Declaration|Expression)|ArrowFunctionExpression|(Object|Class(Private)?)Method)$/,
J=new Set(["start","end","loc","range","extra"]),A=new Set(["typeAnnotation","returnType","typeParameters","superTypeParameters","implements"]),et=/^TS(InterfaceDeclaration|TypeAliasDeclaration|DeclareFunction|DeclareMethod)$/,
nt=/\bimport\s*[(.]|\bvi\.(mock|unmock|hoisted)\b/,X=/^\s*@\w|\btypia\b|\bmacro["']/m;function _(E){return et.test(E.type??"")||E.importKind==="type"||E.exportKind==="type"}function ot(E){return/\.[cm]?tsx?$/.
test(E)?["decorators-legacy","typescript",...E.endsWith("x")?["jsx"]:[]]:["decorators-legacy","jsx"]}function j(E,f){const{program:p}=(0,z.qg)(f,{sourceType:"unambiguous",plugins:ot(E),attachComment:!1}),
O=!X.test(f),v=[];function P({type:I,start:M,end:b},R){if(nt.test(f.slice(M,b)))return R;const B=I==="BlockStatement"?1:0;return U(v,R,M+B,b-B)}function D(I,M){if(typeof I!="object"||I===null)return void M.
words.push(JSON.stringify(I)??"");const b=I;if(O&&_(b))return;const R=Q.test(b.type??"");M.words.push("(");for(const B in b)J.has(B)||O&&A.has(B)||D(b[B],R&&B==="body"?P(b.body,M):M);M.words.push(")")}
const k=U(v,null,0,f.length);return k.words.push(...f.match(/@jsx\w*[^\n*]*/g)??[]),D(p,k),v}var L=g(81007);const H=/jit|vectorize|coroutine|compile|kernel|cfunc/;function it(E,f){const p=(0,L.eX)(E)?.
syntax,O=p?.mask(f,M=>M,E)??"",v=p?.mask(f,M=>'"'.repeat(M.length),E)??"",P=[];let[D,k,I]=[0,0,1];for(const{0:M,index:b}of`${v}
`.matchAll(/[()[\]{}]|\\\r?\n|\n/g)){if(M.length===1&&M!==`
`&&(k+="([{".includes(M)?1:-1),M!==`
`||k!==0)continue;const R=O.slice(D,b),B=R.search(/\S/);B>=0&&P.push({line:I,indent:B,text:R.trimEnd(),code:v.slice(D,b).trim()}),I+=R.split(`
`).length,D=b+1}if(k!==0||O.length!==f.length)throw new SyntaxError(`${E} has an open bracket.`);return P}function rt(E,f){const p=[],O=U(p,null),v=[];let P,D=!1;for(const{line:k,indent:I,text:M,code:b}of it(
E,f)){for(;I<=(v.at(-1)?.indent??-1);)v.pop();const R=v.at(-1)?.part??O;(R.words.length===0&&/^[(\s]*\w{0,2}"[\s")]*$/.test(b)&&R.parent||R).words.push(M),/\byield\b/.test(b)&&R.parent?.words.push("yi\
eld"),!D&&/^(async\s+)?def\s[^]*:$/.test(b)&&v.push({part:U(p,R,P??k,k),indent:I}),D=b.startsWith("@")&&(D||H.test(b)),P=b.startsWith("@")?P??k:void 0}return p}const G="missing",Z="found",q=1e6;function V(E){
try{return E()}catch{return null}}class ft{root;ids;since;constructor(f,p,O){this.root=f,this.ids=p,this.since=O}files=(0,T.RZ)(()=>[...this.ids.keys()].sort());children=(0,T.RZ)(()=>{const f=new Map(
[[".",[]]]),p=O=>{const v=(0,W.jt)(O);f.has(v)||p(v),f.set(v,f.get(v)??[]).get(v)?.push(O)};return this.files().forEach(p),f});isListed(f){return this.ids.has(f)||this.children().has(f)}textOf=f=>V(()=>(0,$.
readFileSync)((0,N.resolve)(this.root,f),"utf8"))??"";idOf(f){const p=this.ids.get(f);return p&&p.slice(3,19).replace(" ","")}manifestHashOf(f){if(!(0,w.Yh)(f)||!this.ids.has(f))return;const p=this.textOf(
f).replace(/^\uFEFF/,"");return(0,F.B)(V(()=>(0,w.ep)(f,p))??p)}outlineOf=(0,T.y3)(f=>{const p=w.i5.test(f)?j:w.ZB.test(f)?rt:null,O=p&&this.ids.has(f)?this.textOf(f):"";return p&&O&&O.length<q?V(()=>p(
f,O)):null});textOfPart=(f,p)=>{const O=typeof p=="string"&&this.outlineOf(f)?.find(({key:v})=>v===p)?.words;return O?O.join(`
`):this.textOf(f)};partHashes=(0,T.y3)(f=>new Map(this.outlineOf(f)?.map(({key:p,words:O})=>[p,(0,F.B)(O.join(`
`))])));wasWrittenSince(f){return this.ids.has(f)&&!(Number(V(()=>(0,$.statSync)((0,N.resolve)(this.root,f)).mtimeMs))<=this.since)}contentHash(f){const p=this.idOf(f);return p||(this.isListed(f)?(0,F.
B)((0,Y.u)(this.files(),f).map(O=>O+this.idOf(O)).join()):V(()=>(0,F.B)((0,$.readFileSync)((0,N.resolve)(this.root,f))))??this.presenceOf(f))}presenceOf(f){return this.isListed(f)||(0,$.existsSync)((0,N.
resolve)(this.root,f))?Z:G}hashOf({kind:f,path:p,part:O}){if(f==="name")return"";if(f==="all-names")return(0,F.B)(this.files().join());if(f==="listing"&&this.isListed(p))return(0,F.B)(this.children().
get(p)?.join()??"");const v=!w.i5.test(p)&&!w.ZB.test(p)&&!(0,w.Yh)(p);return f==="probe"||f==="listing"?v&&this.idOf(p)||this.presenceOf(p):O===null?this.contentHash(p):this.partHashes(p).get(O)??G}}}),
14381:((ct,K,g)=>{g.d(K,{s:()=>gt});var $=g(73024),N=g(76760),T=g(68977),W=g(6644),Y=g(24325),w=g(24307),F=g(28734),z=g(23803),U=g(71813),Q=g(38005),J=g(91933),A=g(31340);function et(d,t){const s=Object.
keys(d.suites).map(e=>e.startsWith("pytest")?A.ZB:A.i5);return Object.keys({...d.tree,...t.tree}).filter(e=>d.tree[e]!==t.tree[e]).map(e=>({path:e,isEdit:e in d.tree&&e in t.tree,isSource:s.some(n=>n.
test(e))}))}function nt(d,t,s){if(d.missed)return`${d.missed} failed in a full run, although it would have been skipped.`;const[e,n,i]=[new Set,new Set,new Set],c={module:e,read:e,probe:n,listing:i};for(const{
shared:o,files:l}of Object.values(d.suites))for(const{inputs:u}of[o,...Object.values(l)])for(const{kind:a,path:y}of u)c[a]?.add(y);const h=({path:o,isEdit:l,isSource:u})=>o in d.manifests||o in t.manifests?
d.manifests[o]===t.manifests[o]:(0,A.wZ)(o)||(0,A.tG)(o)&&(!l||n.has(o))?!1:e.has(o)||(0,A.VA)(o)?!0:u?!t.runsOtherCode||(0,T.iD)(o):!l&&(n.has(o)||i.has((0,J.jt)(o))),r=s.find(o=>!h(o));return r&&`${r.
path} has changed, and Tiergate cannot tell which tests depend on it.`}function X(d,[t,s]=["",""]){const e=new RegExp(`${t}(${Array.from(d.keys(),Q.K).join("|")})${s}`);return n=>d.size>0?d.get(e.exec(
n())?.[1]??""):void 0}function _(d,t,s){const e=s.filter(({isEdit:a,isSource:y})=>y&&!a),n=new Map(e.map(({path:a})=>[(0,A.bY)(a),a])),i=s.filter(({path:a,isSource:y})=>!y&&!(a in d.manifests)),c=X(n,
["[\"'`/]","(?:\\.\\w+)?[\"'`]"]),h=X(new Map(i.map(({path:a})=>[(0,J.bV)(a),a]))),r=(0,w.y3)(a=>n.get((0,A.bY)(a))??c(()=>t.textOf(a))),o=(0,w.y3)(a=>h(()=>t.textOf(a))),l=({path:a,part:y})=>r(a)??(o(
a)&&h(()=>t.textOf(a,y))),u=new Map(e.flatMap(({path:a})=>a.endsWith("/__init__.py")?[[(0,J.jt)(a),a]]:[]));return(0,w.y3)(a=>{const{kind:y,path:m,part:S,hash:C}=a;if(t.hashOf(a)!==C)return y==="all-n\
ames"||y==="listing"?`The files in ${m} have changed.`:`${S?"A function that it runs in ":""}${m} has changed.`;const tt=y==="name"?n.get(m):y==="module"&&(l(a)??u.get((0,J.jt)(m)));return tt?`It may \
load or read ${tt}, which has changed.`:null})}function ot({files:d},t,s){const e=Object.entries(d),n=new Set(t.flatMap(({path:r,isEdit:o})=>o?r:[])),i=r=>r.flatMap(({kind:o,path:l})=>o==="module"&&n.
has(l)?l:[]);for(const[r,{inputs:o}]of e)s.has(r)&&i(o).forEach(l=>n.delete(l));for(const[r,{inputs:o}]of e.toSorted(([,l],[,u])=>l.inputs.length-u.inputs.length))for(const l of i(o))n.delete(l)&&!s.has(
r)&&s.set(r,`It shows that ${l} still loads.`);const c=t.some(({path:r})=>(0,T.iD)(r)),h=new Set(e.flatMap(([r,{needs:o=[]}])=>s.has(r)?o:[]));for(const[r,{leavesState:o}]of e)!s.has(r)&&(h.has(r)||c&&
o)&&s.set(r,"It leaves state behind that a file which runs may need.")}function j(d,t){const s=et(d,t),e=nt(d,t,s)??null,n=_(d,t,s),i=({inputs:r,uncertain:o})=>{const l=r.find(n);return l?n(l):o&&s.length>
0?`It ${o}, so any change may affect it.`:null},c=new Map(d.failed.map(r=>[r,"It failed when it last ran."]));for(const r of Object.values(d.suites)){const o=e??i(r.shared);for(const[l,u]of Object.entries(
r.files)){const a=o??(t.required.has(l)?"The change adds or edits it.":i(u));a&&c.set(l,a)}ot(r,s,c)}const h=Object.entries(d.suites).map(([r,{files:o}])=>[r,Object.keys(o).filter(l=>!c.has(l))]);return{
everything:e,reasons:c,unaffected:new Map(h),changed:s.map(({path:r})=>r)}}var L=g(63708),H=g(38522);const it=7*1024*1024;function rt(d){const t=[];let s=0;for(const e of d.sort())e===s&&t.length>0?t.
push((t.pop()??0)+1):t.push(e-s,1),s=e+1;return t}function G(d,t){const s=[];for(let[e,n]=[0,0];e<d.length;e+=2){const i=n+(d[e]??0);for(n=i;n<i+(d[e+1]??0);n++)s.push(t[n])}return s}function Z(d,t){return d.
has(t)||d.set(t,d.size),d.get(t)??0}function q(d){const t=new Set;for(const{shared:u,files:a}of Object.values(d.suites))for(const{inputs:y}of[u,...Object.values(a)])for(const m of y)t.add(m);const s=new Map,
e=[...t].sort((u,a)=>+(u.path>a.path)-+(u.path<a.path)),n=({kind:u,path:a,part:y,hash:m})=>JSON.stringify([u,a,y,m]),i=new Map(e.map(u=>[u,Z(s,n(u))])),c=new Map,h=JSON.stringify(d.suites,(u,a)=>u==="\
inputs"?rt(Uint32Array.from(new Set(a.map(y=>Z(i,y))))).join():u==="coverage"?a?.map(y=>Z(c,y)).join():a),r=JSON.stringify({...d,suites:h,rows:JSON.parse(`[${[...s.keys()].join()}]`),pieces:[...c.keys()]}),
o={[H.constants.BROTLI_PARAM_QUALITY]:4,[H.constants.BROTLI_PARAM_LGWIN]:24},l=(0,H.brotliCompressSync)(r,{params:o}).toString("base64");return l.length<=it?l:null}function V(d){try{const t=(0,H.brotliDecompressSync)(
Buffer.from(d,"base64")).toString(),{suites:s,rows:e,pieces:n,...i}=JSON.parse(t),c=e.map(([o,l,u,a])=>({kind:o,path:l,part:u,hash:a})),h=o=>JSON.parse(`[${o}]`);return{...i,suites:JSON.parse(s,(o,l)=>o===
"inputs"?G(h(l),c):o==="coverage"?h(l).map(u=>n[u]):l)}}catch{return null}}var ft=g(80481),E=g(31650),f=g(41228),p=g(44815),O=g(32955);const v=/\/\/# sourceMappingURL=data:application\/json[^,\n]*;base64,([\w+/=]+)/g,
P=/^(\(\{"Object\.<anonymous>":function\([^)]*\)\{|'use strict';async \([^)]*\)=>\{\{)/;function D(d){return[0,...Array.from(d.matchAll(/\r\n|[\n\r\u2028\u2029]/g),t=>t.index+t[0].length)]}function k(d,t){
const s=[...d.matchAll(v)].at(-1)?.[1];return s?JSON.parse(Buffer.from(s,"base64").toString()):t().map(n=>JSON.parse(n)).find(n=>d.replace(P,"").startsWith(n.code))?.map}function I(d,t,s,e){const n=s.
indexOf(t);if(n>=0)return new Map(d.map(l=>[l,[l.start+n,l.end+n-1]]));const i=new Map,c=k(s,e);if(c?.sources?.length!==1||(c.sourcesContent?.[0]??t)!==t)return i;const h=new Uint32Array(t.length);d.forEach(
({start:l,end:u},a)=>h.fill(a,l,u));const[r,o]=[D(t),D(s)];return o[0]=P.exec(s)?.[0].length??0,(0,O.D4)(c.mappings).forEach((l,u)=>{for(const[a,,y=-1,m=0]of l){const S=d[h[(r[y]??NaN)+m]??-1],C=(o[u]??
NaN)+a;S&&i.set(S,[i.get(S)?.[0]??C,C])}}),i}function M(d,t){const s=new Set;for(const e of d.filter(n=>n.parent===null||t(n)))for(let n=e;n&&!s.has(n);n=n.parent)s.add(n);return s}function b(d,t,{idle:s}){
return M(d,e=>{const[n,i]=t.get(e)??[-1,-1];return!s.every(c=>c.some(([h,r])=>h<=n&&i<r))})}function R(d,t){const s=new Set(t);return M(d,({start:e,end:n})=>{for(let i=e;i<=n;i++)if(s.has(i))return!0;
return!1})}const B=/\bimport\.meta\.glob|\bimport\(\s*`[^`]*\$\{|\brequire\.context\b/,ut=/(?<=\b(?:from|import|path=)\s*\(?["'])[^"'\n]+/g;class pt{snapshot;folder;spans=new Map;constructor(t,s){this.
snapshot=t,this.folder=s}pathOf=(0,w.y3)(t=>(0,f.p)(this.snapshot.root,t));known=(0,w.y3)(t=>(0,w.y3)(s=>(0,w.y3)(e=>({kind:t,path:s,part:e,hash:this.snapshot.hashOf({kind:t,path:s,part:e})}))));isLasting=(0,w.
y3)(t=>(0,N.isAbsolute)(this.pathOf(t))?Number((0,$.statSync)(t,{throwIfNoEntry:!1})?.mtimeMs)<=this.snapshot.since:!0);withTarget=(0,w.y3)(t=>{try{return[t,$.realpathSync.native(t)].map(this.pathOf)}catch{
return[this.pathOf(t)]}});importsByPattern=(0,w.y3)(t=>B.test(this.snapshot.textOf(t)));typeScript=(0,w.RZ)(()=>this.snapshot.files().filter(t=>/\.[cm]?tsx?$/.test(t)));typeScriptByName=(0,w.RZ)(()=>(0,W.
$z)(this.typeScript(),A.bY));importedBy=(0,w.y3)(t=>(this.snapshot.textOf(t).match(ut)??[]).flatMap(s=>{const e=s.startsWith(".")?(0,J.uJ)((0,J.jt)(t),s):s,i=[(0,A.bY)(`${e}.ts`),(0,A.bY)(e)].flatMap(
h=>this.typeScriptByName().get(h)??[]),c=i.filter(h=>h.startsWith(e.replace(/\.[cm]?jsx?$/,"")));return c.length>0?c:i}));typeSources(t){const s=new Set([...t,...this.typeScript().filter(e=>/\.d\.\w+$/.
test(e))]);for(const e of s)for(const n of this.importedBy(e))s.add(n);return[...s].filter(e=>/\.[cm]?tsx?$/.test(e))}usedParts(t,{called:s,scripts:e,file:n}){const[i,c,h]=[this.pathOf(t),s?.[t],e?.[t]],
r=t!==n&&(c??h)?this.snapshot.outlineOf(i):null;if(!r||!h)return r&&R(r,c??[]);const o=`${h.code} ${i}`,l=()=>(0,$.readFileSync)((0,N.join)(this.folder,`${h.code}.js`),"utf8"),u=()=>this.snapshot.textOf(
(0,N.join)(this.folder,`${(0,L.e)(t)}.maps`)).match(/^.+/gm)??[],a=this.spans.get(o)??I(r,this.snapshot.textOf(i),l(),u);return this.spans.set(o,a),a.size>0?b(r,a,h):null}inputsOf(t){const{file:s,packages:e=[],
reads:n=[],listings:i=[],probes:c=[],names:h=[]}=t,r=(a,y)=>y.map(m=>this.known(a)(m)(null)),o=t.modules?.filter(this.isLasting)??[],l=o.map(this.pathOf);return o.flatMap(a=>{const y=this.usedParts(a,
t);return(y?Array.from(y,({key:m})=>m):[null]).map(this.known("module")(this.pathOf(a)))}).concat(r("module",s?[this.pathOf(s)]:[]),r("package",e.map(this.pathOf)),r("read",n.flatMap(this.withTarget)),
r("module",t.checksTypes?this.typeSources(l):[]),r("listing",i.flatMap(this.withTarget)),r("probe",c.map(this.pathOf)),r("name",h),r("all-names",l.some(this.importsByPattern)?["."]:[]))}ownPackages=(0,w.
RZ)(()=>{const t=this.snapshot.files().filter(s=>/(^|\/)package\.json$/.test(s));return new Set(t.map(s=>/"name"\s*:\s*"([^"]+)/.exec(this.snapshot.textOf(s))?.[1]))});doubtOf=(0,w.y3)(({kind:t,path:s,
hash:e})=>{if(t==="listing"&&e!==p.l&&!this.snapshot.isListed(s))return`lists ${s}, which git ignores`;const n=t==="package"&&/.*node_modules\/(.+)\/package\.json$/.exec(s)?.[1];return n&&this.ownPackages().
has(n)?`loads an installed copy of ${n}`:null})}const lt="\0";class ht{snapshot;suites=new Map;table;isCut=!1;constructor(t,s){this.snapshot=t,this.table=new pt(t,s)}static async read(t,s){const e=new ht(
t,s);for(const n of(0,E.wX)(s).filter(i=>i.endsWith(".jsonl")))for await(const i of(0,ft.createInterface)((0,$.createReadStream)((0,N.join)(s,n))))try{e.add(JSON.parse(i))}catch{e.isCut=!0}return e}portable=(0,w.
y3)(t=>t.replaceAll(JSON.stringify(this.snapshot.root).slice(1,-1),lt));add(t){const s=this.suites.get(t.suite)??{shared:{inputs:[],runs:0},files:new Map,ends:[]};if(this.suites.set(t.suite,s),t.ran)return void s.
ends.push(t);const e=t.file&&this.table.pathOf(t.file),n=e?s.files.get(e)??{inputs:[],runs:0}:s.shared;if(e&&s.files.set(e,n),t.coverage)return void(n.coverage=(n.coverage??[]).concat(t.coverage.map(this.
portable)));n.inputs=[...new Set(n.inputs.concat(this.table.inputsOf(t)))],n.runs+=1,n.uncertain??=t.uncertain??void 0,n.leavesState??=t.leavesState,t.needs?.length&&(n.needs=[...new Set([...n.needs??
[],...t.needs.map(this.table.pathOf)])])}get isEmpty(){return this.suites.size===0}named(t){return[...this.suites].flatMap(([s,{ends:e}])=>e.flatMap(n=>n[t]??[]).map(n=>({suite:s,file:this.table.pathOf(
n)})))}hasRun(t){return[...this.suites.values()].some(({files:s})=>s.has(t))}wasWritten=(0,w.y3)(t=>this.snapshot.wasWrittenSince(t));settled({inputs:t,uncertain:s,needs:e,leavesState:n,coverage:i}){if(t.
some(({path:h})=>this.wasWritten(h)))return null;const c=t.find(this.table.doubtOf);return{inputs:t,uncertain:s??(c&&this.table.doubtOf(c))??void 0,needs:e,leavesState:n,coverage:i}}suiteRecords(t,s){
const e={};for(const[n,{shared:i,files:c,ends:h}]of this.isCut?[]:this.suites){if(h.length===0||h.some(({stopped:S})=>S))continue;const r=(0,W.$z)(h.flatMap(S=>S.ran??[]),this.table.pathOf),o=new Set(
h.flatMap(S=>S.skipped??[]).map(this.table.pathOf)),l=Object.entries(t[n]?.files??{}).filter(([S])=>o.has(S)&&!c.has(S)&&!r.has(S)),u=[...c].flatMap(([S,C])=>{const tt=!o.has(S)&&C.runs>=(r.get(S)?.length??
1),[st,at]=[tt&&s(S),this.settled(C)];return st&&at?[[S,{...at,...st}]]:[]}),a=l.length>0?t[n]?.shared:void 0,y=i.inputs.concat(a?.inputs??[]),m=this.settled({...i,inputs:y,uncertain:i.uncertain??a?.uncertain});
m&&(e[n]={shared:m,files:Object.fromEntries([...l,...u])})}return e}}const mt=/^.*?(node_modules|-packages)(?=\/)/;class gt{terms;around;record;constructor(t,s){this.terms=t,this.around=s;const e=s.history.
read("tests",t.key);this.record=e&&V(e.data)}treeWith(t){const s=[...new Set([...this.terms.files(),...t])],{snapshot:e}=this.around,n=i=>Object.fromEntries(s.map(c=>[c,i(c)??""]).filter(([,c])=>c));return{
tree:n(i=>e.idOf(i)),manifests:n(i=>e.manifestHashOf(i))}}mayAppear({kind:t,path:s}){const e=mt.exec(s)?.[0];return t==="package"?!(0,$.existsSync)((0,N.resolve)(this.around.snapshot.root,e??s)):t==="\
module"}choose(t=!1){const{record:s,terms:e}=this,{snapshot:n}=this.around;if(!s)return null;const i=this.treeWith(Object.keys(s.tree));return j(s,{...e,...i,hashOf:h=>{const{path:r,hash:o}=h;if(r in s.
tree)return s.tree[r]===i.tree[r]?o:n.hashOf(h);if(t&&!n.isListed(r))return o;const l=n.hashOf(h);return l===p.l&&this.mayAppear(h)?o:l},textOf:n.textOfPart})}choice=(0,w.RZ)(()=>this.choose());suiteChoice({
shared:t,files:s},e,n){const{snapshot:i}=this.around,c=m=>(0,N.resolve)(i.root,m),h=new Set(t.inputs);for(const m of e)s[m]?.inputs.forEach(S=>h.add(S));const r=[...h].filter(({kind:m})=>m!=="name"),o=new Set(
r.flatMap(({path:m})=>i.idOf(m)?m:[])),l=r.filter(({path:m})=>!i.isListed(m)).sort((m,S)=>m.hash.length-S.hash.length),u=new Map,a=e.flatMap(m=>{const S=s[m]?.coverage?.map(C=>Z(u,C));return S?[[c(m),
S]]:[]}),y=JSON.stringify(i.root).slice(1,-1);return{skip:e.map(c),hashes:Object.fromEntries(l.map(({path:m,hash:S})=>[c(m),S])),untouched:[...o].map(c),since:i.since,edited:n.filter(m=>o.has(m)&&m.endsWith(
".py")).map(c),coverage:Object.fromEntries(a),pieces:Array.from(u.keys(),m=>m.replaceAll(lt,()=>y))}}writeChoice(t,s){const{root:e}=this.around.snapshot,{changed:n=[],unaffected:i=new Map}=this.choice()??
{},c=Object.entries(this.record?.suites??{}),h=(u,a)=>(0,$.writeFileSync)((0,N.join)(t,`${u}.json`),JSON.stringify(a)),o=s.isDryRun||c.some(([,{files:u}])=>Object.values(u).some(a=>a.leavesState))?[]:
[...n.filter(u=>(0,T.iD)(u)),...this.record?.failed??[]];h("request",{...s,root:e,first:o.map(u=>(0,N.resolve)(e,u))});const l=c.filter(([u])=>i.get(u)?.length);for(const[u,a]of l)h((0,L.e)(u),this.suiteChoice(
a,i.get(u)??[],n));return l.length>0&&!s.isDryRun}withSkipped(t,s){const e=new Set((0,z.Mj)(t)),n=s.named("skipped").flatMap(({suite:c,file:h})=>{const r=this.record?.suites[c]?.files[h];return r&&!e.
has(h)?{file:h,...r}:[]});if(n.length===0)return t;const i=n.flatMap(({file:c,dropped:h})=>h?[[c,[...h]]]:[]);return{...t,test_files:(0,z.c1)(new Set([...e,...n.map(({file:c})=>c)])),all_files_heard:t.
all_files_heard??!0,...i.length>0&&{dropped_tests:{...Object.fromEntries(i),...t.dropped_tests}},unaffected_files:(0,W.c1)(n,({origin:c})=>JSON.stringify(c)).map(c=>({passed_on:c[0].origin,files:(0,z.
c1)(new Set(c.map(({file:h})=>h)))}))}}save(t,s,{history:e,redactor:n,isTrusted:i}){const{origin:c}=this.around,{id:h,exit_code:r}=t.steps[0],[o,l,u]=[new Set,new Set,new Set];for(const x of t.tests??
[])((0,Y.N6)(x)?o:x.flaky?l:x.status==="PASS"?u:null)?.add(x.file??"");const a=!t.reasons?.length&&r===0,y=i&&(a||o.size>0)&&(t.reasons??[]).every(({code:x})=>x==="tests-failed")&&[...o].every(x=>s.hasRun(
x)),m=(0,U.p)({names:t.steps[0].dropped_tests??{}},n).names,S=x=>!o.has(x)&&!l.has(x)&&(t.repeatsTests||u.has(x)),C=y?s.suiteRecords(this.record?.suites??{},x=>S(x)?{origin:c,dropped:m[x]}:null):{},tt=new Set(
s.named("skipped").map(({file:x})=>x)),st=s.named("unaffected").find(({file:x})=>o.has(x)&&!tt.has(x))?.file,at=new Set;for(const{shared:x,files:wt}of Object.values(C))for(const{inputs:vt}of[x,...Object.
values(wt)])for(const{path:jt}of vt)at.add(jt);const yt=st??(a?void 0:this.record?.missed),dt=q({...this.treeWith(at),suites:C,failed:[...o,...l].filter(Boolean),missed:yt});e.write({version:1,kind:"t\
ests",data:dt??""},this.terms.key);const Ot="The record of its test files is too large for the history, so they will all run next time.",St=`${st} failed, although a pull request would have skipped it\
. It is flaky, or depends on something that Tiergate cannot see. Every test file runs until this step passes again.`;return{notes:dt?[]:[{code:"history",step:h,text:Ot}],risks:st?[{code:"selection-mis\
sed",step:h,text:St}]:[]}}async finish(t,s,e){const n=await ht.read(this.around.snapshot,s),i=t.steps[0].status!=="blocked"&&(this.record!==null||!n.isEmpty);let c;try{c=i?this.save(t,n,e):{}}catch(h){
c={notes:[{code:"history",text:`The record of the test files was not saved: ${(0,F.messageOf)(h)}.`}]}}return{...t,steps:[this.withSkipped(t.steps[0],n)],notes:[...t.notes??[],...c.notes??[]],risks:[...t.
risks??[],...c.risks??[]]}}}})};
