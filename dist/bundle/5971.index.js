"use strict";exports.id=5971,exports.ids=[5971],exports.modules={45971:(($e,D,w)=>{w.r(D),w.d(D,{runMigrate:()=>en});var x=w(86311);class B extends x.A{constructor(){super(...arguments),this.tokenize=L}normalizeToken(n,t){
return n=super.normalizeToken(n,t),t.ignoreWhitespace?(!t.newlineIsToken||!n.includes(`
`))&&(n=n.trim()):t.ignoreNewlineAtEof&&!t.newlineIsToken&&n.endsWith(`
`)&&(n=n.slice(0,-1)),n}}const A=new B;function H(e,n,t){return A.diff(e,n,t)}function ie(e,n,t){return t=generateOptions(t,{ignoreWhitespace:!0}),A.diff(e,n,t)}function L(e,n){if(n.stripTrailingCr&&(e=
e.replace(/\r\n/g,`
`)),n.newlineIsToken){const t=e.split(/(\n|\r\n)/);return t[t.length-1]||t.pop(),t}return e.match(/.*?\n|.+$/gs)||[]}function T(e){if(e.startsWith(" ")||e.endsWith(" "))return!0;for(let n=0;n<e.length;n++)
if(e[n]<" "||e[n]>"~"||e[n]==='"'||e[n]==="\\")return!0;return!1}function j(e){if(!T(e))return e;let n='"';const t=new TextEncoder().encode(e);let s=0;for(;s<t.length;){const i=t[s];i===7?n+="\\a":i===
8?n+="\\b":i===9?n+="\\t":i===10?n+="\\n":i===11?n+="\\v":i===12?n+="\\f":i===13?n+="\\r":i===34?n+='\\"':i===92?n+="\\\\":i>=32&&i<=126?n+=String.fromCharCode(i):n+="\\"+i.toString(8).padStart(3,"0"),
s++}return n+='"',n}const F={includeIndex:!0,includeUnderline:!0,includeFileHeaders:!0},P={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!0},tn={includeIndex:!1,includeUnderline:!1,includeFileHeaders:!1};
function oe(e,n,t,s,i,l,o){let a;o?typeof o=="function"?a={callback:o}:a=o:a={};const{context:r=4}=a;if(a.newlineIsToken)throw new Error("newlineIsToken may not be used with patch-generation functions\
, only with diffing functions");if(a.callback){const{callback:u}=a;H(t,s,{...a,callback:c=>{const m=d(c);u(m)}})}else return d(H(t,s,a));function d(u){if(!u)return;u.push({value:"",lines:[]});function c(g){
return g.map(function(v){return" "+v})}const m=[];let y=0,p=0,b=[],N=1,f=1;for(let g=0;g<u.length;g++){const v=u[g],k=v.lines||be(v.value);if(v.lines=k,v.added||v.removed){if(!y){const O=u[g-1];y=N,p=
f,O&&(b=r>0?c(O.lines.slice(-r)):[],y-=b.length,p-=b.length)}for(const O of k)b.push((v.added?"+":"-")+O);v.added?f+=k.length:N+=k.length}else{if(y)if(k.length<=r*2&&g<u.length-2)for(const O of c(k))b.
push(O);else{const O=Math.min(k.length,r);for(const nn of c(k.slice(0,O)))b.push(nn);const se={oldStart:y,oldLines:N-y+O,newStart:p,newLines:f-p+O,lines:b};m.push(se),y=0,p=0,b=[]}N+=k.length,f+=k.length}}
for(const g of m)for(let v=0;v<g.lines.length;v++)g.lines[v].endsWith(`
`)?g.lines[v]=g.lines[v].slice(0,-1):(g.lines.splice(v+1,0,"\\ No newline at end of file"),v++);return{oldFileName:e,newFileName:n,oldHeader:i,newHeader:l,hunks:m}}}function Y(e,n){var t,s,i,l,o,a;if(n||
(n=F),Array.isArray(e)){if(e.length>1&&!n.includeFileHeaders&&!e.every(u=>u.isGit))throw new Error("Cannot omit file headers on a multi-file patch. (The result would be unparseable; how would a tool t\
rying to apply the patch know which changes are to which file?)");return e.map(u=>Y(u,n)).join(`
`)}const r=[];if(e.isGit){if(n=F,!e.oldFileName)throw new Error("oldFileName must be specified for Git patches");if(!e.newFileName)throw new Error("newFileName must be specified for Git patches");let u=e.
oldFileName,c=e.newFileName;if(e.isCreate&&u==="/dev/null"?u=c.replace(/^b\//,"a/"):e.isDelete&&c==="/dev/null"&&(c=u.replace(/^a\//,"b/")),r.push("diff --git "+j(u)+" "+j(c)),e.isDelete&&r.push("dele\
ted file mode "+((t=e.oldMode)!==null&&t!==void 0?t:"100644")),e.isCreate&&r.push("new file mode "+((s=e.newMode)!==null&&s!==void 0?s:"100644")),e.oldMode&&e.newMode&&!e.isDelete&&!e.isCreate&&(r.push(
"old mode "+e.oldMode),r.push("new mode "+e.newMode)),e.isRename&&(r.push("rename from "+j(((i=e.oldFileName)!==null&&i!==void 0?i:"").replace(/^a\//,""))),r.push("rename to "+j(((l=e.newFileName)!==null&&
l!==void 0?l:"").replace(/^b\//,"")))),e.isCopy&&(r.push("copy from "+j(((o=e.oldFileName)!==null&&o!==void 0?o:"").replace(/^a\//,""))),r.push("copy to "+j(((a=e.newFileName)!==null&&a!==void 0?a:"").
replace(/^b\//,"")))),e.isBinary){const m=e.isCreate?"/dev/null":e.oldFileName,y=e.isDelete?"/dev/null":e.newFileName;r.push("Binary files "+j(m)+" and "+j(y)+" differ")}}else n.includeIndex&&e.oldFileName==
e.newFileName&&e.oldFileName!==void 0&&r.push("Index: "+j(e.oldFileName)),n.includeUnderline&&r.push("===================================================================");const d=e.hunks.length>0;n.includeFileHeaders&&
e.oldFileName!==void 0&&e.newFileName!==void 0&&(!e.isGit||d)&&(r.push("--- "+j(e.oldFileName)+(e.oldHeader?"	"+e.oldHeader:"")),r.push("+++ "+j(e.newFileName)+(e.newHeader?"	"+e.newHeader:"")));for(let u=0;u<
e.hunks.length;u++){const c=e.hunks[u],m=c.oldLines===0?c.oldStart-1:c.oldStart,y=c.newLines===0?c.newStart-1:c.newStart;r.push("@@ -"+m+","+c.oldLines+" +"+y+","+c.newLines+" @@");for(const p of c.lines)
r.push(p)}return r.join(`
`)+`
`}function re(e,n,t,s,i,l,o){if(typeof o=="function"&&(o={callback:o}),o?.callback){const{callback:a}=o;oe(e,n,t,s,i,l,{...o,callback:r=>{a(r?Y(r,o.headerOptions):void 0)}})}else{const a=oe(e,n,t,s,i,
l,o);return a?Y(a,o?.headerOptions):void 0}}function sn(e,n,t,s,i,l){return re(e,e,n,t,s,i,l)}function be(e){const n=e.endsWith(`
`),t=e.split(`
`).map(s=>s+`
`);return n?t.pop():t.push(t.pop().slice(0,-1)),t}var R=w(25697),le=w(6644),ve=w(4461),C=w(28734),I=w(73024),U=w(76760),je=w(30513),Oe=w(24546),Ee=w(2558),Ne=w(99768),ke=w(26696),z=w(72584),$=w(38815),
E=w(91309),Q=w(55849),h=w(16123);const ae=/\n[ \t]*\r?\n$/;function V(e,n){return[...new Map(n.map(t=>[t.start,t])).values()].sort((t,s)=>s.start-t.start).reduce((t,s)=>t.slice(0,s.start)+s.text+t.slice(
s.end),e)}function S(e){return e.range?.[0]??0}function ce(e){const n=(0,$.P3)(e)&&!e.flow?e.items.at(-1):void 0,t=(0,$.tO)(n)?n.value??n.key:n;return(0,$.Ll)(t)?ce(t):e.range?.[1]??0}function K(e,n){
return e.lastIndexOf(`
`,n-1)+1}function X(e,n,t){const s=K(e,n-1),i=/^( *)#/.exec(e.slice(s,n))?.[1];return i!==void 0&&i.length<=t?X(e,s,t):n}function ue(e,n,t=2){return G(e,n).map((s,i)=>(i===0?"-":"").padEnd(t)+s)}function G(e,n){
return Object.entries(e).flatMap(([t,s])=>{if(typeof s=="string")return`${t}: ${s}`;const i=Array.isArray(s)?s.flatMap(l=>ue(l,n)):G(s,n);return[`${t}:`,...i.map(l=>" ".repeat(n)+l)]})}function W(e){const n=t=>typeof t==
"string"?/^[^[].*[{,]/.test(t)?`'${t}'`:t:Array.isArray(t)?`[${t.map(n).join(", ")}]`:`{ ${W(t)} }`;return Object.entries(e).map(([t,s])=>`${t}: ${n(s)}`).join(", ")}class Se{text;indent;lineEnd;constructor(n,t){
this.text=n,this.indent=t,this.lineEnd=n.includes(`\r
`)?`\r
`:`
`}columnOf(n){return S(n)-K(this.text,S(n))}addKeys(n,t,s){const i=n.items.flatMap(({key:r})=>(0,$.jn)(r)?r:[]),l=i.find(({value:r})=>r===s)??i[0];if(!l)return this.insert(S(n)+1,` ${W(t)} `);if(n.flow)
return this.insert(S(l),`${W(t)}, `);const o=this.columnOf(l),a=G(t,this.indent).map(r=>" ".repeat(o)+r);return this.insertAbove(S(l),o,a,l!==i[0])}appendKeys(n,t){const{key:s,value:i}=n.items.at(-1)??
{};if(!(0,$.Ll)(s)||!(0,$.Ll)(i))return this.addKeys(n,t);const l=ce(i);if(n.flow)return this.insert(l,`, ${W(t)}`);const o=this.columnOf(s),a=this.text.slice(0,X(this.text,K(this.text,S(s)),o)),r=G(t,
this.indent).map(c=>" ".repeat(o)+c),d=[...ae.test(a)?[""]:[],...r].join(this.lineEnd),u=this.text.indexOf(`
`,l-1)+1;return u>0?this.insert(u,d+this.lineEnd):this.insert(this.text.length,this.lineEnd+d)}addItem(n,t,s){const i=n.items.indexOf(t);if(n.flow){const u=t.anchor?this.text.lastIndexOf(`&${t.anchor}`,
S(t)):S(t);return this.insert(u,`{ ${W(s)} }, `)}const o=(n.srcToken?.type==="block-seq"?n.srcToken.items[i]:void 0)?.start.find(({type:u})=>u==="seq-item-ind")?.offset??S(t),a=o-K(this.text,o),r=/^- +(?=\w)/.
exec(this.text.slice(o,o+9))?.[0].length??2,d=ue(s,this.indent,r).map(u=>" ".repeat(a)+u);return this.insertAbove(o,a,d,i>0)}replace(n,t,s){const[i,l]=n.range??[0,0],o=this.text.slice(i,l),a=(0,$.jh)(
s)&&s.flow||/: | #/.test(t),r=/^["']/.exec(o)?.[0]??(a?"'":""),d=r==='"'?JSON.stringify(t):r?`'${t.replaceAll("'","''")}'`:t;return{start:i,end:i+o.trimEnd().length,text:d}}insert(n,t){return{start:n,
end:n,text:t}}insertAbove(n,t,s,i){const l=X(this.text,K(this.text,n),t),o=i&&ae.test(this.text.slice(0,l));return this.insert(l,[...s,...o?[""]:[]].map(a=>a+this.lineEnd).join(""))}}const Me=/^(bash|sh|pwsh|powershell)$/,
xe=/^((?:\/[\w/]+\/)?(?:ba)?sh)((?: +[\w+-]+)*) +\{0\}$/;function Z(e){if(e===null)return`${E.di} {0}`;if(Me.test(e))return`${E.di} ${e} {0}`;const n=xe.exec(e.trim());return n&&`${E.di} ${n[2]?"":"--\
 "}${n[0]}`}function M({document:e},n){return n.reduce((t,s)=>{const i=(0,$.jh)(t)||(0,$.oP)(t)?t.get(s,!0):void 0;return(0,$.Vj)(i)?i.resolve(e):(0,$.Ll)(i)?i:void 0},e.contents??void 0)}const J=({step:e})=>(0,h.
$6)(e,"run")!==null;function fe(e,{data:n,action:t}){const s=(0,h.fK)(n,"jobs",e),i=(0,E.B_)(s),l=i.map(({step:a})=>(0,h.$6)(a,"uses")??"");if(l.some(R.k))return"it has a Tiergate step in another mode";
if(!i.some(a=>J(a)&&Z((0,E.of)(n,s,a.step))))return"all its steps use other shells";if((0,h.fK)(s,"container")!==void 0&&l.every(a=>/^(docker:|$)/.test(a)))return"it uses no action, so its container m\
ay be unable to run one";const o=l.slice(0,i.findIndex(J)).some(a=>a.includes("/checkout@"));return t.startsWith("./")&&!o?`a step runs before the checkout that brings ${t}`:null}function de(e,n){const[
t,s]=[M(n,e),Z((0,h.$6)(n.data,...e,"shell"))],i=(0,$.jh)(t)&&t.get("shell",!0);return t&&s&&(0,$.jn)(i)?[n.editor.replace(i,s,t)]:[]}function Le(e,n){const{data:t,editor:s}=n,i=Z((0,E.of)(t,(0,h.fK)(
t,...e))),l=(...d)=>[M(n,[...e,...d])].find($.jh),[o,a,r]=[l(),l("defaults"),l("defaults","run")];return!i||!o?[]:r?.has("shell")?de([...e,"defaults","run"],n):r?[s.addKeys(r,{shell:i})]:a?[s.addKeys(
a,{run:{shell:i}})]:o.has("defaults")?[]:[s.addKeys(o,{defaults:{run:{shell:i}}},"steps")]}function Fe(e,n){const{data:t,editor:s,action:i}=n,l=(0,E.B_)((0,h.fK)(t,...e)),o=M(n,[...e,"steps"]),a=(0,$.
oP)(o)&&o.items[Number(l.find(J)?.keys[1])];if(!(0,$.oP)(o)||!(0,$.Ll)(a))return[];const r=(0,h.gT)(t,...e,"steps").every(m=>(0,h.$6)(m,"name")!==null),[d]=l.flatMap(({keys:m})=>[M(n,[...e,...m,"uses"])].
filter($.jn)),u=d?.type==="QUOTE_DOUBLE"?'"':d?.type==="QUOTE_SINGLE"?"'":"",c={...r&&{name:"Tiergate"},uses:`${u}${i}${u}`,with:{mode:"observe"}};return[s.addItem(o,a,c)]}function Te(e,n){const t=["j\
obs",e],s=(0,E.B_)((0,h.fK)(n.data,...t)).filter(J),i=s.some(({step:o})=>(0,h.$6)(o,"shell")===null),l=Fe(t,n);return l.length===0?{needed:[],shells:[]}:{needed:[...l,...i?Le(t,n):[]],shells:s.flatMap(
({keys:o})=>de([...t,...o],n))}}var Re=w(21622);function he(e,n,t=new Set){return!e||t.has(e)||(t.add(e),(0,$.YR)(e,{Alias:(s,i)=>{he(i.resolve(n.document),n,t)}})),t}function me(e,n,t){const s=(r,{start:d})=>{
const[u=0,c=0]=r?.range??[];return d<c&&(d>=u||/^(\s|#.*)*$/.test(t.slice(d,u)))},i=Object.keys((0,h.af)(n.data,"jobs")).filter(r=>!e.includes(r)).flatMap(r=>[...he(M(n,["jobs",r]),n)]),l=r=>s(M(n,["j\
obs"]),r)&&!i.some(d=>s(d,r)),o=e.map(r=>({name:r,...Te(r,n)})),a=o.filter(({needed:r})=>r.length>0&&r.every(l)).map(({name:r})=>r);return a.length<e.length?me(a,n,t):{jobs:a,edits:o.flatMap(({needed:r,
shells:d})=>[...r,...d.filter(l)])}}function ge(e){return e.includes(".github/workflows/")?"it is another repository's workflow":e.startsWith("./")?"it is a composite action":"it is an action"}function Ie(e,n,t,s){
const[i,l]=[t,s].map(c=>(0,z.g)({read:()=>c},"")),[o,a]=[i,l].map(c=>(0,h.fK)(c?.data,"jobs",e)),r=({step:c})=>!(0,R.k)((0,h.$6)(c,"uses")),d=(0,E.B_)(a).filter(r),u=(0,h.$6)(a,"uses");return u?n.slice(
0,1).map(({step:c})=>({line:c.line,what:u,why:ge(u)})):(0,E.B_)(o).filter(r).flatMap(({step:c,keys:m},y)=>{const[p,b]=[(0,h.$6)(c,"run"),(0,h.$6)(c,"uses")??""],N=i?.lineOf("jobs",e,...m,p===null?"use\
s":"run")??1,f=(0,E.of)(l?.data,a,d[y]?.step);return!n.some(g=>g.step.line===N)||p!==null&&(0,E.kM)(f)?[]:p===null?{line:N,what:b,why:ge(b)}:f===null?[]:{line:N,what:p,why:`its shell is ${f}`}})}function Ae(e){
return/^["']?jobs["']?:.*\n(?:\s*(?:#.*)?\n)*( +)\S/m.exec(e.replaceAll("\r",""))?.[1]?.length??2}function q(e,n){const t=(0,$.Tp)(e,{merge:!0,uniqueKeys:!1,keepSourceTokens:!0}),s=(0,h.af)(t.toJS({maxAliasCount:-1}));
return{document:t,data:s,action:n,editor:new Se(e,Ae(e))}}function Ce(e,{action:n,checks:t}){const s=q(e,n),{data:i}=s,l=(0,z.g)({read:()=>e},""),o=f=>t.filter(({job:g})=>g.name===f),a=(0,le.pD)(t.map(
({job:f})=>f.name)),r=a.filter(f=>{const g=(0,E.B_)((0,h.fK)(i,"jobs",f)),v=g.some(({step:O})=>(0,R.k)((0,h.$6)(O,"uses"))&&(0,h.$6)(O,"with","mode")==="observe"),k=g.flatMap(({step:O,keys:se})=>(0,h.
$6)(O,"run")===null?[]:l?.lineOf("jobs",f,...se,"run")??[]);return!v&&o(f).some(({step:O})=>O.uses===null&&k.includes(O.line))}),d=r.filter(f=>fe(f,s)===null),{jobs:u,edits:c}=me(d,s,e),m=V(e,c),y=r.filter(
f=>!u.includes(f)),p=f=>{const g=M(s,["jobs"]),v=(0,$.jh)(g)?g.items.find(k=>String(k.key)===f)?.key:null;return(0,$.Ll)(v)?(0,Re.m)(e,S(v)):1},b=f=>{const g=(0,h.fK)(i,"jobs",f,"permissions")??i.permissions;
return g==="write-all"||(0,h.$6)(g,"checks")==="write"},N=a.flatMap(f=>{if(!y.includes(f))return Ie(f,o(f),e,m);const g=fe(f,s)??"it shares lines with another job through a YAML anchor";return{line:p(
f),what:`the job ${f}`,why:g}});return{text:m,jobs:u,withoutCheckRun:u.filter(f=>!b(f)),unobserved:N}}const Ke=/^(\$\{\{)?\s*always\(\)\s*(\}\})?$/,We=/\b(ubuntu|windows|macos)-/,_=({step:e})=>(0,R.k)(
(0,h.$6)(e,"uses")),ee=e=>_(e)&&(0,h.$6)(e.step,"with","mode")==="merge",pe=e=>((0,h.$6)(e,"continue-on-error")??"false")!=="false";function De({step:e}){const n=["name","pattern","artifact-ids"].some(
t=>(0,h.$6)(e,"with",t)!==null);return((0,h.$6)(e,"uses")??"").startsWith("actions/download-artifact@")&&!n}function ne(e,n){const t=new Set(e);for(const s of t)(0,h.i1)(n,s,"needs").forEach(i=>t.add(
i));return Object.keys(n).filter(s=>t.has(s))}function Be(e,{checking:n,checksIn:t}){const s=Object.keys(e),i=o=>n.includes(o)||(0,E.B_)(e[o]).some(_)||t((0,h.$6)(e,o,"uses")?.replace(/^\.\//,"")??""),
l=o=>((0,h.fK)(e,o,"if")??(0,h.fK)(e,o,"environment"))===void 0;return s.some(i)?ne(s.filter(o=>i(o)||ne([o],e).every(l)),e):[]}function He(e,n){const t=s=>!Ke.test((0,h.$6)(n,s,"if")??"always()");return(0,h.
$6)(n,e,"if")===null?ne([e],n).some(t):t(e)}function Pe(e){const n=Object.values(e).map(s=>(0,h.i1)(s,"runs-on")),t=n.find(s=>s.length>0&&s.every(i=>/^[\w.-]+$/.test(i)));return!t||n.flat().some(s=>We.
test(s))?"ubuntu-latest":t.length>1?`[${t.join(", ")}]`:t.join()}function Ue(e,{data:n,action:t}){const s=(0,h.af)(n,"jobs"),i=e.filter(a=>He(a,s)),l=Object.values(s).flatMap(a=>(0,E.B_)(a).flatMap(({
step:r})=>(0,h.$6)(r,"uses")??[])).find(a=>a.includes("/checkout@")),o={mode:"merge",needs:"${{ toJSON(needs) }}"};return{needs:`[${e.join(", ")}]`,if:"always()","runs-on":Pe(s),steps:[...t.startsWith(
"./")&&l?[{uses:l}]:[],{uses:t,with:i.length>0?{...o,"allowed-skips":i.join(", ")}:o}]}}function Ge(e){const n=Object.entries((0,h.af)(e.data,"jobs")).flatMap(([s,i])=>(0,E.B_)(i).filter(_).map(l=>{const o=[
"jobs",s,...l.keys],a=M(e,[...o,"with"]),r=pe(i)||pe(l.step)||ee(l);return{map:a??M(e,o),hasInputs:a!==void 0,isLeft:r}})),t={upload:"true"};return n.flatMap(({map:s,hasInputs:i})=>(0,$.jh)(s)&&!s.has(
"upload")&&!n.some(l=>l.isLeft&&l.map===s)?e.editor.appendKeys(s,i?t:{with:t}):[])}function Je(e,n){const t=q(e,n.action),{data:s}=t,i=(0,h.af)(s,"jobs"),l=Object.values(i).flatMap(f=>(0,E.B_)(f)),o=Be(
i,n),a=(0,Q.UM)(s).length+(0,Q.YZ)(s).length>0,r="workflow_call"in(0,Q.XJ)(s),d=l.some(f=>ee(f)&&(0,h.$6)(f.step,"with","reports")!==null);if(o.length===0||d||!(a||r))return{text:e,gate:null,remarks:[]};
const u=l.some(De),c=u?e:V(e,Ge(t)),m=q(c,n.action),y=M(m,["jobs"]);if(!a||l.some(ee)||!(0,$.jh)(y))return{text:c,gate:null,remarks:[]};const p=n.name in i?`tiergate-${n.name}`:n.name,b=Object.keys(i).
filter(f=>!o.includes(f)),N=[b.length>0&&`It does not wait for ${b.join(", ")}. Add any job that must pass to its \`needs\`.`,u&&"A step downloads every artifact, and would get the records too, so no \
job uploads one. Give that step a `pattern`, and run migrate again."];return{text:V(c,[m.editor.appendKeys(y,{[p]:Ue(o,m)})]),gate:p,remarks:N.filter(f=>f!==!1)}}const we="OWNER/tiergate@v1";function Ye(e,n,t){
const s=r=>n.flatMap(({job:d})=>d.file===r?d.name:[]),i=r=>s(r).length>0,l=r=>e.map(d=>{const{path:u,text:c}=d;return{...d,...Je(c,{action:t,name:r(u),checking:s(u),checksIn:i})}}),o=l(()=>"gate");return o.
filter(({text:r})=>/\bmode: *["']?merge\b/.test(r)).length<=1?o:l(r=>`gate-${(0,U.basename)(r,(0,U.extname)(r)).replace(/\W/g,"-")}`)}function te({before:e,text:n}){return n!==e}async function ze(e,n,{
action:t,gate:s}){const{settings:i,tree:l}=await(0,Oe.M5)(e,n),{root:o,base:a}=i.workspace;if(a!==".")throw new C.ny("migrate edits the workflows of the whole repository.","Run it at the root.");const r=l.
files.filter(p=>Ee.E.test(p));if(r.length===0)throw new C.Problem({cause:"There is no workflow in .github/workflows.",remedy:"`tiergate init` writes one.",category:"BLOCKED"});const d=(0,je.WQ)(l,i,ke.
Y).ciChecks(),u=r.flatMap(p=>l.read(p)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm)??[]).find(R.k),c=t??u??we,m=[],y=[];for(const p of r.filter(b=>l.read(b)!==null)){const b=(0,I.readFileSync)(
(0,U.join)(o,p),"utf8"),N=!/[\0\uFFFD]|\r(?!\n)/.test(b),f=(0,z.g)(l,p)?.error??(N?null:"it is not UTF-8 with LF or CRLF line ends"),g=d.filter(({job:v})=>v.file===p);f?y.push(`${p} is left as it is: ${f}\
.`):m.push({path:p,before:b,...Ce(b,{action:c,checks:g})})}return{root:o,workflows:s?Ye(m,d,c):m,broken:y,action:c}}function Qe(e,n){const t=(0,I.realpathSync)(e),s=`${t}.${process.pid}.tmp`;try{(0,I.
writeFileSync)(s,n),(0,I.chmodSync)(s,(0,I.statSync)(t).mode),(0,I.renameSync)(s,t)}finally{(0,Ne.hW)(s)}}function Ve({root:e,workflows:n}){for(const{path:t,text:s}of n.filter(te))try{Qe((0,U.join)(e,
t),s)}catch(i){throw new C.Problem({cause:`${t} could not be written, and is unchanged: ${(0,C.messageOf)(i)}.`,remedy:"Make its folder writable, or free some space, and run migrate again.",category:"\
RUNTIME_ERROR"})}}var ye=w(30423),Xe=w(71028);const Ze="Tiergate needs no new permission. With `checks: write`, it can show up to 1,000 annotations instead of 10 errors and 10 warnings. You can add th\
at permission to these jobs:";function qe({path:e,before:n,text:t}){const s={context:3,headerOptions:P};return re(`a/${e}`,`b/${e}`,n,t,void 0,void 0,s)}function _e({workflows:e,broken:n,action:t},s){
const i=s.has("write"),l=e.filter(te),o=l.filter(({jobs:c})=>c.length>0),a=(0,ve.hS)(l.flatMap(c=>c.jobs).length,"job"),r=e.flatMap(({path:c,unobserved:m})=>m.map(({line:y,what:p,why:b})=>`${c}:${y}  ${(0,ye.
n8)((0,R.sw)(p),60)}: ${b}.`)),d=(0,le.pD)(l.flatMap(c=>c.withoutCheckRun)),u=[o.length>0&&`Tiergate ${i?"now observes":"would observe"} ${a}, in ${o.map(({path:c})=>c).join(", ")}.`,...l.map(({path:c,
gate:m,remarks:y=[]})=>m&&[`Make the job ${m} of ${c} a required check.`,...y].join(" ")),`The workflows reference the action as ${t}.`,t===we&&"Replace OWNER with the account that hosts Tiergate, or \
give --action OWNER/REPO@REF.",!i&&`Nothing was changed. To apply this, run \`tiergate migrate ${s.has("gate")?"--gate ":""}--write\`.`];return[(0,ye.FY)("These checks run as before, but Tiergate does\
 not observe them",r),n.join(`
`),d.length>0&&`${Ze} ${d.join(", ")}.`,l.length>0?u.filter(Boolean).join(`
`):"There is no job to change."].filter(Boolean).join(`

`)}async function en({inputs:e,switches:n,action:t,problem:s},i){if(s)throw s;if(t!==void 0&&!/^(\.\/\S*|[\w.-]+\/[\w./-]+@\S+)$/.test(t))throw new C.ny(`"${t}" is not a reference to an action.`,"Give\
 it as in `uses:`, such as acme/tiergate@v1.");const l=await ze(e,i,{action:t,gate:n.has("gate")});n.has("write")&&Ve(l);const o=l.workflows.filter(te).map(qe);return await(0,Xe.M9)(process.stdout,`${[
...o,_e(l,n)].join(`
`)}
`),0}}),91309:(($e,D,w)=>{w.d(D,{B_:()=>A,di:()=>B,kM:()=>ie,of:()=>H});var x=w(16123);const B="tiergate observe";function A(L,T=["steps"]){return(0,x.gT)(L,...T).flatMap((j,F)=>(0,x.fK)(j,"parallel")!==
void 0?A(L,[...T,F,"parallel"]):((0,x.fK)(j,"run")??(0,x.fK)(j,"uses"))!==void 0?[{step:j,keys:[...T,F]}]:[])}function H(L,T,j){const F=P=>(0,x.$6)(P,"defaults","run","shell");return(0,x.$6)(j,"shell")??
F(T)??F(L)}function ie(L){return L?.includes(B)??!1}})};
