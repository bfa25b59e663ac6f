export const id=5799,ids=[5799,9869,6470,6123],modules={6475:((C,P,f)=>{f.r(P),f.d(P,{saveRun:()=>n});var O=f(4461),M=f(28734),h=f(71813),g=f(30244),E=f(92476),_=f(84884),i=f(66470),u=f(41525);function c({
host:t,root:o,tree:r},{selection:l}){const{commit:s,uncommitted:a}=l?.origin??(0,u.lx)(o,t.commit?[]:r.files).origin();return t.commit?{commit:s??t.commit.sha,uncommitted:!1}:{commit:s,uncommitted:a}}
function d(t,o,r,l){const s=l.selection?.fingerprints,a=[...s?.graph.filesOf.keys()??[]];return{version:1,kind:"run",...c(r,l),steps:(0,_.QN)(t),tests:(0,_.sQ)(t,o),projects:Object.fromEntries(a.map(m=>[
m,s?.hashOfProject(m)??""]))}}function D(t,o,r){const l=(0,i.testHistories)([o,...r]),s=t.tests&&l.size>0?(0,g.KS)(t.tests,m=>{const y=l.get(m.tc_id);return y?{...m,history:{runs:y.runs,failures:y.failures,
flaky:y.flaky}}:m}):t.tests,a={runs:r.length,flakiest:(0,i.flakiestOf)(l),slowest:(0,i.slowestOf)(s??[]),slower:(0,i.slowerSteps)(o.steps,r)};return{tests:s,trends:a}}function e(t,o,r,{host:l,settings:s,
redactor:a}){const{commit:m,uncommitted:y}=r;for(const[p,T]of(0,_.Hb)(o,{commit:m,uncommitted:y}))t.write((0,h.p)({version:1,kind:"step",pass:T},a),p);for(const{fingerprint:p}of o.left_out)p&&t.touch(
"step",p);t.write(r);const A=o.steps.every(({narrowed:p})=>!p)&&!o.run.selection?.failed;if(m&&!y&&!l.change&&A){const p=(0,_.gm)((0,h.p)({...o,tests:null},a),o.tests??[]);t.write(p,(0,E.baselineKey)(
m,s))}t.prune()}async function n(t,o,r){const{folder:l,store:s,runs:a}=await r.earlierRuns();if(!l||!s)return{};const{host:m,settings:y}=o,A=l.damaged.size,p=[s.fault,A>0&&`The history had ${(0,O.hS)(
A,"damaged file")}, which Tiergate left aside.`],T=d(t,a,o,r);if(y.inputs.leg===null&&y.inputs.mode!=="plan"&&y.inputs.mode!=="audit"&&!m.cancel.aborted&&T.steps.length+t.reports.length>0)try{e(l,t,T,
o),p.push(await s.save())}catch(R){p.push(`This run is not in the history: ${(0,M.messageOf)(R)}.`)}return{notes:p.flatMap(R=>R?{code:"history",text:R}:[]),replace:D(t,T,a)}}}),66470:((C,P,f)=>{f.r(P),
f.d(P,{flakiestOf:()=>d,slowerSteps:()=>u,slowestOf:()=>D,testHistories:()=>c,usualTimes:()=>i});var O=f(6644);const M=10,h={most:5,leastMs:100},g={factor:2,leastMs:2e3,leastRuns:3};function E(e){return e.
toSorted((n,t)=>n-t)[Math.floor(e.length/2)]??0}function _(e){const n=e.flatMap(({steps:t})=>t).filter(({outcome:t})=>t==="passed");return new Map([...(0,O.$z)(n,({id:t})=>t)].map(([t,o])=>[t,o.flatMap(
({duration_ms:r})=>r??[])]))}function i(e){return new Map([..._(e)].map(([n,t])=>[n,E(t.slice(0,10))]))}function u(e,n){const[t,o]=[_(n),i(n)];return e.flatMap(({id:r,duration_ms:l})=>{const s=o.get(r)??
0,a=(t.get(r)?.length??0)>=g.leastRuns;return l!==null&&a&&l>=s*g.factor&&l-s>=g.leastMs?{step:r,duration_ms:l,usual_ms:s}:[]})}function c(e){const n=e.map(({steps:o,tests:r})=>({steps:new Map(o.map(l=>[
l.id,l])),tests:new Map(r.map(({tc_id:l,outcome:s})=>[l,s]))})),t=e.flatMap(({tests:o})=>o).filter(({outcome:o})=>/^(failed|flaky)$/.test(o));return new Map([...(0,O.$z)(t,({tc_id:o})=>o)].map(([o,[{step:r,
test_name:l}]])=>{const s=n.flatMap(({steps:A,tests:p})=>{const T=A.get(r),W=p.get(o)??(T?.outcome==="passed"?"passed":null);return(p.has(o)?W!=="skipped":T&&T.outcome!=="unaffected")?{outcome:W,fingerprint:T?.
fingerprint??null}:[]}),a=new Set(s.flatMap(({outcome:A,fingerprint:p})=>A==="passed"||A==="flaky"?p??[]:[])),m=s.filter(({outcome:A})=>A==="failed"||A==="flaky"),y=m.filter(({outcome:A,fingerprint:p})=>A===
"flaky"||a.has(p??""));return[o,{test_name:l,runs:s.length,failures:m.length,flaky:y.length}]}))}function d(e){return[...e].map(([n,t])=>({tc_id:n,...t})).filter(({flaky:n})=>n>0).sort((n,t)=>t.flaky-
n.flaky).slice(0,M)}function D(e){const n=[];for(const{tc_id:t,test_name:o,duration_ms:r}of e)r!==null&&r>=h.leastMs&&n.push({tc_id:t,test_name:o,duration_ms:r});return n.sort((t,o)=>o.duration_ms-t.duration_ms).
slice(0,h.most)}}),16123:((C,P,f)=>{f.d(P,{$6:()=>E,Zd:()=>i,af:()=>h,b6:()=>d,bI:()=>O,c3:()=>u,fK:()=>M,gT:()=>g,i1:()=>_,rl:()=>D,tI:()=>c});function O(e){return typeof e=="object"&&e!==null&&!Array.
isArray(e)}function M(e,...n){return n.reduce((t,o)=>typeof t=="object"&&t!==null&&Object.hasOwn(t,o)?t[o]:void 0,e)}function h(e,...n){const t=M(e,...n);return O(t)?t:{}}function g(e,...n){const t=M(
e,...n);return Array.isArray(t)?t:t==null?[]:[t]}function E(e,...n){const t=M(e,...n);return typeof t=="number"||typeof t=="boolean"||typeof t=="bigint"?String(t):typeof t=="string"?t:null}function _(e,...n){
return g(e,...n).flatMap(t=>E(t)??[])}function i(e,...n){return Object.fromEntries(Object.entries(h(e,...n)).flatMap(([t,o])=>{const r=E(o);return r===null?[]:[[t,r]]}))}function u(e){return Array.isArray(
e)?e:[]}function c(e){return u(e).filter(O)}function d(e){return typeof e=="string"?e:void 0}function D(e){return typeof e=="number"?e:void 0}}),69869:((C,P,f)=>{f.d(P,{A:()=>u,V:()=>i});var O=f(36765),
M=f(21622),h=f(40618);const g=/("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;function E(c,d){let D=0,e=0,n=0;for(const{0:t,1:o,2:r,index:l}of c.matchAll(g)){if(o===void 0&&(D+="[{".includes(t)?1:-1),e===d.length||
r&&D<=e)break;o&&r&&D===e+1&&JSON.parse(o)===d[e]&&(e++,n=l)}return(0,M.m)(c,n)}function _(c){return{data:JSON.parse(c),lineOf:d=>E(c,d)}}const i=(0,h.r)(_),u=(0,h.r)(c=>_((0,O.A)(c,{trailingCommas:!0})))}),
40618:((C,P,f)=>{f.d(P,{r:()=>g});var O=f(28734),M=f(16123);function h(E,_){try{const{data:i,lineOf:u}=_();if(i!==null&&!(0,M.bI)(i))throw new Error("Its top level is not a table of keys and values");
return{path:E,data:i??{},error:null,lineOf:(...c)=>u(c)}}catch(i){const[u=""]=(0,O.messageOf)(i).split(`
`);return{path:E,data:{},error:u.replace(/[.:]$/,""),lineOf:()=>1}}}function g(E){const _=new WeakMap;return(i,u)=>{const c=_.get(i)??new Map;if(_.set(i,c),!c.has(u)){const d=i.read(u);c.set(u,d===null?
null:h(u,()=>E(d)))}return c.get(u)??null}}}),36765:((C,P,f)=>{f.d(P,{A:()=>_});const O=Symbol("singleComment"),M=Symbol("multiComment"),h=()=>"",g=(i,u,c)=>i.slice(u,c).replace(/[^ \t\r\n]/g," "),E=(i,u)=>{
let c=u-1,d=0;for(;i[c]==="\\";)c-=1,d+=1;return!!(d%2)};function _(i,{whitespace:u=!0,trailingCommas:c=!1}={}){if(typeof i!="string")throw new TypeError(`Expected argument \`jsonString\` to be a \`strin\
g\`, got \`${typeof i}\``);const d=u?g:h;let D=!1,e=!1,n=0,t="",o="",r=-1;for(let s=0;s<i.length;s++){const a=i[s],m=i[s+1];if(!e&&a==='"'&&(E(i,s)||(D=!D)),!D)if(!e&&a+m==="//")t+=i.slice(n,s),n=s,e=
O,s++;else if(e===O&&a+m===`\r
`){s++,e=!1,t+=d(i,n,s),n=s;continue}else if(e===O&&a===`
`)e=!1,t+=d(i,n,s),n=s;else if(!e&&a+m==="/*"){t+=i.slice(n,s),n=s,e=M,s++;continue}else if(e===M&&a+m==="*/"){s++,e=!1,t+=d(i,n,s+1),n=s+1;continue}else c&&!e&&(r!==-1?a==="}"||a==="]"?(t+=i.slice(n,
s),o+=d(t,0,1)+t.slice(1),t="",n=s,r=-1):a!==" "&&a!=="	"&&a!=="\r"&&a!==`
`&&(t+=i.slice(n,s),n=s,r=-1):a===","&&(o+=t+i.slice(n,s),t="",n=s,r=s))}const l=e===O?d(i,n):i.slice(n);return o+t+l}})};
