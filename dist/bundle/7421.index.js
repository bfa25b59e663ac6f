export const id=7421,ids=[7421],modules={71519:((K,y,a)=>{a.d(y,{Mv:()=>d,_5:()=>U,gq:()=>h});function h(D){return D.exitCode===0&&!D.timedOut&&!D.cancelled}function U(D){return Math.max(D,3e4)}const d=2**
31-1}),91522:((K,y,a)=>{a.d(y,{R9:()=>P,c3:()=>T,dJ:()=>u,kR:()=>I,sl:()=>S,yy:()=>m});var h=a(77598),U=a.n(h),d=a(73024),D=a.n(d),_=a(48161),B=a.n(_),E=a(76760),C=a.n(E),A=a(28734),g=a(99768),p=a(32783);
function S(o){return o.toISOString().replace(/[-:]|\.\d+/g,"")}function m({env:o},c){const l=o.RUNNER_TEMP||(0,_.tmpdir)();return(0,d.mkdirSync)(l,{recursive:!0}),(0,d.mkdtempSync)((0,E.join)(l,`tierg\
ate-${c}-`))}function I(o,c){const l=m(o,c);return(0,p.tQ)(l),l}function T({env:o},c){const f=[o.RUNNER_TEMP,(0,_.tmpdir)(),"/dev/shm",(0,_.homedir)()].find(M=>M&&(0,d.existsSync)(M)&&!(0,g.uP)(M));return(0,d.
mkdtempSync)((0,E.join)(f??(0,_.tmpdir)(),`tiergate-${S(c)}-`))}function P(o,c,l){if(o===null)return{path:(0,g.uP)(c.env.RUNNER_TEMP||(0,_.tmpdir)())?T(c,l):m(c,S(l))};const f=(0,E.resolve)(c.directory,
o);try{return(0,d.mkdirSync)(f,{recursive:!0}),(0,d.accessSync)(f,d.constants.W_OK),{path:f}}catch(M){const N=(0,g.b$)(M)?"its disk is full":(0,A.messageOf)(M),W=`output-directory ${o} cannot be writt\
en (${N}).`;return{...P(null,c,l),problem:new A.ny(W,"Name another folder.")}}}const R=100;function u(o){const c=o.replaceAll("/","--").replaceAll(":","-"),l=c.replace(/[^\w.@-]+|^\.|\.$/g,"_").slice(
0,R);return l===c?l:`${l}-${(0,h.createHash)("sha256").update(o).digest("hex").slice(0,8)}`}}),99768:((K,y,a)=>{a.d(y,{b$:()=>I,hW:()=>S,kP:()=>u,mo:()=>g,nM:()=>p,rw:()=>R,uP:()=>T});var h=a(77598),U=a.
n(h),d=a(73024),D=a.n(d),_=a(48161),B=a.n(_),E=a(76760),C=a.n(E),A=a(31650);function g(o,c){(0,d.mkdirSync)(c,{recursive:!0});for(const l of(0,d.readdirSync)(o,{withFileTypes:!0}))(l.isDirectory()?g:d.
copyFileSync)((0,E.join)(o,l.name),(0,E.join)(c,l.name))}function p(o){try{(0,d.unlinkSync)(o)}catch(c){if(c.code!=="ENOENT")throw c}}function S(o){try{if(!(0,d.lstatSync)(o).isDirectory())return(0,d.
unlinkSync)(o);for(const c of(0,d.readdirSync)(o))S((0,E.join)(o,c));(0,d.rmdirSync)(o)}catch{}}const m=1024*1024;function I(o){return["ENOSPC","EDQUOT"].includes(o?.code??"")}function T(o){try{const{
blocks:c,bavail:l,bsize:f}=(0,d.statfsSync)(o);return c>0&&l*f<m}catch{return!1}}const P=720*60*60*1e3;function R(o,c,l){const f=l.XDG_CACHE_HOME||l.LOCALAPPDATA||(0,E.join)((0,_.homedir)(),".cache");
return(0,E.join)(f,"tiergate",o,(0,h.createHash)("sha256").update(c).digest("hex").slice(0,16))}function u(o){for(const c of(0,A.wX)((0,E.dirname)(o)).map(l=>(0,E.join)((0,E.dirname)(o),l))){const{mtimeMs:l=1/0}=(0,d.
statSync)(c,{throwIfNoEntry:!1})??{};l<Date.now()-P&&S(c)}}}),23244:((K,y,a)=>{a.d(y,{p:()=>G});var h=a(58707);const U=8,d={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function D(e){const n=[0,1,2].
map(s=>e.toString("base64",s,e.length-(e.length-s)%3)),t=[e.toString("base64"),...n];return[...t,...t.map(s=>s.replaceAll("+","-").replaceAll("/","_"))]}function _(e,n){return e.charCodeAt(0).toString(
16).padStart(n,"0")}function B(e,n){const t=Buffer.from(e).toString("latin1"),s=/[^\t\n\r -~]/g,r=i=>JSON.stringify(i).slice(1,-1);return[n.replace(/[\x80-\uffff]/g,i=>`\\u${_(i,4)}`),n.replace(/[&<>]/g,
i=>`\\u${_(i,4)}`),e.replace(/["&'+<>`\x80-\uffff]/g,i=>`\\u${_(i,4).toUpperCase()}`),r(t.replace(s,i=>`\\x${_(i,2)}`)),r(t.replace(s,i=>`\\x${_(i,2).toUpperCase()}`)),e.replaceAll("'",String.raw`'\''`)]}
function E(e){const n=Buffer.from(e),t=JSON.stringify(e).slice(1,-1);return[t,...B(e,t),encodeURIComponent(n.toString()),new URLSearchParams({"":e}).toString().slice(1),e.replace(/[&<>"]/g,s=>d[s]??s),
n.toString("latin1"),...D(n)]}function C(e){return e.split(/[\r\n]+/).map(n=>n.trim()).filter(n=>!(0,h.Cn)(n)&&!/^-----(?:BEGIN|END) /.test(n))}function A(e){const n=E(e).filter(t=>t.length>=Math.min(
e.length+1,U)&&t.length>5);return[e,...C(e),...n]}const g=8192,p=g+512,S=128,m=String.raw`\\?["']?\]? ?(?::(?!:)|=>|=)[ \t]{0,8}\[? ?\\?["']?`,I="(?:bearer|basic|token|negotiate|ntlm|api-?key|bot|dpop\
|sharedkey)",T="(?:digest|oauth|aws4-hmac-sha256|sharedaccesssignature|signature)",P=String.raw`[\w.~+/=:%!@#*|-]{1,${g}}`,R=String.raw`[^\s&#"'<>\\)\]\x1b]`,u="(?:password|passwd|pwd)",o="(?:account|\
access|api|subscription|secret)key|clientsecret|sharedaccesssignature",c=(e,n)=>e.length>2&&!(/^[a-z]{1,15}$/.test(e)&&/^ [a-z]/.test(n)),l=e=>e.length>=6&&/\d/.test(e);function f(e,n){return{regex:new RegExp(
e,"gi"),accepts:n}}const M=[f(String.raw`://[^\s/:"'<>]{0,256}:([^\s/"'<>]{1,1024})(?=@)`),f(String.raw`://([\w-]{20,1024})(?=(?::x-oauth-basic|:)?@)`)],N=[f(`authorization${m}${I} {1,8}(${P})`,c),f(String.
raw`authorization${m}${T} (\w{1,32}=[^\r\n]{1,${g}})`),f(String.raw`authorization${m}(?:[\w-]{1,32} )?(${P})`,e=>e.length>=12&&l(e)),f(`(?:api-key|(?:auth|access|private|security)-token)${m}(${P})`,l),
f(String.raw`cookie${m}([\w.%-]{1,256}=(?:[^\r\n"'\\\x1b]|(?<==)"[^\s"]{0,1024}"){1,${g}})`)],W=[f(String.raw`${u}=(?<=[?&][\w.-]{1,40}=)(${R}{1,1024})`),f(String.raw`(?:key|token|secret|sig|signature|credential)=(?<=(?:[?&#]|&amp;)[\w.-]{1,40}=)(${R}{6,${g}})`,
e=>e.length>=12||l(e)),f(String.raw`(?:${u}|${o})=(?<=; ?\w{1,32}=)("[^"\r\n]{1,256}"|'[^'\r\n]{1,256}'|\{[^}\r\n]{1,256}\}|[^\s;"'\x1b]{1,1024})`),f(String.raw`(?:password|${o})=([^\r\n;"'\x1b]{1,256})(?=;\w[\w ]{0,32}=)`),
f(String.raw`password=(?<=\b(?:host|port|user|dbname)=[^\s,]{1,80} password=)('[^'\r\n]{1,256}'|[^\s"'\x1b]{1,256})`),f(String.raw`(?:password|${o})=([^\s;&,"'()[\]{}\x1b]{1,1024})`,l)],L=[{signs:["@"],
keyword:/:\/\/[^\s/@]{0,1300}(?:@|$)/,patterns:M},{signs:[":","="],keyword:/(?:authorization|cookie|api-key|-token)\\?["']?\]? ?[:=]/i,patterns:N},{signs:["="],keyword:/=(?<=(?:password|passwd|pwd|key|token|secret|sig|signature|credential)=)/i,
patterns:W}],x=new RegExp(`[${L.flatMap(({signs:e})=>e).join("")}]`);function b(e){const n=[];if(!x.test(e))return n;for(const{signs:t,keyword:s,patterns:r}of L)if(!(!t.some(i=>e.includes(i))||!s.test(
e)))for(const{regex:i,accepts:O}of r)for(const{0:w,1:F="",index:V}of e.matchAll(i)){const $=V+w.length;(O?.(F,e.slice($,$+2))??!0)&&n.push({start:$-F.length,end:$})}return n}function z(e){const n=e.slice(
-p),t=n.slice(Math.max(n.lastIndexOf(`
`),n.lastIndexOf("\r"))+1),s=L.map(({keyword:r})=>t.search(r)).filter(r=>r>=0);return e.length-t.length+Math.min(t.length,...s)}const v=8,q=/(?<!\.)\.\.\.(?!\.)|…/g;class nn{places=new Map;add(n){for(let t=0;t+
v<=n.length;t++){const s=n.slice(t,t+v),r=this.places.get(s)??[];r.some(i=>i.secret===n)||this.places.set(s,[...r,{secret:n,offset:t}])}}find(n){return this.places.size===0||!(n.includes("...")||n.includes(
"\u2026"))?[]:[...n.matchAll(q)].flatMap(({0:t,index:s})=>{const r=s+t.length,i=s-(/(?:['"]|\n?\[)$/.exec(n.slice(s-2,s))?.[0].length??0),O=r+(/^\]\n?/.exec(n.slice(r,r+2))?.[0].length??0);return[...this.
headsEndingAt(n,i),...this.tailsStartingAt(n,O)]})}headsEndingAt(n,t){return(this.places.get(n.slice(t-v,t))??[]).map(({secret:s,offset:r})=>s.slice(0,r+v)).filter(s=>n.endsWith(s,t)).map(s=>({start:t-
s.length,end:t}))}tailsStartingAt(n,t){return(this.places.get(n.slice(t,t+v))??[]).map(({secret:s,offset:r})=>s.slice(r)).filter(s=>n.startsWith(s,t)).map(s=>({start:t,end:t+s.length}))}}const k=/\x1b\[[0-?]{0,64}[@-~]/g,
tn="***";function en(e){const n=[];for(const t of e.sort((s,r)=>s.start-r.start)){const s=n.at(-1);!s||t.start>=s.end?n.push(t):t.end>s.end&&(n[n.length-1]={start:s.start,end:t.end})}return n}function Q(e,n,t){
let s="",r=t.start;for(const{start:i,end:O}of n){if(O<=r||i>=t.end)continue;const w=e.slice(Math.max(r,i),O).match(k)??[];s+=e.slice(r,i)+tn+w.join(""),r=O}return s+e.slice(r,t.end)}const X=/\x1b\[[0-?]{0,64}[@-~]|\\(?:(?:u001b|x1b|033|e)\[[\d;]{0,64}m)?/gi,
sn=/(?:\x1b|\\[ux0e][013b]{0,4})(?:\[[0-?]*)?$/i,on=72;function rn(e){return e.slice(0,e.length-(sn.exec(e.slice(-on))?.[0].length??0))}class j{original;noise;text;offsets;constructor(n,t){this.original=
n,this.noise=t,this.text=n.replace(t,"")}spans(n){return this.text.length===this.original.length?[]:n(this.text).map(({start:t,end:s})=>({start:this.offsetOf(t),end:this.offsetOf(s-1)+1}))}offsetOf(n){
return n>=this.text.length?1/0:this.text.length===this.original.length?n:(this.offsets??=this.findOffsets())[n]??1/0}findOffsets(){const n=new Uint32Array(this.text.length);let[t,s]=[0,0];for(const{0:r,
index:i}of this.original.matchAll(this.noise)){for(;s<i;)n[t++]=s++;s+=r.length}for(;t<n.length;)n[t++]=s++;return n}}const Y=3;function J(e){return e.includes("\x1B")||e.includes("\\")}function H(e,n){
return n.length===0?e:e.concat(n)}function Z(e){const n=e.replaceAll("\\","");return n===e||n.length<Y?[e]:[e,n]}class G{secretNames;known=new h.IU;shortened=new nn;constructor(n){this.secretNames=n}static fromEnvironment(n,t,s){
const r=new G(new Set(t.map(i=>i.toUpperCase())));r.addVariables(n);for(const i of s)r.add(i);return r}add(n){const t=n.trim();if(t.length<Y)return;const s=b(t).map(({start:r,end:i})=>t.slice(r,i));for(const r of[
t,...s.filter(i=>!(0,h.Cn)(i))]){for(const i of Z(r))this.shortened.add(i);for(const i of A(r).flatMap(Z))this.known.add(i)}}addVariables(n){for(const[t,s=""]of Object.entries(n))(this.secretNames.has(
t.toUpperCase())||(0,h.eh)(t)&&!(0,h.Cn)(s.trim()))&&this.add(s)}text(n){const t=this.find(n);return t.length===0?n:Q(n,t,{start:0,end:n.length})}stream(){let n="",t=0;const s=r=>{const i=this.find(n),
O=i.find(({start:V,end:$})=>V<r&&r<$),w=Math.max(t,O?.start??r),F=w>t?Q(n,i,{start:t,end:w}):"";return t=Math.min(w,S),n=n.slice(w-t),F};return{write:r=>(n+=r,s(this.undecidedFrom(n))),end:()=>s(n.length)}}undecidedFrom(n){
const t=Math.min(this.known.unfinishedFrom(n),z(n));if(!J(n))return t;const s=rn(n),r=new j(s,k),i=[...new Set([n,s])].map(O=>new j(O,X));return Math.min(t,r.offsetOf(z(r.text)),...i.map(O=>O.offsetOf(
this.known.unfinishedFrom(O.text))))}findValues(n){return H(this.known.find(n),this.shortened.find(n))}find(n){const t=J(n)?[...new j(n,X).spans(r=>this.findValues(r)),...new j(n,k).spans(b)]:[],s=H(H(
this.findValues(n),b(n)),t);return s.length>1?en(s):s}}}),32783:((K,y,a)=>{a.d(y,{_n:()=>S,eU:()=>P,gk:()=>R,nR:()=>I,tQ:()=>T});var h=a(73024),U=a.n(h),d=a(48161),D=a.n(d),_=a(76760),B=a.n(_),E=a(31650),
C=a(99768),A=a(48999);const g=/^tiergate-run-(\d+)(\.waiting)?$/;let p;function S(u,o){if(o!==null)return(0,A.GH)(u)===o;try{return process.kill(u,0)}catch{return!1}}function m(u){return(0,E.wX)(u).flatMap(
o=>{const[,c,l]=g.exec(o)??[];if(!c||Number(c)===process.pid)return[];const f=(0,_.join)(u,o),[M="",...N]=((0,E.EW)(f)??"").split(`
`),[W,L]=M.split(" "),x=S(Number(c),L?Number(L):null);return W===(0,d.hostname)()?{file:f,isLive:x,isWaiting:l!==void 0,folders:N}:[]})}function I(u){for(const{file:c,folders:l}of m(u).filter(({isLive:f})=>!f)){
for(const f of l)(0,_.basename)(f).startsWith("tiergate-")&&(0,C.hW)(f);(0,C.hW)(c)}const o=(0,_.join)(u,`tiergate-run-${process.pid}`);try{(0,h.writeFileSync)(o,`${(0,d.hostname)()} ${(0,A.GH)(process.
pid)??""}
`)}catch{return}p===void 0&&process.once("exit",()=>p&&(0,C.hW)(p)),p=o}function T(u){p&&(0,h.existsSync)(p)&&(0,h.appendFileSync)(p,`${u}
`)}function P(u){return m(u).some(({isLive:o,isWaiting:c})=>o&&!c)}function R(u){if(!p||!(0,h.existsSync)(p))return;const o=p.replace(/(\.waiting)?$/,u?".waiting":"");(0,h.renameSync)(p,o),p=o}})};
