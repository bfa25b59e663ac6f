export const id=7088,ids=[7088,6123],modules={67088:((he,W,v)=>{v.r(W),v.d(W,{runMigrate:()=>qe});var I=v(86311);class M extends I.A{constructor(){super(...arguments),this.tokenize=z}normalizeToken(t,n){
return t=super.normalizeToken(t,n),n.ignoreWhitespace?(!n.newlineIsToken||!t.includes(`
`))&&(t=t.trim()):n.ignoreNewlineAtEof&&!n.newlineIsToken&&t.endsWith(`
`)&&(t=t.slice(0,-1)),t}}const L=new M;function R(e,t,n){return L.diff(e,t,n)}function D(e,t,n){return n=generateOptions(n,{ignoreWhitespace:!0}),L.diff(e,t,n)}function z(e,t){if(t.stripTrailingCr&&(e=
e.replace(/\r\n/g,`
`)),t.newlineIsToken){const n=e.split(/(\n|\r\n)/);return n[n.length-1]||n.pop(),n}return e.match(/.*?\n|.+$/gs)||[]}function K(e){if(e.startsWith(" ")||e.endsWith(" "))return!0;for(let t=0;t<e.length;t++)
if(e[t]<" "||e[t]>"~"||e[t]==='"'||e[t]==="\\")return!0;return!1}function T(e){if(!K(e))return e;let t='"';const n=new TextEncoder().encode(e);let i=0;for(;i<n.length;){const s=n[i];s===7?t+="\\a":s===
8?t+="\\b":s===9?t+="\\t":s===10?t+="\\n":s===11?t+="\\v":s===12?t+="\\f":s===13?t+="\\r":s===34?t+='\\"':s===92?t+="\\\\":s>=32&&s<=126?t+=String.fromCharCode(s):t+="\\"+s.toString(8).padStart(3,"0"),
i++}return t+='"',t}const P={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},Q={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},te={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};
function g(e,t,n,i,s,o,r){let a;r?typeof r=="function"?a={callback:r}:a=r:a={};const{context:l=4}=a;if(a.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions,\
 only with diffing functions");if(a.callback){const{callback:f}=a;R(n,i,{...a,callback:u=>{const d=h(u);f(d)}})}else return h(R(n,i,a));function h(f){if(!f)return;f.push({value:"",lines:[]});function u(k){
return k.map(function($){return" "+$})}const d=[];let c=0,y=0,b=[],N=1,p=1;for(let k=0;k<f.length;k++){const $=f[k],j=$.lines||U($.value);if($.lines=j,$.added||$.removed){if(!c){const E=f[k-1];c=N,y=p,
E&&(b=l>0?u(E.lines.slice(-l)):[],c-=b.length,y-=b.length)}for(const E of j)b.push(($.added?"+":"-")+E);$.added?p+=j.length:N+=j.length}else{if(c)if(j.length<=l*2&&k<f.length-2)for(const E of u(j))b.push(
E);else{const E=Math.min(j.length,l);for(const F of u(j.slice(0,E)))b.push(F);const J={oldStart:c,oldLines:N-c+E,newStart:y,newLines:p-y+E,lines:b};d.push(J),c=0,y=0,b=[]}N+=j.length,p+=j.length}}for(const k of d)
for(let $=0;$<k.lines.length;$++)k.lines[$].endsWith(`
`)?k.lines[$]=k.lines[$].slice(0,-1):(k.lines.splice($+1,0,"\\ No newline at end of file"),$++);return{oldFileName:e,newFileName:t,oldHeader:s,newHeader:o,hunks:d}}}function S(e,t){var n,i,s,o,r,a;if(t||
(t=P),Array.isArray(e)){if(e.length>1&&!t.includeFileHeaders&&!e.every(f=>f.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return e.map(f=>S(f,t)).join(`
`)}const l=[];if(e.isGit){if(t=P,!e.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!e.newFileName)throw new Error("newFileName must be specified for Git patches");let f=e.
oldFileName,u=e.newFileName;if(e.isCreate&&f==="/dev/null"?f=u.replace(/^b\//,"a/"):e.isDelete&&u==="/dev/null"&&(u=f.replace(/^a\//,"b/")),l.push("diff --git "+T(f)+" "+T(u)),e.isDelete&&l.push("dele\
ted file mode "+((n=e.oldMode)!==null&&n!==void 0?n:"100644")),e.isCreate&&l.push("new file mode "+((i=e.newMode)!==null&&i!==void 0?i:"100644")),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(l.push(
"old mode "+e.oldMode),l.push("new mode "+e.newMode)),e.isRename&&(l.push("rename from "+T(((s=e.oldFileName)!==null&&s!==void 0?s:"").replace(/^a\//,""))),l.push("rename to "+T(((o=e.newFileName)!==null&&
o!==void 0?o:"").replace(/^b\//,"")))),e.isCopy&&(l.push("copy from "+T(((r=e.oldFileName)!==null&&r!==void 0?r:"").replace(/^a\//,""))),l.push("copy to "+T(((a=e.newFileName)!==null&&a!==void 0?a:"").
replace(/^b\//,"")))),e.isBinary){const d=e.isCreate?"/dev/null":e.oldFileName,c=e.isDelete?"/dev/null":e.newFileName;l.push("Binary files "+T(d)+" and "+T(c)+" differ")}}else t.includeIndex&&e.oldFileName==
e.newFileName&&e.oldFileName!==void 0&&l.push("Index: "+T(e.oldFileName)),t.includeUnderline&&l.push("===================================================================");const h=e.hunks.length>0;t.includeFileHeaders&&
e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||h)&&(l.push("--- "+T(e.oldFileName)+(e.oldHeader?"	"+e.oldHeader:"")),l.push("+++ "+T(e.newFileName)+(e.newHeader?"	"+e.newHeader:"")));for(let f=0;f<
e.hunks.length;f++){const u=e.hunks[f],d=u.oldLines===0?u.oldStart-1:u.oldStart,c=u.newLines===0?u.newStart-1:u.newStart;l.push("@@ -"+d+","+u.oldLines+" +"+c+","+u.newLines+" @@");for(const y of u.lines)
l.push(y)}return l.join(`
`)+`
`}function w(e,t,n,i,s,o,r){if(typeof r=="function"&&(r={callback:r}),r?.callback){const{callback:a}=r;g(e,t,n,i,s,o,{...r,callback:l=>{a(l?S(l,r.headerOptions):void 0)}})}else{const a=g(e,t,n,i,s,o,r);
return a?S(a,r?.headerOptions):void 0}}function C(e,t,n,i,s,o){return w(e,e,t,n,i,s,o)}function U(e){const t=e.endsWith(`
`),n=e.split(`
`).map(i=>i+`
`);return t?n.pop():n.push(n.pop().slice(0,-1)),n}var ne=v(25697),me=v(4461),x=v(28734),H=v(73024),Y=v(76760),se=v(57975),O=v(38815),ie=v(91933),pe=v(43228),m=v(16123);function re(e,t){return t.toSorted(
(n,i)=>i.start-n.start).reduce((n,i)=>n.slice(0,i.start)+i.text+n.slice(i.end),e)}function V(e,t){return e.lastIndexOf(`
`,t-1)+1}function Z(e,t){let n=0;(0,O.YR)(t,{Node(s,o){(!("items"in o)||o.flow)&&(n=Math.max(n,o.range?.[1]??0))}});const i=e.indexOf(`
`,e.slice(0,n).trimEnd().length);return i<0?e.length:i+1}function ge(e,t,{start:n,end:i}){const s=[];return(0,O.YR)(t,{Scalar:(o,{range:r})=>{r&&s.push({start:r[0]-n,end:Math.min(r[1],i)-n,text:`
`})}}),re(e.slice(n,i),s).match(/#.*/g)??[]}function oe(e){return/^\w.*:\s*\n( +)[^\s#-]/m.exec(e)?.[1]?.length??2}function X(e,t,n){return(0,O.As)(t,{lineWidth:0,indent:oe(e)}).replace(/^(?=.)/gm," ".
repeat(n))}const A=/\$\{\{\s*(.*?)\s*\}\}/gs,we=/['"`;&|<>()\\\n$]/g,ye=/(&&|\|\|)?\s*'((?:[^']|'')*)'/g;function be(e,t){const[n="value"]=/[a-z_][\w-]*(\.[\w-]+)+/i.exec(e)??[],i=n.replace(/^(?=github\.|runner\.)/,
"ci.").replace(/\W+/g,"_").toUpperCase();let s=i;for(let o=2;(t[s]??`\${{ ${e} }}`)!==`\${{ ${e} }}`;o++)s=`${i}_${o}`;return s}function ve(e){const t=e.replace(A,"").replace(/\\.|"(?:\\.|[^"\\])*"|'[^']*'|(?<=^|\s)#.*/g,
"");return/^[^"]*'/.test(t)}function $e(e){const t={};return{command:e.replace(A,(i,s,o)=>{const[,r]=/^env\.(\w+)$/.exec(s)??[],a=r??be(s,t);return r||(t[a]=`\${{ ${s} }}`),ve(e.slice(0,o))?`'"\${${a}\
}"'`:`\${${a}}`}),variables:t}}function ke(e,t){if(e.search(A)<0)return!1;const n=[...e.matchAll(A)].flatMap(([,s=""])=>[...s.matchAll(ye)].flatMap(([,o,r=""])=>o||s.includes("format(")?r:[])),i=s=>s.
replace(A,"").search(we)>=0||/^\w+=/.test(s);return/<<-?\s*['"]/.test(e)||[...t,...n].some(i)}function B({step:e,job:t,workflow:n},i){return(0,m.$6)(e,i)??(0,m.$6)(t,"defaults","run",i)??(0,m.$6)(n,"d\
efaults","run",i)}function q(e,t){return Array.isArray(e)?e.flatMap(n=>q(n,t)):(0,m.bI)(e)?Object.entries(e).flatMap(([n,i])=>[...n===t?(0,m.i1)(i):[],...q(i,t)]):[]}function Ne({workflow:e,job:t,step:n,
run:i}){const s=[t.strategy,e.env,t.env,n.env];return[...i.matchAll(A)].flatMap(([,r=""])=>r.match(/(?<=\.)[\w-]+(?![.\w-])/g)??[]).flatMap(r=>[...s.flatMap(a=>q(a,r)),...(0,m.i1)(e,"on","workflow_cal\
l","inputs",r,"default")])}function Oe({job:e,index:t}){const s=(0,m.gT)(e,"steps").slice(0,t).filter(r=>(0,m.$6)(r,"uses")?.startsWith("actions/checkout")).map(r=>(0,m.Zd)(r,"with")).filter(({path:r="\
."})=>/^\.\/?$/.test(r)).at(-1);return!!(s&&(s.repository===void 0||/github\.(repository|event)/.test(s.repository))&&!s["sparse-checkout"]&&(s.ref===void 0||s.ref.includes("${{")))}function je(e){const t=B(
e,"shell");return t!==null?/^(ba)?sh( -e(u|o pipefail)* \{0\})?$/.test(t)?null:t:e.purposes[0].job.otherSystem==="Windows"&&/[^\w@%+=:,./ -]/.test(e.run.trim())?"pwsh":null}function Se(e){const{workflow:t,
job:n,step:i,run:s,purposes:o}=e,r=(0,m.$6)(i,"id"),a=je(e),l=o.find(u=>u.effect)?.effect,h=(0,m.$6)(n.permissions??t.permissions,"id-token")==="write"&&!o.every(({understood:u})=>u);return[[a,`it nee\
ds the shell ${a}`],[/GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY)|::(set-output|add-path)/.test(s),"it writes outputs, variables or a summary for the job"],[r!==null&&JSON.stringify(n).includes(`steps.${r}.`),
`other steps read steps.${r}`],[l==="publishes"||(0,m.fK)(n,"environment")!==void 0,"it also deploys or uploads"],[l==="background","it leaves a process running, which Tiergate would end"],[!Oe(e),"it\
s job does not check this repository out, whole and at the root"],[/^[/~]|^\.\./.test(B(e,"working-directory")??""),"it runs outside the checkout"],[ke(s,Ne(e)),"an expression puts shell syntax into i\
ts command"],[B(e,"shell")!=="bash"&&/\|\s*(head|grep -\w*q)|\byes\s*\|/.test(s),"its pipe could fail under pipefail, which Tiergate sets"],[h||/sccache-action/.test(JSON.stringify(n.steps)),"it may n\
eed the job's OIDC or cache token, which Tiergate keeps from commands"],[typeof i.env=="string"||Object.keys((0,m.af)(i,"env")).some(u=>/^(INPUT|STATE)_/.test(u)),"its variables cannot be passed on"]].
find(([u])=>u)?.[1]??null}const Te="6h",le=40;function Ee(e){const{step:t,job:n,run:i,purposes:s}=e,o=B(e,"working-directory")??".",r=c=>c.includes("${{"),{command:a,variables:l}=$e(r(o)?`cd "${o}"
${i}`:i),h=Object.entries((0,m.Zd)(t,"env")),f=h.filter(([,c])=>!r(c)),u=[t,n].map(c=>(0,m.$6)(c,"timeout-minutes")).find(c=>Number(c)>0);return{check:{tier:s.map(({tier:c})=>c).find(pe.lG)??s[0].tier,
run:a.trim().includes(`
`)?a:a.trim(),...!r(o)&&(0,ie.uJ)(o)!=="."&&{directory:(0,ie.uJ)(o)},...f.length>0&&{env:Object.fromEntries(f)},timeout:u?`${u}m`:Te},env:Object.fromEntries(h.filter(([,c])=>r(c))),variables:l}}function G(e){
const t=e.replace(/\$\{\{.*?\}\}|\$\{\w+\}/g,"").toLowerCase().match(/[a-z0-9]+/g)??[],n=(t[0]==="run"&&t.length>1?t.slice(1):t).join("-");return n.length>le?n.slice(0,le).replace(/-[^-]*$/,""):n}class Fe{declared;byName=new Map;constructor(t){
this.declared=t}add(t,{step:n,purposes:i},s){const[o]=[...this.byName].find(([d,c])=>(0,se.isDeepStrictEqual)(c,t)&&!s.includes(d))??[];if(o)return o;const r=d=>!this.byName.has(d)&&!this.declared.includes(
d),[{job:a,label:l}]=i,h=i.every(d=>d.label===l),f=G((0,m.$6)(n,"name")??"")||G(h?l:a.name)||t.tier;let u=r(f)||G(a.name)===f?f:`${G(a.name)}-${f}`.replace(/^-/,"");for(let d=2;!r(u);d++)u=`${f}-${d}`;
return this.byName.set(u,t),u}addedTo(t,n){const s={lineWidth:0,indent:oe(`${t??""}
${n}`),aliasDuplicateObjects:!1},o=Object.fromEntries(this.byName);if(t===null)return(0,O.As)({version:1,checks:o},s);const r=(0,O.Tp)(t);if(!r.has("checks")&&!/^\s*\{|^\.\.\./m.test(t))return`${t.replace(
/(?<=.)$/,`
`)}${(0,O.As)({checks:o},s)}`;r.get("checks")||r.set("checks",r.createNode({}));for(const[a,l]of this.byName)r.setIn(["checks",a],r.createNode(l));return r.toString(s)}}var Me=v(6644),ae=v(21622);const xe={
contents:"read",checks:"write","pull-requests":"read"},Ae="actions attestations checks contents deployments discussions issues packages pages pull-requests security-events statuses";function Ie({job:e,
workflow:t}){const n=(0,m.gT)(e,"steps").filter(s=>!/^actions\/(checkout|setup-|cache)|\/setup-|-setup@/.test((0,m.$6)(s,"uses")??""));return/secrets\.GITHUB_TOKEN|github\.token|git push/.test(JSON.stringify(
[t.env,{...e,steps:n}]))||n.some(s=>/comment|report|codeql|sarif|reviewdog|label|commit-action|pages|github-script/i.test((0,m.$6)(s,"uses")??""))}function Le(e){const{text:t,workflow:n,job:i,node:s}=e,
o=i.permissions??n.permissions,r=o==="read-all"?Object.fromEntries(Ae.split(" ").map(b=>[b,"read"])):o,a=Object.entries(xe).filter(([b,N])=>![N,"write"].includes((0,m.$6)(r,b)??""));if(o==="write-all"||
a.length===0)return null;if(JSON.stringify(n.on).includes("workflow_call"))return"a called workflow may not ask for more than its caller has";if(!(0,m.bI)(r)&&Ie(e))return"its other steps may rely on \
the default permissions";const l=b=>s.items.find(N=>String(N.key)===b),h=l("permissions"),{key:f}=h??l("steps")??{},u=(0,O.Ll)(f)?f.range?.[0]??0:0,d=V(t,u),[c]=(0,O.jh)(h?.value)&&!h.value.flow?h.value.
items:[];if((0,O.Ll)(h?.value)&&(0,O.Ll)(c?.key)&&a.every(([b])=>(0,m.fK)(r,b)===void 0)){const[b,N]=[Z(t,h.value),c.key.range?.[0]??0];return{start:b,end:b,text:X(t,Object.fromEntries(a),N-V(t,N))}}const y={
...(0,m.bI)(r)&&r,...Object.fromEntries(a)};return{start:d,end:(0,O.Ll)(h?.value)?Z(t,h.value):d,text:X(t,{permissions:y},u-d)}}const Re=["if","continue-on-error"];function _({candidate:{step:e}}){const t=(0,m.
$6)(e,"timeout-minutes")?.includes("${{")?["timeout-minutes"]:[];return Object.fromEntries([...Re,...t].flatMap(n=>n in e?[[n,e[n]]]:[]))}function Ce(e,t){const n=i=>(0,se.isDeepStrictEqual)([_(i),i.env],
[_(t),t.env])&&Object.entries(i.variables).every(([s,o])=>(t.variables[s]??o)===o);return e.at(-1)?.candidate.index===t.candidate.index-1&&e.every(n)}function We(e){let t=!1;return(0,O.YR)(e,{Node:(n,i)=>{
t||=!!i.anchor}}),t}function De(e,t,{checks:n,action:i}){const s=[];for(const{check:l,candidate:h}of t)s.push(n.add(l,h,s));const o=(0,Me.pD)(t.map(({candidate:l},h)=>(0,m.$6)(l.step,"name")??s[h])),r=Object.
fromEntries(t.flatMap(l=>Object.entries({...l.env,...l.variables}))),a={name:o.length>3?`${o[0]} and ${o.length-1} more`:o.join(", "),..._(t[0]),uses:i,with:{checks:s.join(", ")},...Object.keys(r).length>
0&&{env:r}};return t.map(({node:l},h)=>{const f=e.lastIndexOf("-",(l.range?.[0]??1)-1),u={start:V(e,f),end:Z(e,l)},d=ge(e,l,u).map(y=>`${e.slice(u.start,f)}${y}
`).join("");if(h===0)return{...u,text:d+X(e,[a],f-u.start)};const c=d===""&&e.slice(0,u.start).endsWith(`

`)?1:0;return{start:u.start-c,end:u.end,text:d}})}function Pe(e){return e?e.includes(".github/workflows/")?"it is another repository's workflow":"it is an action":"it is part of a composite action, or\
 of an alias"}function Ue({text:e,workflow:t,name:n,node:i},s){const o=(0,m.af)(t,"jobs",n),r=i.get("steps",!0),a=s.purposes.filter(c=>c.job.name===n&&c.kind==="check"),l=new Map,h=[],f=new Set;for(const[
c,y]of((0,O.oP)(r)?r.items:[]).entries()){const b=(0,O.jh)(y)?y.items.find(F=>String(F.key)==="run")?.key:null,N=(0,O.Ll)(b)?(0,ae.m)(e,b.range?.[0]??0):0,[p,...k]=a.filter(({step:F})=>F.line===N);if(!p||
!(0,O.jh)(y)||!(0,O.oP)(r))continue;const $=(0,m.af)(o,"steps",c),j={workflow:t,job:o,step:$,index:c,run:(0,m.$6)($,"run")??"",purposes:[p,...k]},J=r.flow||r.anchor||i.anchor||We(y)?"it is written inl\
ine, or shared through a YAML anchor":Se(j);if(f.add(N),J)l.set(N,{line:N,what:j.run,why:J});else{const F={...Ee(j),candidate:j,node:y},ee=h.at(-1);ee&&Ce(ee,F)?ee.push(F):h.push([F])}}for(const{step:c}of a.
filter(({step:y})=>!f.has(y.line)))l.set(c.line,{line:c.line,what:c.uses??c.run??"",why:Pe(c.uses)});const u=h.flatMap(c=>De(e,c,s)),d=u.length>0?Le({text:e,workflow:t,job:o,node:i}):null;if(typeof d==
"string"){const c=(0,ae.m)(e,i.range?.[0]??0)-1;l.set(c,{line:c,what:`the permissions of ${n}`,why:`${d}. Add \`checks: write\` and \`pull-requests: read\` by hand`})}else d&&u.push(d);return{edits:u,
kept:[...l.values()].sort((c,y)=>c.line-y.line)}}function He(e,t){const n=(0,O.Tp)(e,{merge:!0,uniqueKeys:!1}),i=(0,m.af)(n.toJS({maxAliasCount:-1})),s=Object.keys((0,m.af)(i,"jobs")).flatMap(o=>{const r=n.
getIn(["jobs",o],!0);return(0,O.jh)(r)?Ue({text:e,workflow:i,name:o,node:r},t):[]});return{text:re(e,s.flatMap(({edits:o})=>o)),kept:s.flatMap(({kept:o})=>o)}}var Ye=v(36655),Be=v(26696),Ge=v(72584),Je=v(
30513),ze=v(52084);const ce="OWNER/tiergate@v1";function ue(e,t,n){const i=(0,H.existsSync)((0,Y.join)(e,t))?(0,H.readFileSync)((0,Y.join)(e,t),"utf8"):null,s=i?.startsWith("\uFEFF")?"\uFEFF":"",o=i?.
slice(s.length).replaceAll(`\r
`,`
`)??null,r=n(o);return{path:t,before:i,after:r===o?i??"":s+(i?.includes(`\r
`)?r.replaceAll(`
`,`\r
`):r)}}function fe(e,t){return!/[\0\uFFFD]|\r(?!\n)/.test((0,H.readFileSync)((0,Y.join)(e,t),"utf8"))}async function Ke(e,t,n){const{settings:i,tree:s}=await(0,ze.M5)(e,t),{workspace:{root:o,base:r},config:a}=i;
if(r!==".")throw new x.ny("migrate edits the workflows of the whole repository.","Run it at the root.");if(a.file!==null&&!(/\.ya?ml$/.test(a.file)&&fe(o,a.file)))throw new x.ny(`migrate cannot add ch\
ecks to ${a.file}.`,"Move its settings to a tiergate.yml in UTF-8 first.");const l=s.files.filter(p=>Ye.E.test(p));if(l.length===0)throw new x.Problem({cause:"There is no workflow in .github/workflows\
.",remedy:"`tiergate init` writes one.",category:"BLOCKED"});const h=(0,Je.WQ)(s,i,Be.Y),f=h.ciPurposes(),u=l.flatMap(p=>s.read(p)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm)??[]).find(ne.k),
d=n??u??ce,c=new Fe([a,...a.projects].flatMap(p=>p.checks.map(({name:k})=>k))),y=p=>(0,Ge.g)(s,p)?.error??(fe(o,p)?null:"it is not UTF-8 with LF or CRLF line ends"),b=[],N=l.filter(p=>y(p)===null).map(
p=>ue(o,p,k=>{const $=He(k??"",{checks:c,action:d,purposes:f.filter(({job:j})=>j.file===p)});return b.push(...$.kept.map(j=>({...j,file:p}))),$.text}));return c.byName.size>0&&N.unshift(ue(o,a.file??"\
tiergate.yml",p=>c.addedTo(p,N[0]?.after??""))),{root:o,edits:N.filter(({before:p,after:k})=>p!==k),checks:[...c.byName.keys()],kept:b,broken:l.flatMap(p=>y(p)===null?[]:`${p} is left as it is: ${y(p)}\
.`),action:d,projects:h.detect().projects.length}}function Qe({root:e,edits:t}){for(const{path:n,after:i}of t)try{(0,H.writeFileSync)((0,Y.join)(e,n),i)}catch(s){throw new x.Problem({cause:`${n} could\
 not be written: ${(0,x.messageOf)(s)}.`,remedy:"Make it writable, and run migrate again.",category:"RUNTIME_ERROR"})}}var de=v(30423),Ve=v(71028);function Ze({path:e,before:t,after:n}){const i={context:3,
headerOptions:Q};return w(t===null?"/dev/null":`a/${e}`,`b/${e}`,t??"",n,void 0,void 0,i)}function Xe({edits:e,checks:t,kept:n,broken:i,action:s,projects:o},r){const a=e.map(({path:f})=>f).join(", "),
l=n.map(({file:f,line:u,what:d,why:c})=>`${f}:${u}  ${(0,de.n8)((0,ne.sw)(d),60)}: ${c}.`),h=[`${r?"Moved":"This would move"} ${(0,me.hS)(t.length,"check")} to Tiergate, in ${a}.`,`The workflows refer\
ence the action as ${s}.`,s===ce&&"Replace OWNER with the account that hosts Tiergate, or give --action OWNER/REPO@REF.",o>1&&"This repository has several projects. Consider `affected: true` and `conc\
urrency: auto` in tiergate.yml.",!r&&"Nothing was changed. To apply this, run `tiergate migrate --write`."];return[(0,de.FY)("These stay as they are",l),i.join(`
`),e.length>0?h.filter(Boolean).join(`
`):"There is no step to move."].filter(Boolean).join(`

`)}async function qe({inputs:e,switches:t,action:n,problem:i},s){if(i)throw i;if(n!==void 0&&!/^(\.\/\S*|[\w.-]+\/[\w./-]+@\S+)$/.test(n))throw new x.ny(`"${n}" is not a reference to an action.`,"Give\
 it as in `uses:`, such as acme/tiergate@v1.");const o=await Ke(e,s,n);return t.has("write")&&Qe(o),await(0,Ve.M9)(process.stdout,`${[...o.edits.map(Ze),Xe(o,t.has("write"))].join(`
`)}
`),0}}),16123:((he,W,v)=>{v.d(W,{$6:()=>D,Zd:()=>K,af:()=>L,b6:()=>Q,bI:()=>I,c3:()=>T,fK:()=>M,gT:()=>R,i1:()=>z,rl:()=>te,tI:()=>P});function I(g){return typeof g=="object"&&g!==null&&!Array.isArray(
g)}function M(g,...S){return S.reduce((w,C)=>typeof w=="object"&&w!==null&&Object.hasOwn(w,C)?w[C]:void 0,g)}function L(g,...S){const w=M(g,...S);return I(w)?w:{}}function R(g,...S){const w=M(g,...S);
return Array.isArray(w)?w:w==null?[]:[w]}function D(g,...S){const w=M(g,...S);return typeof w=="number"||typeof w=="boolean"||typeof w=="bigint"?String(w):typeof w=="string"?w:null}function z(g,...S){
return R(g,...S).flatMap(w=>D(w)??[])}function K(g,...S){return Object.fromEntries(Object.entries(L(g,...S)).flatMap(([w,C])=>{const U=D(C);return U===null?[]:[[w,U]]}))}function T(g){return Array.isArray(
g)?g:[]}function P(g){return T(g).filter(I)}function Q(g){return typeof g=="string"?g:void 0}function te(g){return typeof g=="number"?g:void 0}})};
