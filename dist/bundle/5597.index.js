export const id=5597,ids=[5597,7978],modules={67978:((u,a,d)=>{d.d(a,{Ev:()=>l,SO:()=>f,U_:()=>m});var c=d(80144),i=d(43228);function m(o,e,n){const[r,s]=typeof n=="string"?[n,n]:[n("it"),n("them")],_=`${o.
id} (\`${(0,c.jt)(o.command)}\`) did not run: ${r}`;return{step:o,by:e,why:r,reason:_,sharedReason:s}}function l({tier:o}){return(0,i.lG)(o)||o==="coverage"}function f(o,e){const n=o.filter(({tier:t})=>t===
"coverage"==(e.tier==="coverage")),r=({directory:t,command:v})=>t===e.directory&&(0,c.jt)(v)===(0,c.jt)(e.command),{work:s}=e.profile,_=new Set(n.flatMap(({profile:t})=>t.work));return n.some(r)||s.length>
0&&s.every(t=>_.has(t))}})};
