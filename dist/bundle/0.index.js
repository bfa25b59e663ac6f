export const id=0,ids=[0],modules={80144:((N,p,o)=>{o.d(p,{XW:()=>l,jt:()=>M,pP:()=>c});function l(_){return/^[\w@%+=:,./-]+$/.test(_)?_:`'${_.replaceAll("'","'\\''")}'`}function M(_){return typeof _==
"string"?_:_.map(l).join(" ")}function c([_,O]){return`${_}=${l(O)}`}}),71519:((N,p,o)=>{o.d(p,{Mv:()=>c,_5:()=>M,gq:()=>l});function l(_){return _.exitCode===0&&!_.timedOut&&!_.cancelled}function M(_){
return Math.max(_,3e4)}const c=2**31-1}),38005:((N,p,o)=>{o.d(p,{K:()=>l,O:()=>M});function l(c){return c.replace(/[$()*+.?[\\\]^{|}]/g,"\\$&")}function M(c){return l(c).replaceAll("/","\\/")}}),91522:((N,p,o)=>{
o.d(p,{R9:()=>L,c3:()=>I,dJ:()=>f,sl:()=>P,yy:()=>A});var l=o(77598),M=o.n(l),c=o(73024),_=o.n(c),O=o(48161),R=o.n(O),E=o(76760),C=o.n(E),y=o(28734),m=o(99768);function P(u){return u.toISOString().replace(
/[-:]|\.\d+/g,"")}function A({env:u},h){const i=u.RUNNER_TEMP||(0,O.tmpdir)();return(0,c.mkdirSync)(i,{recursive:!0}),(0,c.mkdtempSync)((0,E.join)(i,`tiergate-${h}-`))}function I({env:u},h){const d=[u.
RUNNER_TEMP,(0,O.tmpdir)(),"/dev/shm",(0,O.homedir)()].find(S=>S&&(0,c.existsSync)(S)&&!(0,m.uP)(S));return(0,c.mkdtempSync)((0,E.join)(d??(0,O.tmpdir)(),`tiergate-${P(h)}-`))}function L(u,h,i){if(u===
null)return{path:(0,m.uP)(h.env.RUNNER_TEMP||(0,O.tmpdir)())?I(h,i):A(h,P(i))};const d=(0,E.resolve)(h.directory,u);try{return(0,c.mkdirSync)(d,{recursive:!0}),(0,c.accessSync)(d,c.constants.W_OK),{path:d}}catch(S){
const g=(0,m.b$)(S)?"its disk is full":(0,y.messageOf)(S),W=`output-directory ${u} cannot be written (${g}).`;return{...L(null,h,i),problem:new y.ny(W,"Name another folder.")}}}const D=100;function f(u){
const h=u.replaceAll("/","--").replaceAll(":","-"),i=h.replace(/[^\w.@-]+|^\.|\.$/g,"_").slice(0,D);return i===h?i:`${i}-${(0,l.createHash)("sha256").update(u).digest("hex").slice(0,8)}`}}),31650:((N,p,o)=>{
o.d(p,{EW:()=>O,gZ:()=>_,wX:()=>R});var l=o(73024),M=o.n(l),c=o(36290);const _=8*1024*1024;function O(E){try{const C=(0,l.statSync)(E,{throwIfNoEntry:!1});return C?.isFile()&&C.size<=_?(0,c.g7)((0,l.readFileSync)(
E)):null}catch{return null}}function R(E){try{return(0,l.readdirSync)(E)}catch{return[]}}}),99768:((N,p,o)=>{o.d(p,{b$:()=>L,hW:()=>A,kP:()=>h,mo:()=>m,nM:()=>P,rw:()=>u,uP:()=>D});var l=o(77598),M=o.
n(l),c=o(73024),_=o.n(c),O=o(48161),R=o.n(O),E=o(76760),C=o.n(E),y=o(31650);function m(i,d){(0,c.mkdirSync)(d,{recursive:!0});for(const S of(0,c.readdirSync)(i,{withFileTypes:!0}))(S.isDirectory()?m:c.
copyFileSync)((0,E.join)(i,S.name),(0,E.join)(d,S.name))}function P(i){try{(0,c.unlinkSync)(i)}catch(d){if(d.code!=="ENOENT")throw d}}function A(i){try{if(!(0,c.lstatSync)(i).isDirectory())return(0,c.
unlinkSync)(i);for(const d of(0,c.readdirSync)(i))A((0,E.join)(i,d));(0,c.rmdirSync)(i)}catch{}}const I=1024*1024;function L(i){return["ENOSPC","EDQUOT"].includes(i?.code??"")}function D(i){try{const{
blocks:d,bavail:S,bsize:g}=(0,c.statfsSync)(i);return d>0&&S*g<I}catch{return!1}}const f=720*60*60*1e3;function u(i,d,S){const g=S.XDG_CACHE_HOME||S.LOCALAPPDATA||(0,E.join)((0,O.homedir)(),".cache");
return(0,E.join)(g,"tiergate",i,(0,l.createHash)("sha256").update(d).digest("hex").slice(0,16))}function h(i){for(const d of(0,y.wX)((0,E.dirname)(i)).map(S=>(0,E.join)((0,E.dirname)(i),S))){const{mtimeMs:S=1/0}=(0,c.
statSync)(d,{throwIfNoEntry:!1})??{};S<Date.now()-f&&A(d)}}}),23244:((N,p,o)=>{o.d(p,{p:()=>x});var l=o(58707);const M=8,c={"&":"&amp;","<":"&lt;",">":"&gt;",'"':"&quot;"};function _(e){const n=[0,1,2].
map(s=>e.toString("base64",s,e.length-(e.length-s)%3)),t=[e.toString("base64"),...n];return[...t,...t.map(s=>s.replaceAll("+","-").replaceAll("/","_"))]}function O(e,n){return e.charCodeAt(0).toString(
16).padStart(n,"0")}function R(e,n){const t=Buffer.from(e).toString("latin1"),s=/[^\t\n\r -~]/g,r=a=>JSON.stringify(a).slice(1,-1);return[n.replace(/[\x80-\uffff]/g,a=>`\\u${O(a,4)}`),n.replace(/[&<>]/g,
a=>`\\u${O(a,4)}`),e.replace(/["&'+<>`\x80-\uffff]/g,a=>`\\u${O(a,4).toUpperCase()}`),r(t.replace(s,a=>`\\x${O(a,2)}`)),r(t.replace(s,a=>`\\x${O(a,2).toUpperCase()}`)),e.replaceAll("'",String.raw`'\''`)]}
function E(e){const n=Buffer.from(e),t=JSON.stringify(e).slice(1,-1);return[t,...R(e,t),encodeURIComponent(n.toString()),new URLSearchParams({"":e}).toString().slice(1),e.replace(/[&<>"]/g,s=>c[s]??s),
n.toString("latin1"),..._(n)]}function C(e){return e.split(/[\r\n]+/).map(n=>n.trim()).filter(n=>!(0,l.Cn)(n)&&!/^-----(?:BEGIN|END) /.test(n))}function y(e){const n=E(e).filter(t=>t.length>=Math.min(
e.length+1,M)&&t.length>5);return[e,...C(e),...n]}const m=8192,P=m+512,A=128,I=String.raw`\\?["']?\]? ?(?::(?!:)|=>|=)[ \t]{0,8}\[? ?\\?["']?`,L="(?:bearer|basic|token|negotiate|ntlm|api-?key|bot|dpop\
|sharedkey)",D="(?:digest|oauth|aws4-hmac-sha256|sharedaccesssignature|signature)",f=String.raw`[\w.~+/=:%!@#*|-]{1,${m}}`,u=String.raw`[^\s&#"'<>\\)\]\x1b]`,h="(?:password|passwd|pwd)",i="(?:account|\
access|api|subscription|secret)key|clientsecret|sharedaccesssignature",d=(e,n)=>e.length>2&&!(/^[a-z]{1,15}$/.test(e)&&/^ [a-z]/.test(n)),S=e=>e.length>=6&&/\d/.test(e);function g(e,n){return{regex:new RegExp(
e,"gi"),accepts:n}}const W=[g(String.raw`://[^\s/:"'<>]{0,256}:([^\s/"'<>]{1,1024})(?=@)`),g(String.raw`://([\w-]{20,1024})(?=(?::x-oauth-basic|:)?@)`)],J=[g(`authorization${I}${L} {1,8}(${f})`,d),g(String.
raw`authorization${I}${D} (\w{1,32}=[^\r\n]{1,${m}})`),g(String.raw`authorization${I}(?:[\w-]{1,32} )?(${f})`,e=>e.length>=12&&S(e)),g(`(?:api-key|(?:auth|access|private|security)-token)${I}(${f})`,S),
g(String.raw`cookie${I}([\w.%-]{1,256}=(?:[^\r\n"'\\\x1b]|(?<==)"[^\s"]{0,1024}"){1,${m}})`)],Q=[g(String.raw`${h}=(?<=[?&][\w.-]{1,40}=)(${u}{1,1024})`),g(String.raw`(?:key|token|secret|sig|signature|credential)=(?<=(?:[?&#]|&amp;)[\w.-]{1,40}=)(${u}{6,${m}})`,
e=>e.length>=12||S(e)),g(String.raw`(?:${h}|${i})=(?<=; ?\w{1,32}=)("[^"\r\n]{1,256}"|'[^'\r\n]{1,256}'|\{[^}\r\n]{1,256}\}|[^\s;"'\x1b]{1,1024})`),g(String.raw`(?:password|${i})=([^\r\n;"'\x1b]{1,256})(?=;\w[\w ]{0,32}=)`),
g(String.raw`password=(?<=\b(?:host|port|user|dbname)=[^\s,]{1,80} password=)('[^'\r\n]{1,256}'|[^\s"'\x1b]{1,256})`),g(String.raw`(?:password|${i})=([^\s;&,"'()[\]{}\x1b]{1,1024})`,S)],B=[{signs:["@"],
keyword:/:\/\/[^\s/@]{0,1300}(?:@|$)/,patterns:W},{signs:[":","="],keyword:/(?:authorization|cookie|api-key|-token)\\?["']?\]? ?[:=]/i,patterns:J},{signs:["="],keyword:/=(?<=(?:password|passwd|pwd|key|token|secret|sig|signature|credential)=)/i,
patterns:Q}],Z=new RegExp(`[${B.flatMap(({signs:e})=>e).join("")}]`);function F(e){const n=[];if(!Z.test(e))return n;for(const{signs:t,keyword:s,patterns:r}of B)if(!(!t.some(a=>e.includes(a))||!s.test(
e)))for(const{regex:a,accepts:T}of r)for(const{0:U,1:v="",index:G}of e.matchAll(a)){const w=G+U.length;(T?.(v,e.slice(w,w+2))??!0)&&n.push({start:w-v.length,end:w})}return n}function b(e){const n=e.slice(
-P),t=n.slice(Math.max(n.lastIndexOf(`
`),n.lastIndexOf("\r"))+1),s=B.map(({keyword:r})=>t.search(r)).filter(r=>r>=0);return e.length-t.length+Math.min(t.length,...s)}const $=8,q=/(?<!\.)\.\.\.(?!\.)|…/g;class nn{places=new Map;add(n){for(let t=0;t+
$<=n.length;t++){const s=n.slice(t,t+$),r=this.places.get(s)??[];r.some(a=>a.secret===n)||this.places.set(s,[...r,{secret:n,offset:t}])}}find(n){return this.places.size===0||!(n.includes("...")||n.includes(
"\u2026"))?[]:[...n.matchAll(q)].flatMap(({0:t,index:s})=>{const r=s+t.length,a=s-(/(?:['"]|\n?\[)$/.exec(n.slice(s-2,s))?.[0].length??0),T=r+(/^\]\n?/.exec(n.slice(r,r+2))?.[0].length??0);return[...this.
headsEndingAt(n,a),...this.tailsStartingAt(n,T)]})}headsEndingAt(n,t){return(this.places.get(n.slice(t-$,t))??[]).map(({secret:s,offset:r})=>s.slice(0,r+$)).filter(s=>n.endsWith(s,t)).map(s=>({start:t-
s.length,end:t}))}tailsStartingAt(n,t){return(this.places.get(n.slice(t,t+$))??[]).map(({secret:s,offset:r})=>s.slice(r)).filter(s=>n.startsWith(s,t)).map(s=>({start:t,end:t+s.length}))}}const H=/\x1b\[[0-?]{0,64}[@-~]/g,
tn="***";function en(e){const n=[];for(const t of e.sort((s,r)=>s.start-r.start)){const s=n.at(-1);!s||t.start>=s.end?n.push(t):t.end>s.end&&(n[n.length-1]={start:s.start,end:t.end})}return n}function k(e,n,t){
let s="",r=t.start;for(const{start:a,end:T}of n){if(T<=r||a>=t.end)continue;const U=e.slice(Math.max(r,a),T).match(H)??[];s+=e.slice(r,a)+tn+U.join(""),r=T}return s+e.slice(r,t.end)}const V=/\x1b\[[0-?]{0,64}[@-~]|\\(?:(?:u001b|x1b|033|e)\[[\d;]{0,64}m)?/gi,
sn=/(?:\x1b|\\[ux0e][013b]{0,4})(?:\[[0-?]*)?$/i,on=72;function rn(e){return e.slice(0,e.length-(sn.exec(e.slice(-on))?.[0].length??0))}class K{original;noise;text;offsets;constructor(n,t){this.original=
n,this.noise=t,this.text=n.replace(t,"")}spans(n){return this.text.length===this.original.length?[]:n(this.text).map(({start:t,end:s})=>({start:this.offsetOf(t),end:this.offsetOf(s-1)+1}))}offsetOf(n){
return n>=this.text.length?1/0:this.text.length===this.original.length?n:(this.offsets??=this.findOffsets())[n]??1/0}findOffsets(){const n=new Uint32Array(this.text.length);let[t,s]=[0,0];for(const{0:r,
index:a}of this.original.matchAll(this.noise)){for(;s<a;)n[t++]=s++;s+=r.length}for(;t<n.length;)n[t++]=s++;return n}}const z=3;function Y(e){return e.includes("\x1B")||e.includes("\\")}function j(e,n){
return n.length===0?e:e.concat(n)}function X(e){const n=e.replaceAll("\\","");return n===e||n.length<z?[e]:[e,n]}class x{secretNames;known=new l.IU;shortened=new nn;constructor(n){this.secretNames=n}static fromEnvironment(n,t,s){
const r=new x(new Set(t.map(a=>a.toUpperCase())));r.addVariables(n);for(const a of s)r.add(a);return r}add(n){const t=n.trim();if(t.length<z)return;const s=F(t).map(({start:r,end:a})=>t.slice(r,a));for(const r of[
t,...s.filter(a=>!(0,l.Cn)(a))]){for(const a of X(r))this.shortened.add(a);for(const a of y(r).flatMap(X))this.known.add(a)}}addVariables(n){for(const[t,s=""]of Object.entries(n))(this.secretNames.has(
t.toUpperCase())||(0,l.eh)(t)&&!(0,l.Cn)(s.trim()))&&this.add(s)}text(n){const t=this.find(n);return t.length===0?n:k(n,t,{start:0,end:n.length})}stream(){let n="",t=0;const s=r=>{const a=this.find(n),
T=a.find(({start:G,end:w})=>G<r&&r<w),U=Math.max(t,T?.start??r),v=U>t?k(n,a,{start:t,end:U}):"";return t=Math.min(U,A),n=n.slice(U-t),v};return{write:r=>(n+=r,s(this.undecidedFrom(n))),end:()=>s(n.length)}}undecidedFrom(n){
const t=Math.min(this.known.unfinishedFrom(n),b(n));if(!Y(n))return t;const s=rn(n),r=new K(s,H),a=[...new Set([n,s])].map(T=>new K(T,V));return Math.min(t,r.offsetOf(b(r.text)),...a.map(T=>T.offsetOf(
this.known.unfinishedFrom(T.text))))}findValues(n){return j(this.known.find(n),this.shortened.find(n))}find(n){const t=Y(n)?[...new K(n,V).spans(r=>this.findValues(r)),...new K(n,H).spans(F)]:[],s=j(j(
this.findValues(n),F(n)),t);return s.length>1?en(s):s}}}),58707:((N,p,o)=>{o.d(p,{Cn:()=>L,IU:()=>C,eh:()=>I});var l=o(38005),M=o(73024),c=o.n(M),_=o(76760),O=o.n(_);const R=8,E=2048;class C{values=new Set;heads=null;add(f){
this.values.add(f),this.heads=null}find(f){const u=[];if(this.values.size===0||f.length<E&&!this.anyHead().test(f))return u;for(const h of this.values)for(let i=f.indexOf(h);i>=0;i=f.indexOf(h,i+h.length))
u.push({start:i,end:i+h.length});return u}unfinishedFrom(f){let u=f.length;for(const h of this.values){const i=h.charAt(0);let d=f.indexOf(i,f.length-h.length+1);for(;d>=0&&!h.startsWith(f.slice(d));)
d=f.indexOf(i,d+1);d>=0&&(u=Math.min(u,d))}return u}anyHead(){const f=u=>(0,l.K)(u.slice(0,R));return this.heads??=new RegExp([...this.values].map(f).join("|"))}}const y=/(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|APIKEY|CONNECTION_?STRING|_(?:KEY|PASS|PWD|PAT|AUTH|DSN|SAS))$/,
m=/(?:^|_)(?:TOKENS?|SECRETS?|PASSWORDS?|(?:API|PRIVATE|ACCESS)_KEYS?|CONNECTION_?STRINGS?)(?:_|$)/,P=/(?:_(?:PATH|FILE|DIR|URL|URI|ENDPOINT|HOST|ID|NAME|ARN|TYPE|HEADER|SOURCE|PROVIDER|BACKEND|STORE|REGION|ISSUER|AUDIENCE|SCOPE|TTL|EXPIRY|LENGTH)|(?:PUBLIC|CACHE|PROJECT|SORT|PARTITION)_KEY)$/,
A=/^(?:password|postgres|postgresql|changeme|undefined|disabled|required|optional|localhost|development|production|placeholder|(.)\1*)$/i;function I(D){const f=D.toUpperCase().replace(/[-.]/g,"_");return(y.
test(f)||m.test(f))&&!P.test(f)}function L(D){const f=/\d/.test(D)&&/[a-z]/i.test(D)?6:8;return D.length<f||A.test(D)||(0,_.isAbsolute)(D)&&(0,M.existsSync)(D)}}),36290:((N,p,o)=>{o.d(p,{P$:()=>C,cj:()=>m,
g7:()=>y});var l=o(73024),M=o.n(l),c=o(57075),_=o.n(c),O=o(46262),R=o(95453);const E={defaultEncoding:"utf-8",maxBytes:64};function C(P){return(0,O._1)(P,E)}function y(P){const A=(0,R.tA)(P,E);return A.
replaceAll(A.includes(`
`)?`\r
`:"\r",`
`)}function m(P){return(0,c.pipeline)((0,l.createReadStream)(P),new R.HI(E),()=>{})}})};
