export const id=9869,ids=[9869,6123],modules={16123:((x,A,c)=>{c.d(A,{$6:()=>a,Zd:()=>n,af:()=>O,b6:()=>i,bI:()=>u,c3:()=>l,fK:()=>_,gT:()=>y,i1:()=>m,rl:()=>b,tI:()=>o});function u(e){return typeof e==
"object"&&e!==null&&!Array.isArray(e)}function _(e,...r){return r.reduce((t,d)=>typeof t=="object"&&t!==null&&Object.hasOwn(t,d)?t[d]:void 0,e)}function O(e,...r){const t=_(e,...r);return u(t)?t:{}}function y(e,...r){
const t=_(e,...r);return Array.isArray(t)?t:t==null?[]:[t]}function a(e,...r){const t=_(e,...r);return typeof t=="number"||typeof t=="boolean"||typeof t=="bigint"?String(t):typeof t=="string"?t:null}function m(e,...r){
return y(e,...r).flatMap(t=>a(t)??[])}function n(e,...r){return Object.fromEntries(Object.entries(O(e,...r)).flatMap(([t,d])=>{const p=a(d);return p===null?[]:[[t,p]]}))}function l(e){return Array.isArray(
e)?e:[]}function o(e){return l(e).filter(u)}function i(e){return typeof e=="string"?e:void 0}function b(e){return typeof e=="number"?e:void 0}}),69869:((x,A,c)=>{c.d(A,{A:()=>l,V:()=>n});var u=c(36765),
_=c(21622),O=c(40618);const y=/("(?:[^"\\]|\\.)*")(\s*:)?|[[\]{}]/g;function a(o,i){let b=0,e=0,r=0;for(const{0:t,1:d,2:p,index:C}of o.matchAll(y)){if(d===void 0&&(b+="[{".includes(t)?1:-1),e===i.length||
p&&b<=e)break;d&&p&&b===e+1&&JSON.parse(d)===i[e]&&(e++,r=C)}return(0,_.m)(o,r)}function m(o){return{data:JSON.parse(o),lineOf:i=>a(o,i)}}const n=(0,O.r)(m),l=(0,O.r)(o=>m((0,u.A)(o,{trailingCommas:!0})))}),
40618:((x,A,c)=>{c.d(A,{r:()=>y});var u=c(28734),_=c(16123);function O(a,m){try{const{data:n,lineOf:l}=m();if(n!==null&&!(0,_.bI)(n))throw new Error("Its top level is not a table of keys and values");
return{path:a,data:n??{},error:null,lineOf:(...o)=>l(o)}}catch(n){const[l=""]=(0,u.messageOf)(n).split(`
`);return{path:a,data:{},error:l.replace(/[.:]$/,""),lineOf:()=>1}}}function y(a){const m=new WeakMap;return(n,l)=>{const o=m.get(n)??new Map;if(m.set(n,o),!o.has(l)){const i=n.read(l);o.set(l,i===null?
null:O(l,()=>a(i)))}return o.get(l)??null}}}),36765:((x,A,c)=>{c.d(A,{A:()=>m});const u=Symbol("singleComment"),_=Symbol("multiComment"),O=()=>"",y=(n,l,o)=>n.slice(l,o).replace(/[^ \t\r\n]/g," "),a=(n,l)=>{
let o=l-1,i=0;for(;n[o]==="\\";)o-=1,i+=1;return!!(i%2)};function m(n,{whitespace:l=!0,trailingCommas:o=!1}={}){if(typeof n!="string")throw new TypeError(`Expected argument \`jsonString\` to be a \`strin\
g\`, got \`${typeof n}\``);const i=l?y:O;let b=!1,e=!1,r=0,t="",d="",p=-1;for(let s=0;s<n.length;s++){const f=n[s],E=n[s+1];if(!e&&f==='"'&&(a(n,s)||(b=!b)),!b)if(!e&&f+E==="//")t+=n.slice(r,s),r=s,e=
u,s++;else if(e===u&&f+E===`\r
`){s++,e=!1,t+=i(n,r,s),r=s;continue}else if(e===u&&f===`
`)e=!1,t+=i(n,r,s),r=s;else if(!e&&f+E==="/*"){t+=n.slice(r,s),r=s,e=_,s++;continue}else if(e===_&&f+E==="*/"){s++,e=!1,t+=i(n,r,s+1),r=s+1;continue}else o&&!e&&(p!==-1?f==="}"||f==="]"?(t+=n.slice(r,
s),d+=i(t,0,1)+t.slice(1),t="",r=s,p=-1):f!==" "&&f!=="	"&&f!=="\r"&&f!==`
`&&(t+=n.slice(r,s),r=s,p=-1):f===","&&(d+=t+n.slice(r,s),t="",r=s,p=s))}const C=e===u?i(n,r):n.slice(r);return d+t+C}})};
