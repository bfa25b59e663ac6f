export const id=2723,ids=[2723,8734],modules={2723:((m,E,e)=>{e.d(E,{runArtifacts:()=>t});var i=e(76760),x=e.n(i),u=e(76799),l=e(28734),O=e(91915);const o=16;async function c(n,d){const{artifacts:a}=await u.
Ay.listArtifacts(),p=a.filter(({name:r})=>(0,O.r$)(r));async function R({id:r,name:h,digest:_}){const A=(0,i.join)(n,h),{digestMismatch:T}=await u.Ay.downloadArtifact(r,{path:A,expectedHash:_});if(T)throw new Error(
`${h} does not match its checksum`);d({name:h,id:r})}async function f(){for(let r=p.pop();r;r=p.pop())await R(r)}await Promise.all(Array.from({length:o},f))}async function s(n,d){if("downloadTo"in n)return c(
n.downloadTo,d);for(const{path:a,zipAs:p}of n.upload){const R=p??(0,i.basename)(a),{id:f=0}=await u.Ay.uploadArtifact(R,[a],(0,i.dirname)(a),{skipArchive:!p});d({name:R,id:f})}}async function t([n=""]){
const d=await s(JSON.parse(n),a=>process.send?.(a)).then(()=>null,a=>(0,l.messageOf)(a));await new Promise(a=>process.send?.({fault:d},a))}}),91915:((m,E,e)=>{e.d(E,{RI:()=>l,iM:()=>c,r$:()=>O});var i=e(
31421),x=e.n(i),u=e(4461);const l="tiergate-record";function O(s){return new RegExp(`^${l}-[\\w.-]*-attempt-\\d+-[\\da-f]+$`).test(s)}function o(s){return s.includes("GHES")?"GitHub Enterprise Server \
does not have this artifact service":s.includes("Unable to get the ACTIONS_")?"this job has no artifact service":(0,u.TM)(s).replace(/\?\S*|\.$/g,"")}function c(s,{env:t,launcher:n,cancel:d},a){return new Promise(
p=>{const R=[],f=(0,i.spawn)(process.execPath,[n,JSON.stringify(s)],{env:t,stdio:["ignore","ignore","ignore","ipc"],signal:d,killSignal:"SIGKILL"});let r;const h=setTimeout(()=>{r===void 0&&(r="the ar\
tifact service did not answer in time"),f.kill("SIGKILL")},a);f.on("message",_=>{"fault"in _?r=_.fault&&o(_.fault):R.push(_),h.refresh()}),f.on("error",({message:_})=>r=d.aborted?"the run was cancelle\
d":_),f.on("close",()=>{clearTimeout(h),p({transferred:R,fault:r===void 0?"the transfer ended early":r})})})}}),4461:((m,E,e)=>{e.d(E,{CQ:()=>s,S5:()=>o,TM:()=>l,fL:()=>c,hS:()=>O,wh:()=>u});const i=/[\x00-\x08\x0b-\x1f\x7f]/,
x=/\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;function u(t){return i.test(t)?t.replace(x,"").replace(/\r\n?/g,`
`):t}function l(t){return t.trimStart().split(`
`,1)[0]??""}function O(t,n,d=`${n}s`){return`${String(t).replace(/\B(?=(\d{3})+$)/g,",")} ${t===1?n:d}`}function o(t){if(t<999.5)return`${Math.round(t)} ms`;if(t<59950)return`${Number((t/1e3).toFixed(
1))} s`;const n=Math.round(t/1e3);return`${Math.floor(n/60)} min${n%60?` ${n%60} s`:""}`}function c(t){return`${Math.floor(t*100+1e-9)/100}%`}function s({commit:t,uncommitted:n}){return t===null?"in a\
n earlier run":`on ${t.slice(0,7)}${n?" with uncommitted changes":""}`}}),28734:((m,E,e)=>{e.d(E,{Problem:()=>u,RS:()=>x,Uu:()=>i,messageOf:()=>O,ny:()=>l});const i=["DEPENDENCY_MISSING","BUILD_FAILUR\
E","VALIDATION_ERROR","RUNTIME_ERROR","BLOCKED"];function x(o){return{cause:`The disk is full: ${o}.`,remedy:"Free some space, or use a larger disk.",category:"RUNTIME_ERROR"}}class u extends Error{blocker;constructor(c){
super(`${c.cause} ${c.remedy}`),this.blocker=c}}class l extends u{constructor(c,s,t={}){super({cause:c,remedy:s,category:"VALIDATION_ERROR",...t})}}function O(o){return typeof o=="object"&&o!==null&&"\
message"in o?String(o.message):String(o)}})};
