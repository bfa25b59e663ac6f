export const id=8011,ids=[8011],modules={68011:((s,p,e)=>{const o=e(96782),r=(c,t,n)=>{try{t=new o(t,n)}catch{return!1}return t.test(c)};s.exports=r})};
