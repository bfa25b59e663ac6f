"use strict";const __moduleUrl=require("node:url").pathToFileURL(__filename).href;
var oe=Object.defineProperty;var sn=Object.getOwnPropertyDescriptor;var on=Object.getOwnPropertyNames;var rn=Object.prototype.hasOwnProperty;var ln=(T,N)=>{for(var g in N)oe(T,g,{get:N[g],enumerable:!0})},an=(T,N,g,M)=>{if(N&&typeof N=="object"||typeof N=="function")for(let x of on(N))!rn.call(T,x)&&x!==g&&oe(T,x,{get:()=>N[x],enumerable:!(M=
sn(N,x))||M.enumerable});return T};var cn=T=>an(oe({},"__esModule",{value:!0}),T);var hn={};ln(hn,{id:()=>un,ids:()=>fn,modules:()=>dn});module.exports=cn(hn);const un=5971,fn=[5971],dn={45971:((T,N,g)=>{g.r(N),g.d(N,{runMigrate:()=>nn});var M=g(86311);class x extends M.A{constructor(){
super(...arguments),this.tokenize=R}normalizeToken(n,t){return n=super.normalizeToken(n,t),t.ignoreWhitespace?(!t.newlineIsToken||!n.includes(`
`))&&(n=n.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&n.endsWith(`
`)&&(n=n.slice(0,-1)),n}}const W=new x;function P(e,n,t){return W.diff(e,n,t)}function re(e,n,t){return t=generateOptions(t,{ignoreWhitespace:!0}),W.diff(e,n,t)}function R(e,n){if(n.stripTrailingCr&&(e=
e.replace(/\r\n/g,`
`)),n.newlineIsToken){const t=e.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return e.match(/.*?\n|.+$/gs)||[]}function A(e){if(e.startsWith(" ")||e.endsWith(" "))return!0;for(let n=0;n<e.length;n++)
if(e[n]<" "||e[n]>"~"||e[n]==='"'||e[n]==="\\")return!0;return!1}function j(e){if(!A(e))return e;let n='"';const t=new TextEncoder().encode(e);let s=0;for(;s<t.length;){const i=t[s];i===7?n+="\\a":i===
8?n+="\\b":i===9?n+="\\t":i===10?n+="\\n":i===11?n+="\\v":i===12?n+="\\f":i===13?n+="\\r":i===34?n+='\\"':i===92?n+="\\\\":i>=32&&i<=126?n+=String.fromCharCode(i):n+="\\"+i.toString(8).padStart(3,"0"),
s++}return n+='"',n}const I={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},U={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},mn={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};
function le(e,n,t,s,i,l,o){let a;o?typeof o=="function"?a={callback:o}:a=o:a={};const{context:r=4}=a;if(a.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions\
, only with diffing functions");if(a.callback){const{callback:u}=a;P(t,s,{...a,callback:c=>{const m=d(c);u(m)}})}else return d(P(t,s,a));function d(u){if(!u)return;u.push({value:"",lines:[]});function c(p){
return p.map(function(v){return" "+v})}const m=[];let y=0,w=0,b=[],k=1,f=1;for(let p=0;p<u.length;p++){const v=u[p],S=v.lines||ve(v.value);if(v.lines=S,v.added||v.removed){if(!y){const O=u[p-1];y=k,w=
f,O&&(b=r>0?c(O.lines.slice(-r)):[],y-=b.length,w-=b.length)}for(const O of S)b.push((v.added?"+":"-")+O);v.added?f+=S.length:k+=S.length}else{if(y)if(S.length<=r*2&&p<u.length-2)for(const O of c(S))b.
push(O);else{const O=Math.min(S.length,r);for(const tn of c(S.slice(0,O)))b.push(tn);const ie={oldStart:y,oldLines:k-y+O,newStart:w,newLines:f-w+O,lines:b};m.push(ie),y=0,w=0,b=[]}k+=S.length,f+=S.length}}
for(const p of m)for(let v=0;v<p.lines.length;v++)p.lines[v].endsWith(`
`)?p.lines[v]=p.lines[v].slice(0,-1):(p.lines.splice(v+1,0,"\\ No newline at end of file"),v++);return{oldFileName:e,newFileName:n,oldHeader:i,newHeader:l,hunks:m}}}function z(e,n){var t,s,i,l,o,a;if(n||
(n=I),Array.isArray(e)){if(e.length>1&&!n.includeFileHeaders&&!e.every(u=>u.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return e.map(u=>z(u,n)).join(`
`)}const r=[];if(e.isGit){if(n=I,!e.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!e.newFileName)throw new Error("newFileName must be specified for Git patches");let u=e.
oldFileName,c=e.newFileName;if(e.isCreate&&u==="/dev/null"?u=c.replace(/^b\//,"a/"):e.isDelete&&c==="/dev/null"&&(c=u.replace(/^a\//,"b/")),r.push("diff --git "+j(u)+" "+j(c)),e.isDelete&&r.push("dele\
ted file mode "+((t=e.oldMode)!==null&&t!==void 0?t:"100644")),e.isCreate&&r.push("new file mode "+((s=e.newMode)!==null&&s!==void 0?s:"100644")),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(r.push(
"old mode "+e.oldMode),r.push("new mode "+e.newMode)),e.isRename&&(r.push("rename from "+j(((i=e.oldFileName)!==null&&i!==void 0?i:"").replace(/^a\//,""))),r.push("rename to "+j(((l=e.newFileName)!==null&&
l!==void 0?l:"").replace(/^b\//,"")))),e.isCopy&&(r.push("copy from "+j(((o=e.oldFileName)!==null&&o!==void 0?o:"").replace(/^a\//,""))),r.push("copy to "+j(((a=e.newFileName)!==null&&a!==void 0?a:"").
replace(/^b\//,"")))),e.isBinary){const m=e.isCreate?"/dev/null":e.oldFileName,y=e.isDelete?"/dev/null":e.newFileName;r.push("Binary files "+j(m)+" and "+j(y)+" differ")}}else n.includeIndex&&e.oldFileName==
e.newFileName&&e.oldFileName!==void 0&&r.push("Index: "+j(e.oldFileName)),n.includeUnderline&&r.push("===================================================================");const d=e.hunks.length>0;n.includeFileHeaders&&
e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||d)&&(r.push("--- "+j(e.oldFileName)+(e.oldHeader?"	"+e.oldHeader:"")),r.push("+++ "+j(e.newFileName)+(e.newHeader?"	"+e.newHeader:"")));for(let u=0;u<
e.hunks.length;u++){const c=e.hunks[u],m=c.oldLines===0?c.oldStart-1:c.oldStart,y=c.newLines===0?c.newStart-1:c.newStart;r.push("@@ -"+m+","+c.oldLines+" +"+y+","+c.newLines+" @@");for(const w of c.lines)
r.push(w)}return r.join(`
`)+`
`}function ae(e,n,t,s,i,l,o){if(typeof o=="function"&&(o={callback:o}),o?.callback){const{callback:a}=o;le(e,n,t,s,i,l,{...o,callback:r=>{a(r?z(r,o.headerOptions):void 0)}})}else{const a=le(e,n,t,s,i,
l,o);return a?z(a,o?.headerOptions):void 0}}function gn(e,n,t,s,i,l){return ae(e,e,n,t,s,i,l)}function ve(e){const n=e.endsWith(`
`),t=e.split(`
`).map(s=>s+`
`);return n?t.pop():t.push(t.pop().slice(0,-1)),t}var C=g(25697),ce=g(6644),je=g(4461),D=g(28734),K=g(73024),G=g(76760),Oe=g(30513),Ee=g(24546),Ne=g(2558),ke=g(99768),Se=g(26696),Q=g(72584),$=g(38815),
E=g(91309),V=g(55849),h=g(16123);const ue=/\n[ \t]*\r?\n$/;function X(e,n){return[...new Map(n.map(t=>[t.start,t])).values()].sort((t,s)=>s.start-t.start).reduce((t,s)=>t.slice(0,s.start)+s.text+t.slice(
s.end),e)}function L(e){return e.range?.[0]??0}function fe(e){const n=(0,$.P3)(e)&&!e.flow?e.items.at(-1):void 0,t=(0,$.tO)(n)?n.value??n.key:n;return(0,$.Ll)(t)?fe(t):e.range?.[1]??0}function B(e,n){
return e.lastIndexOf(`
`,n-1)+1}function Z(e,n,t){const s=B(e,n-1),i=/^( *)#/.exec(e.slice(s,n))?.[1];return i!==void 0&&i.length<=t?Z(e,s,t):n}function de(e,n,t=2){return J(e,n).map((s,i)=>(i===0?"-":"").padEnd(t)+s)}function J(e,n){
return Object.entries(e).flatMap(([t,s])=>{if(typeof s=="string")return`${t}: ${s}`;const i=Array.isArray(s)?s.flatMap(l=>de(l,n)):J(s,n);return[`${t}:`,...i.map(l=>" ".repeat(n)+l)]})}function H(e){const n=t=>typeof t==
"string"?/^[^[].*[{,]/.test(t)?`'${t}'`:t:Array.isArray(t)?`[${t.map(n).join(", ")}]`:`{ ${H(t)} }`;return Object.entries(e).map(([t,s])=>`${t}: ${n(s)}`).join(", ")}class Me{text;indent;lineEnd;constructor(n,t){
this.text=n,this.indent=t,this.lineEnd=n.includes(`\r
`)?`\r
`:`
`}columnOf(n){return L(n)-B(this.text,L(n))}addKeys(n,t,s){const i=n.items.flatMap(({key:r})=>(0,$.jn)(r)?r:[]),l=i.find(({value:r})=>r===s)??i[0];if(!l)return this.insert(L(n)+1,` ${H(t)} `);if(n.flow)
return this.insert(L(l),`${H(t)}, `);const o=this.columnOf(l),a=J(t,this.indent).map(r=>" ".repeat(o)+r);return this.insertAbove(L(l),o,a,l!==i[0])}appendKeys(n,t){const{key:s,value:i}=n.items.at(-1)??
{};if(!(0,$.Ll)(s)||!(0,$.Ll)(i))return this.addKeys(n,t);const l=fe(i);if(n.flow)return this.insert(l,`, ${H(t)}`);const o=this.columnOf(s),a=this.text.slice(0,Z(this.text,B(this.text,L(s)),o)),r=J(t,
this.indent).map(c=>" ".repeat(o)+c),d=[...ue.test(a)?[""]:[],...r].join(this.lineEnd),u=this.text.indexOf(`
`,l-1)+1;return u>0?this.insert(u,d+this.lineEnd):this.insert(this.text.length,this.lineEnd+d)}addItem(n,t,s){const i=n.items.indexOf(t);if(n.flow){const u=t.anchor?this.text.lastIndexOf(`&${t.anchor}`,
L(t)):L(t);return this.insert(u,`{ ${H(s)} }, `)}const o=(n.srcToken?.type==="block-seq"?n.srcToken.items[i]:void 0)?.start.find(({type:u})=>u==="seq-item-ind")?.offset??L(t),a=o-B(this.text,o),r=/^- +(?=\w)/.
exec(this.text.slice(o,o+9))?.[0].length??2,d=de(s,this.indent,r).map(u=>" ".repeat(a)+u);return this.insertAbove(o,a,d,i>0)}replace(n,t,s){const[i,l]=n.range??[0,0],o=this.text.slice(i,l),a=(0,$.jh)(
s)&&s.flow||/: | #/.test(t),r=/^["']/.exec(o)?.[0]??(a?"'":""),d=r==='"'?JSON.stringify(t):r?`'${t.replaceAll("'","''")}'`:t;return{start:i,end:i+o.trimEnd().length,text:d}}insert(n,t){return{start:n,
end:n,text:t}}insertAbove(n,t,s,i){const l=Z(this.text,B(this.text,n),t),o=i&&ue.test(this.text.slice(0,l));return this.insert(l,[...s,...o?[""]:[]].map(a=>a+this.lineEnd).join(""))}}const xe=/^(bash|sh|pwsh|powershell)$/,
Le=/^((?:\/[\w/]+\/)?(?:ba)?sh)((?: +[\w+-]+)*) +\{0\}$/;function q(e){if(e===null)return`${E.di} {0}`;if(xe.test(e))return`${E.di} ${e} {0}`;const n=Le.exec(e.trim());return n&&`${E.di} ${n[2]?"":"--\
 "}${n[0]}`}function F({document:e},n){return n.reduce((t,s)=>{const i=(0,$.jh)(t)||(0,$.oP)(t)?t.get(s,!0):void 0;return(0,$.Vj)(i)?i.resolve(e):(0,$.Ll)(i)?i:void 0},e.contents??void 0)}const Y=({step:e})=>(0,h.
$6)(e,"run")!==null;function he(e,{data:n,action:t}){const s=(0,h.fK)(n,"jobs",e),i=(0,E.B_)(s),l=i.map(({step:a})=>(0,h.$6)(a,"uses")??"");if(l.some(C.k))return"it has a Tiergate step in another mode";
if(!i.some(a=>Y(a)&&q((0,E.of)(n,s,a.step))))return"all its steps use other shells";if((0,h.fK)(s,"container")!==void 0&&l.every(a=>/^(docker:|$)/.test(a)))return"it uses no action, so its container m\
ay be unable to run one";const o=l.slice(0,i.findIndex(Y)).some(a=>a.includes("/checkout@"));return t.startsWith("./")&&!o?`a step runs before the checkout that brings ${t}`:null}function me(e,n){const[
t,s]=[F(n,e),q((0,h.$6)(n.data,...e,"shell"))],i=(0,$.jh)(t)&&t.get("shell",!0);return t&&s&&(0,$.jn)(i)?[n.editor.replace(i,s,t)]:[]}function Fe(e,n){const{data:t,editor:s}=n,i=q((0,E.of)(t,(0,h.fK)(
t,...e))),l=(...d)=>[F(n,[...e,...d])].find($.jh),[o,a,r]=[l(),l("defaults"),l("defaults","run")];return!i||!o?[]:r?.has("shell")?me([...e,"defaults","run"],n):r?[s.addKeys(r,{shell:i})]:a?[s.addKeys(
a,{run:{shell:i}})]:o.has("defaults")?[]:[s.addKeys(o,{defaults:{run:{shell:i}}},"steps")]}function Te(e,n){const{data:t,editor:s,action:i}=n,l=(0,E.B_)((0,h.fK)(t,...e)),o=F(n,[...e,"steps"]),a=(0,$.
oP)(o)&&o.items[Number(l.find(Y)?.keys[1])];if(!(0,$.oP)(o)||!(0,$.Ll)(a))return[];const r=(0,h.gT)(t,...e,"steps").every(m=>(0,h.$6)(m,"name")!==null),[d]=l.flatMap(({keys:m})=>[F(n,[...e,...m,"uses"])].
filter($.jn)),u=d?.type==="QUOTE_DOUBLE"?'"':d?.type==="QUOTE_SINGLE"?"'":"",c={...r&&{name:"Tiergate"},uses:`${u}${i}${u}`,with:{mode:"observe"}};return[s.addItem(o,a,c)]}function Re(e,n){const t=["j\
obs",e],s=(0,E.B_)((0,h.fK)(n.data,...t)).filter(Y),i=s.some(({step:o})=>(0,h.$6)(o,"shell")===null),l=Te(t,n);return l.length===0?{needed:[],shells:[]}:{needed:[...l,...i?Fe(t,n):[]],shells:s.flatMap(
({keys:o})=>me([...t,...o],n))}}var Ie=g(21622);function ge(e,n,t=new Set){return!e||t.has(e)||(t.add(e),(0,$.YR)(e,{Alias:(s,i)=>{ge(i.resolve(n.document),n,t)}})),t}function pe(e,n,t){const s=(r,{start:d})=>{
const[u=0,c=0]=r?.range??[];return d<c&&(d>=u||/^(\s|#.*)*$/.test(t.slice(d,u)))},i=Object.keys((0,h.af)(n.data,"jobs")).filter(r=>!e.includes(r)).flatMap(r=>[...ge(F(n,["jobs",r]),n)]),l=r=>s(F(n,["j\
obs"]),r)&&!i.some(d=>s(d,r)),o=e.map(r=>({name:r,...Re(r,n)})),a=o.filter(({needed:r})=>r.length>0&&r.every(l)).map(({name:r})=>r);return a.length<e.length?pe(a,n,t):{jobs:a,edits:o.flatMap(({needed:r,
shells:d})=>[...r,...d.filter(l)])}}function we(e){return e.includes(".github/workflows/")?"it is another repository's workflow":e.startsWith("./")?"it is a composite action":"it is an action"}function Ae(e,n,t,s){
const[i,l]=[t,s].map(c=>(0,Q.g)({read:()=>c},"")),[o,a]=[i,l].map(c=>(0,h.fK)(c?.data,"jobs",e)),r=({step:c})=>!(0,C.k)((0,h.$6)(c,"uses")),d=(0,E.B_)(a).filter(r),u=(0,h.$6)(a,"uses");return u?n.slice(
0,1).map(({step:c})=>({line:c.line,what:u,why:we(u)})):(0,E.B_)(o).filter(r).flatMap(({step:c,keys:m},y)=>{const[w,b]=[(0,h.$6)(c,"run"),(0,h.$6)(c,"uses")??""],k=i?.lineOf("jobs",e,...m,w===null?"use\
s":"run")??1,f=(0,E.of)(l?.data,a,d[y]?.step);return!n.some(p=>p.step.line===k)||w!==null&&(0,E.kM)(f)?[]:w===null?{line:k,what:b,why:we(b)}:f===null?[]:{line:k,what:w,why:`its shell is ${f}`}})}function Ce(e){
return/^["']?jobs["']?:.*\n(?:\s*(?:#.*)?\n)*( +)\S/m.exec(e.replaceAll("\r",""))?.[1]?.length??2}function _(e,n){const t=(0,$.Tp)(e,{merge:!0,uniqueKeys:!1,keepSourceTokens:!0}),s=(0,h.af)(t.toJS({maxAliasCount:-1}));
return{document:t,data:s,action:n,editor:new Me(e,Ce(e))}}function Ke(e,{action:n,checks:t}){const s=_(e,n),{data:i}=s,l=(0,Q.g)({read:()=>e},""),o=f=>t.filter(({job:p})=>p.name===f),a=(0,ce.pD)(t.map(
({job:f})=>f.name)),r=a.filter(f=>{const p=(0,E.B_)((0,h.fK)(i,"jobs",f)),v=p.some(({step:O})=>(0,C.k)((0,h.$6)(O,"uses"))&&(0,h.$6)(O,"with","mode")==="observe"),S=p.flatMap(({step:O,keys:ie})=>(0,h.
$6)(O,"run")===null?[]:l?.lineOf("jobs",f,...ie,"run")??[]);return!v&&o(f).some(({step:O})=>O.uses===null&&S.includes(O.line))}),d=r.filter(f=>he(f,s)===null),{jobs:u,edits:c}=pe(d,s,e),m=X(e,c),y=r.filter(
f=>!u.includes(f)),w=f=>{const p=F(s,["jobs"]),v=(0,$.jh)(p)?p.items.find(S=>String(S.key)===f)?.key:null;return(0,$.Ll)(v)?(0,Ie.m)(e,L(v)):1},b=f=>{const p=(0,h.fK)(i,"jobs",f,"permissions")??i.permissions;
return p==="write-all"||(0,h.$6)(p,"checks")==="write"},k=a.flatMap(f=>{if(!y.includes(f))return Ae(f,o(f),e,m);const p=he(f,s)??"it shares lines with another job through a YAML anchor";return{line:w(
f),what:`the job ${f}`,why:p}});return{text:m,jobs:u,withoutCheckRun:u.filter(f=>!b(f)),unobserved:k}}const We=/^(\$\{\{)?\s*always\(\)\s*(\}\})?$/,De=/\b(ubuntu|windows|macos)-/,ee=({step:e})=>(0,C.k)(
(0,h.$6)(e,"uses")),ne=e=>ee(e)&&(0,h.$6)(e.step,"with","mode")==="merge",ye=e=>((0,h.$6)(e,"continue-on-error")??"false")!=="false";function Be({step:e}){const n=["name","pattern","artifact-ids"].some(
t=>(0,h.$6)(e,"with",t)!==null);return((0,h.$6)(e,"uses")??"").startsWith("actions/download-artifact@")&&!n}function te(e,n){const t=new Set(e);for(const s of t)(0,h.i1)(n,s,"needs").forEach(i=>t.add(
i));return Object.keys(n).filter(s=>t.has(s))}function He(e,{checking:n,checksIn:t}){const s=Object.keys(e),i=o=>n.includes(o)||(0,E.B_)(e[o]).some(ee)||t((0,h.$6)(e,o,"uses")?.replace(/^\.\//,"")??""),
l=o=>((0,h.fK)(e,o,"if")??(0,h.fK)(e,o,"environment"))===void 0;return s.some(i)?te(s.filter(o=>i(o)||te([o],e).every(l)),e):[]}function Pe(e,n){const t=s=>!We.test((0,h.$6)(n,s,"if")??"always()");return(0,h.
$6)(n,e,"if")===null?te([e],n).some(t):t(e)}function Ue(e){const n=Object.values(e).map(s=>(0,h.i1)(s,"runs-on")),t=n.find(s=>s.length>0&&s.every(i=>/^[\w.-]+$/.test(i)));return!t||n.flat().some(s=>De.
test(s))?"ubuntu-latest":t.length>1?`[${t.join(", ")}]`:t.join()}function Ge(e,{data:n,action:t}){const s=(0,h.af)(n,"jobs"),i=e.filter(a=>Pe(a,s)),l=Object.values(s).flatMap(a=>(0,E.B_)(a).flatMap(({
step:r})=>(0,h.$6)(r,"uses")??[])).find(a=>a.includes("/checkout@")),o={mode:"merge",needs:"${{ toJSON(needs) }}"};return{needs:`[${e.join(", ")}]`,if:"always()","runs-on":Ue(s),steps:[...t.startsWith(
"./")&&l?[{uses:l}]:[],{uses:t,with:i.length>0?{...o,"allowed-skips":i.join(", ")}:o}]}}function Je(e){const n=Object.entries((0,h.af)(e.data,"jobs")).flatMap(([s,i])=>(0,E.B_)(i).filter(ee).map(l=>{const o=[
"jobs",s,...l.keys],a=F(e,[...o,"with"]),r=ye(i)||ye(l.step)||ne(l);return{map:a??F(e,o),hasInputs:a!==void 0,isLeft:r}})),t={upload:"true"};return n.flatMap(({map:s,hasInputs:i})=>(0,$.jh)(s)&&!s.has(
"upload")&&!n.some(l=>l.isLeft&&l.map===s)?e.editor.appendKeys(s,i?t:{with:t}):[])}function Ye(e,n){const t=_(e,n.action),{data:s}=t,i=(0,h.af)(s,"jobs"),l=Object.values(i).flatMap(f=>(0,E.B_)(f)),o=He(
i,n),a=(0,V.UM)(s).length+(0,V.YZ)(s).length>0,r="workflow_call"in(0,V.XJ)(s),d=l.some(f=>ne(f)&&(0,h.$6)(f.step,"with","reports")!==null);if(o.length===0||d||!(a||r))return{text:e,gate:null,remarks:[]};
const u=l.some(Be),c=u?e:X(e,Je(t)),m=_(c,n.action),y=F(m,["jobs"]);if(!a||l.some(ne)||!(0,$.jh)(y))return{text:c,gate:null,remarks:[]};const w=n.name in i?`tiergate-${n.name}`:n.name,b=Object.keys(i).
filter(f=>!o.includes(f)),k=[b.length>0&&`It does not wait for ${b.join(", ")}. Add any job that must pass to its \`needs\`.`,u&&"A step downloads every artifact, and would get the records too, so no \
job uploads one. Give that step a `pattern`, and run migrate again."];return{text:X(c,[m.editor.appendKeys(y,{[w]:Ge(o,m)})]),gate:w,remarks:k.filter(f=>f!==!1)}}const $e="OWNER/tiergate@v1";function ze(e,n,t){
const s=r=>n.flatMap(({job:d})=>d.file===r?d.name:[]),i=r=>s(r).length>0,l=r=>e.map(d=>{const{path:u,text:c}=d;return{...d,...Ye(c,{action:t,name:r(u),checking:s(u),checksIn:i})}}),o=l(()=>"gate");return o.
filter(({text:r})=>/\bmode: *["']?merge\b/.test(r)).length<=1?o:l(r=>`gate-${(0,G.basename)(r,(0,G.extname)(r)).replace(/\W/g,"-")}`)}function se({before:e,text:n}){return n!==e}async function Qe(e,n,{
action:t,gate:s}){const{settings:i,tree:l}=await(0,Ee.M5)(e,n),{root:o,base:a}=i.workspace;if(a!==".")throw new D.ny("migrate edits the workflows of the whole repository.","Run it at the root.");const r=l.
files.filter(w=>Ne.E.test(w));if(r.length===0)throw new D.Problem({cause:"There is no workflow in .github/workflows.",remedy:"`tiergate init` writes one.",category:"BLOCKED"});const d=(0,Oe.WQ)(l,i,Se.
Y).ciChecks(),u=r.flatMap(w=>l.read(w)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm)??[]).find(C.k),c=t??u??$e,m=[],y=[];for(const w of r.filter(b=>l.read(b)!==null)){const b=(0,K.readFileSync)(
(0,G.join)(o,w),"utf8"),k=!/[\0\uFFFD]|\r(?!\n)/.test(b),f=(0,Q.g)(l,w)?.error??(k?null:"it is not UTF-8 with LF or CRLF line ends"),p=d.filter(({job:v})=>v.file===w);f?y.push(`${w} is left as it is: ${f}\
.`):m.push({path:w,before:b,...Ke(b,{action:c,checks:p})})}return{root:o,workflows:s?ze(m,d,c):m,broken:y,action:c}}function Ve(e,n){const t=(0,K.realpathSync)(e),s=`${t}.${process.pid}.tmp`;try{(0,K.
writeFileSync)(s,n),(0,K.chmodSync)(s,(0,K.statSync)(t).mode),(0,K.renameSync)(s,t)}finally{(0,ke.hW)(s)}}function Xe({root:e,workflows:n}){for(const{path:t,text:s}of n.filter(se))try{Ve((0,G.join)(e,
t),s)}catch(i){throw new D.Problem({cause:`${t} could not be written, and is unchanged: ${(0,D.messageOf)(i)}.`,remedy:"Make its folder writable, or free some space, and run migrate again.",category:"\
RUNTIME_ERROR"})}}var be=g(30423),Ze=g(71028);const qe="Tiergate needs no new permission. With `checks: write`, it can show up to 1,000 annotations instead of 10 errors and 10 warnings. You can add th\
at permission to these jobs:";function _e({path:e,before:n,text:t}){const s={context:3,headerOptions:U};return ae(`a/${e}`,`b/${e}`,n,t,void 0,void 0,s)}function en({workflows:e,broken:n,action:t},s){
const i=s.has("write"),l=e.filter(se),o=l.filter(({jobs:c})=>c.length>0),a=(0,je.hS)(l.flatMap(c=>c.jobs).length,"job"),r=e.flatMap(({path:c,unobserved:m})=>m.map(({line:y,what:w,why:b})=>`${c}:${y}  ${(0,be.
n8)((0,C.sw)(w),60)}: ${b}.`)),d=(0,ce.pD)(l.flatMap(c=>c.withoutCheckRun)),u=[o.length>0&&`Tiergate ${i?"now observes":"would observe"} ${a}, in ${o.map(({path:c})=>c).join(", ")}.`,...l.map(({path:c,
gate:m,remarks:y=[]})=>m&&[`Make the job ${m} of ${c} a required check.`,...y].join(" ")),`The workflows reference the action as ${t}.`,t===$e&&"Replace OWNER with the account that hosts Tiergate, or \
give --action OWNER/REPO@REF.",!i&&`Nothing was changed. To apply this, run \`tiergate migrate ${s.has("gate")?"--gate ":""}--write\`.`];return[(0,be.FY)("These checks run as before, but Tiergate does\
 not observe them",r),n.join(`
`),d.length>0&&`${qe} ${d.join(", ")}.`,l.length>0?u.filter(Boolean).join(`
`):"There is no job to change."].filter(Boolean).join(`

`)}async function nn({inputs:e,switches:n,action:t,problem:s},i){if(s)throw s;if(t!==void 0&&!/^(\.\/\S*|[\w.-]+\/[\w./-]+@\S+)$/.test(t))throw new D.ny(`"${t}" is not a reference to an action.`,"Give\
 it as in `uses:`, such as acme/tiergate@v1.");const l=await Qe(e,i,{action:t,gate:n.has("gate")});n.has("write")&&Xe(l);const o=l.workflows.filter(se).map(_e);return await(0,Ze.M9)(process.stdout,`${[
...o,en(l,n)].join(`
`)}
`),0}}),91309:((T,N,g)=>{g.d(N,{B_:()=>W,di:()=>x,kM:()=>re,of:()=>P});var M=g(16123);const x="tiergate observe";function W(R,A=["steps"]){return(0,M.gT)(R,...A).flatMap((j,I)=>(0,M.fK)(j,"parallel")!==
void 0?W(R,[...A,I,"parallel"]):((0,M.fK)(j,"run")??(0,M.fK)(j,"uses"))!==void 0?[{step:j,keys:[...A,I]}]:[])}function P(R,A,j){const I=U=>(0,M.$6)(U,"defaults","run","shell");return(0,M.$6)(j,"shell")??
I(A)??I(R)}function re(R){return R?.includes(x)??!1}})};
