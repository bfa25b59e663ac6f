export const id=646,ids=[646],modules={646:((f,M,t)=>{t.d(M,{findCheckout:()=>a});var P=t(73024),I=t.n(P),i=t(76760),T=t.n(i),u=t(83209),d=t(31650),c=t(69757),e=t(41228);const C=4;function D(n,_){const s=(0,P.
existsSync)((0,i.join)(n,".git"));if(_===C||s&&_>0)return s?[n]:[];const E=(0,d.wX)(n).filter(o=>![".git","node_modules"].includes(o));return[...s?[n]:[],...E.flatMap(o=>D((0,i.join)(n,o),_+1))]}function a(n,_){
const s=O=>((0,c.s0)(O,["config","remote.origin.url"])?.toString().trim()??"").replace(/\.git$/,"").split(/[/:]/).slice(-2).join("/").toLowerCase()===_.GITHUB_REPOSITORY?.toLowerCase()||(0,c.Qo)(O)?.sha===
_.GITHUB_SHA;if((0,P.existsSync)((0,i.join)(n,".git"))&&s(n))return".";const E=D(n,0),o=E.find(s)??[n,...E].find(O=>(0,u.B)(O).length>0);return o&&(0,e.p)(n,o)||"."}})};
